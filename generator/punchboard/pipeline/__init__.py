"""Runs the stages and writes the output."""
