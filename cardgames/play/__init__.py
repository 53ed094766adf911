"""A match in progress: its table, seats, bots' turns, undo, set-up and replay."""
