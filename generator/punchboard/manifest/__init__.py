"""Faces to digests, and two manifests to what changed."""
