"""Markdown, the inventory and the sheets to page-sized faces."""
