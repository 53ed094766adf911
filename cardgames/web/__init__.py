"""The front end for browsers. The server composes every page, and the browser only shows it."""
