format: 1

vars:
  stated:
    billed_players: [2, 3, 4]
    square_players: [2, 4]
    hex_players: [3, 6]
    minutes: 45
    types: [fast-mover, mothership, carpet bomber, suicide ship]
    upgrade_kinds: [shield, weapon, engine]
    asteroids: 12
    start_markers: 1
    dice: 2d6
    lives: 3
    waves: 3
    starts_each: 3                     # times that each player starts a round in a wave
  seconds_a_turn: 30                   # our guess: a move, a shot and the invaders' reply

simulations:
  waves: {script: wormhole/waves.py, runs: 200}

checks:
  # What the designer states.
  - name: One board has a side for every number of players
    expect: count(board) == 1 and players in stated.square_players + stated.hex_players
  - name: Each side of the board has its wormhole in the middle
    each: maps | values
    expect: item.count('@') == 1 and (item | split).index('@') == len(item | split) // 2
  - name: Every stated type of invader is in the box
    each: stated.types
    expect: count(invaders, type=item) > 0
  - name: There are twelve asteroids, and a place for each on both sides
    expect: >-
      count(asteroids) == stated.asteroids and maps.square.count('o') == stated.asteroids
      and maps.hex.count('o') == stated.asteroids
  - name: There is one start marker
    expect: count(start_marker) == stated.start_markers
  - name: Each player has three lives
    expect: count(lives) == stated.lives * players
  - name: In a wave, each player starts three rounds
    expect: rounds.full[players] == stated.starts_each * players
  - name: Each of three waves has four formations
    each: range(1, stated.waves + 1)
    expect: count(formations, wave=item) == 4 and count(formations) == 12

  # Where the description contradicts itself.
  - name: The game is billed for every number of players that the board seats
    expect: players in stated.billed_players
    waived: It is billed for 2 to 4, yet its hex board is for 3 and 6. This edition seats 2, 3, 4 and 6.
  - name: A full game fits the stated 45 minutes
    expect: stated.waves * rounds.full[players] * players * seconds_a_turn / 60 <= stated.minutes
    waived: >-
      Turns grow with the square of the players, to 144 for four and 324 for six. This edition adds a short
      game.

  # What this edition adds.
  - name: There are 35 invaders, with one type for each face of a die
    expect: count(invaders) == 35 and distinct(invaders, 'type') == 6
  - name: Each player has a ship and a pilot card
    expect: count(ships) == players and count(pilot_cards) == players
  - name: There are two track markers and two score logs
    expect: count(track_markers) == 2 and count(score_logs) == 2
  - name: Six players can all hold an upgrade of each kind
    each: stated.upgrade_kinds
    expect: count(upgrades, kind=item) == 6 and count(upgrades) == 18 and count(invaders, upgrade=item) >= 6
  - name: Every invader can be hit, one time in six or better
    each: invaders
    expect: dice(stated.dice).above(item.strength) >= 1 / 6
  - name: A harder target is never worth less
    each: invaders
    expect: >-
      item.points >= highest(invaders, 'points', strength=at_most(item.strength - 1))
      if item.strength > lowest(invaders, 'strength') else true
  - name: No target is a bad bet, as every shot is worth about two points
    each: fleet | values
    expect: 1.6 <= dice(stated.dice).above(item.strength) * mean(invaders, 'points', type=item.type) <= 2.4
  - name: A ship with no shield survives two attacks in three
    expect: dice(stated.dice).at_most(ship.strength) >= 2 / 3
  - name: No formation needs more counters of a type than exist
    each: fleet | keys
    expect: >-
      formations | map(attribute='roster') | map('select', 'eq', item) | map('length') | max
      <= count(invaders, type=fleet[item].type)
  - name: Each formation fits the two inner rings of both grids, with the same invaders
    each: formations
    expect: >-
      item.squares | lines | map('split') | map('length') == [5, 5, 5, 5, 5]
      and item.hexes | lines | map('split') | map('length') == [3, 4, 5, 4, 3]
      and item.squares | split | reject('eq', '.') | sort == item.hexes | split | reject('eq', '.') | sort
  - name: A new formation has a target for every player, and is not replaced at once
    each: formations
    expect: len(item.roster) > max(players, stragglers)
  - name: Each wave is larger than the last
    each: select(formations, wave=above(1))
    expect: >-
      len(item.roster)
      > select(formations, wave=item.wave - 1) | map(attribute='roster') | map('length') | max
  - name: Counters fit the cells of both grids
    # Eleven cells span the board, less its 3 mm edges. A square fits a hex up to 0.732 of its width.
    expect: >-
      max(invaders.width, ships.width) <= 0.732 * (board.height - 6) / 11
      and invaders.width < asteroids.width <= (board.height - 6) / 11
  - name: In the short game, all start equally often and take 18 turns at most
    expect: rounds.short[players] % players == 0 and stated.waves * rounds.short[players] <= 18

  # Simulated games.
  - name: One score log holds the longest full game
    expect: highest(waves, 'formations') <= highest(score_logs, 'bankings')
  - name: A formation lasts two rounds or more, on average
    expect: stated.waves * rounds.full[players] / mean(waves, 'formations') >= 2
  - name: A pilot sits out fewer than one turn in eight
    expect: mean(waves, 'percent_out') < 100 / 8
