"""The coach of 500: the expert's search, with reasons."""
