"""What the worker puts round the editor's engine, as the desktop puts a server round it."""
