"""Strings, fonts and icons to shaped, broken and fitted lines."""
