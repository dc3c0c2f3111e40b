"""The messages that change files. Each is a function that fills in a `Change`."""
