"""Lists of names, as people type, paste and save them."""
