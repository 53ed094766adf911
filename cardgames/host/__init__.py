"""Guests, tables and limits, whatever door the guests come by."""
