"""Static files: hashed names, compressed copies and the import map, with no build step."""
