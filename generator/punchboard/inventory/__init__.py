"""A game and its options to pieces with counts."""
