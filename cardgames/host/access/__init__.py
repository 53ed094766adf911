"""Who may come in: the password, links and invitations."""
