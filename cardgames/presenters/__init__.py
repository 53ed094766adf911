"""What each screen shows and can do, with no Textual, HTML or I/O."""
