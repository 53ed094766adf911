"""The board of 500, whatever draws it."""
