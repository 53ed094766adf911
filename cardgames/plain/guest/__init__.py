"""Plain mode for a guest of the host, by whichever door. Local play never loads it."""
