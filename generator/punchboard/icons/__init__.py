"""Icons: the built-in set, folders of SVG files and Iconify JSON files."""
