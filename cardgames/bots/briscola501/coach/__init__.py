"""The coach of 501: the expert's search, with reasons."""
