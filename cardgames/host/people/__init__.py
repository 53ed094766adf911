"""Who the guests are, and their folders."""
