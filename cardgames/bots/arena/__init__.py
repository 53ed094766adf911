"""Bots against each other, with every deal played from every seat."""
