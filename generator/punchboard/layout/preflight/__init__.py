"""Faults that show only once a face is drawn."""
