"""501 as players meet it: words, tips and the letters of a hand."""
