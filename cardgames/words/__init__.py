"""Each game's sentences, tips and card names, and the reading of typed moves."""
