"""The download site."""
