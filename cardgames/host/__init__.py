"""What every guest shares, by ssh or in a browser. It knows no front end."""
