"""High card in words."""
