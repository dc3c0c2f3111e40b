"""A game in another language: the table that a translator fills in, and text on its way to the paper."""
