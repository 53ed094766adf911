"""The score pad for a game with real cards. It gives values, and any front end can show them."""
