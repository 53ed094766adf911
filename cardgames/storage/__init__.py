"""What is kept on disk: matches, settings, and the statistics derived from the matches."""
