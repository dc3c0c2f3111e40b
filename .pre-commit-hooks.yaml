- id: punchboard-check
  name: Check the game against its rules
  description: Runs `punchboard check` on the games in `args`, which are the repository's own game.yaml by default.
  entry: punchboard check
  language: python
  args: [.]
  # A change to any table, picture or rulebook can break a game, and none of those is a game to check.
  pass_filenames: false
  always_run: true
