"""The only code that differs between a desktop and a browser. Each file is one seam."""
