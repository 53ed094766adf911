"""One board for each game: its picture of the table, and its keys."""
