"""A match in progress, for every front end: seats, bot turns, saving, and events in words."""
