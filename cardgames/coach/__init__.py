"""Hints, reviews, practice and puzzles."""
