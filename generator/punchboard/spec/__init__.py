"""YAML, tables and Markdown to a `Game`, in which every value keeps its file and line."""
