"""The board of 501, whatever draws it."""
