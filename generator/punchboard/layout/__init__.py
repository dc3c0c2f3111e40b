"""Pieces and their layouts to faces."""
