"""500 in a browser."""
