"""The daily deal: the same cards and the same experts for everyone, once a day."""
