"""The stored results of simulations, as tables. Nothing here runs a script."""
