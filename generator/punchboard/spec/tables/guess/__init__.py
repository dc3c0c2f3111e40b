"""A bare table, read as its designer would: by its shape, its formatting and its pictures."""
