"""`serve --share`: a tunnel from the internet, for as long as the server runs."""
