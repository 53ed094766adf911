"""What finished matches count as, and the standings."""
