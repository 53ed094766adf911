"""The table of 501."""
