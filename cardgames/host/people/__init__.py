"""The people whom a host knows, their devices and their folders."""
