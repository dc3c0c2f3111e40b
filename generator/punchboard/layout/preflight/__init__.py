"""Faults that show only once a face is drawn. `check.Preflight` is the way in."""
