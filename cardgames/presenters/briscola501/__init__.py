"""A hand of 501 as the player holds it."""
