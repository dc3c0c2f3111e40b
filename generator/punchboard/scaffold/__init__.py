"""New games: the starter, or a copy of a table or a bundled game."""
