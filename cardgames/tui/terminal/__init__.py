"""Between the app and a real terminal: keys in, cells out."""
