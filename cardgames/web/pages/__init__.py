"""What a browser can be shown, one page to a module."""
