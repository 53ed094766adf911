"""The expert of 500, which searches its turn and judges it with a network."""
