"""Faces and sheets to files. Renderers only paint."""
