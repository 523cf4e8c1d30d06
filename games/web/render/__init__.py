"""A table as HTML and words, for one screen."""
