"""What a player flips to at the table. Each is painted on the table's own felt."""
