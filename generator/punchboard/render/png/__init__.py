"""Faces and sheets as pixels."""
