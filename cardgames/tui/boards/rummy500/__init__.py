"""The table of 500."""
