"""The rules of both games, and the match that holds players to them. No I/O happens here."""
