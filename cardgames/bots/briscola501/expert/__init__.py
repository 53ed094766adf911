"""The expert of 501, which guesses the hidden hands and plays the deal out."""
