"""What answers an HTTP request."""
