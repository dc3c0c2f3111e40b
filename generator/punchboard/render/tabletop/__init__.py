"""Files for online tables."""
