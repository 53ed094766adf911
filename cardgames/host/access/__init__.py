"""Who may come in, and as whom: the invitation, the password, codes and links."""
