"""High card in a browser."""
