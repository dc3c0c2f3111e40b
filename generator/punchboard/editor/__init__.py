"""A game in the browser, read again after each save."""
