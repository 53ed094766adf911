"""Plain mode for a guest of the host. Local play never loads it."""
