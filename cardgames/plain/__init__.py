"""Both games as lines of text with no escape codes, for screen readers and scripts."""
