"""Each game's cards and table, drawn from a seat's view."""
