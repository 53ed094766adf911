"""500 as players meet it: words, tips, the letters of a hand and the ways to lay cards."""
