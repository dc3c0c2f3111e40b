"""A rulebook's Markdown template, filled in for the variants of one box."""
