"""Plays simulations. This is the only code that runs a user's script."""
