"""The output folder, changed whole or not at all."""
