"""Finds the fewest copies to add or remove so that every check passes."""
