"""501: an Italian trick-taking game for three, with marriages."""
