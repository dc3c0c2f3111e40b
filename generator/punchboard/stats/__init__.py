"""A game's counts and odds, as text and as a page."""
