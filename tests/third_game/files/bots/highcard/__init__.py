"""The computer players of High card, and its coach."""
