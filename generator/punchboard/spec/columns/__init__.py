"""What a column is, going by its heading and its cells."""
