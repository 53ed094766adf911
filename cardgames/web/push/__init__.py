"""Web Push: the host's key, and the sending of notifications to the push services."""
