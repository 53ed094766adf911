"""Hosting over SSH: one app for each guest, all in one process."""
