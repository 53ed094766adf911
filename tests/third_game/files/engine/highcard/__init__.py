"""The rules of High card."""
