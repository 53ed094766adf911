"""The computer players of 501, and its coach."""
