"""Faces redrawn in grey, or with little ink."""
