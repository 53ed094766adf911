"""The trainers of the two networks that the expert of 501 uses."""
