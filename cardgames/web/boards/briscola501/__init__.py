"""501 in a browser."""
