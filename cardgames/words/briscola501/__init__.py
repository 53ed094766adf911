"""501 in words: sentences, tips, and the reading of typed moves."""
