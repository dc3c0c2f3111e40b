"""Checks, run against the inventory of every variant."""
