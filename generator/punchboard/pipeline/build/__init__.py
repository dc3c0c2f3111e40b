"""A build: what is asked for, what will print, and the steps that write it."""
