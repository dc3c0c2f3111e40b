"""A rulebook set on pages."""
