"""Pictures made of character cells. Nothing here knows of Textual, or of either game."""
