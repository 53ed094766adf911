"""A hand of 500 as the player holds it."""
