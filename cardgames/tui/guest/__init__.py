"""The app as a host's guest gets it, with the lobby. Playing alone never loads it."""
