"""Print-and-play components from YAML or a spreadsheet, checked against the rules of the game."""
