"""Faces and paper to sheets."""
