format: 1
title: Wormhole
designers: GreenO
version: "1.0"
description: >-
  Shoot down three waves of invaders as they spiral out of a wormhole, and steer the rest at your rivals.
minutes: [20, 55]                      # with the short game for 4 and 6
minutes_estimated: true
mark_size: 6
checks: ../seeds/wormhole.yaml
rulebook: {file: ../seeds/wormhole.md, title_font: Orbitron, color: "#35247a"}
icons: wormhole/icons
layouts: [wormhole/board.yaml, wormhole/pieces.yaml]

options:
  players: [2, 3, 4, 6]

vars:
  space: "#35247a"
  neon: "#b8f13c"
  ship: {strength: 8, speed: 2, range: 3, lives: 3}
  rounds: {full: {2: 6, 3: 9, 4: 12, 6: 18}, short: {2: 6, 3: 6, 4: 4, 6: 6}}     # in each wave
  stragglers: 2                        # a formation is replaced when no more than this many invaders are left

  # One type of invader for each face of a die. Formations are drawn with the letters.
  # `move` and `attack` are printed. The numbers above them say the same to the simulation.
  fleet:
    D: {type: drone, icon: drone, strength: 4, color: "#1d7a36",
        orbits: 1, advances: 1, reach: 1,
        move: "Orbits 1, then advances 1.", attack: If next to the quarry.}
    S: {type: suicide ship, short: suicide, icon: suicide-ship, strength: 5, color: "#c62828",
        flies: 3, reach: 1, explodes: 1,
        move: Flies up to 3 cells at the quarry., attack: "If next to it: explodes, +1 to roll."}
    F: {type: fast-mover, icon: fast-mover, strength: 6, color: "#00758f",
        orbits: 4, reach: 2,
        move: Orbits 4., attack: "Along a clear line, range 2."}
    B: {type: carpet bomber, short: bomber, icon: carpet-bomber, strength: 7, color: "#b35400",
        advances: 1, reach: 2, ignores_cover: true,
        move: Advances 1., attack: "Within 2 cells, ignoring cover."}
    L: {type: lancer, icon: lancer, strength: 8, color: "#b81f7f",
        orbits: 2,
        move: Orbits 2., attack: "Along a clear line, at any range."}
    M: {type: mothership, icon: mothership, strength: 9, color: "#35247a",
        orbits: 1, reach: 3, ignores_cover: true,
        move: Orbits 1., attack: "Within 3 cells, ignoring cover."}
  systems: {shield: "#1565c0", weapon: "#c2185b", engine: "#2e7d32"}

  pilots:
    A: {name: Atlas, color: "#d32f2f"}
    B: {name: Boreas, color: "#2e7d32"}
    C: {name: Comet, color: "#1565c0"}
    D: {name: Dagger, color: "#a86400"}
    E: {name: Echo, color: "#8e24aa"}
    F: {name: Falcon, color: "#455a64"}
  seats: {2: [A, C], 3: [A, C, E], 4: [A, B, C, D], 6: [A, B, C, D, E, F]}     # evenly spaced round the board

  # The two sides of the board. @ is the wormhole, o takes an asteroid, a letter is a home edge,
  # and a number labels a ring.
  maps:
    square: |
      . C C C C C C C C C .
      B . . . o 4 o . . . D
      B . o . . 3 . . o . D
      B . . . . 2 . . . . D
      B o . . . 1 . . . o D
      B . . . . @ . . . . D
      B o . . . 1 . . . o D
      B . . . . 2 . . . . D
      B . o . . 3 . . o . D
      B . . . o 4 o . . . D
      . A A A A A A A A A .
    hex: |2
           . D D D D .
          C . 4 o . . E
         C . o 3 . o . E
        C o . 2 . . . o E
       C . . . 1 . . . . E
      . . o . . @ . . o . .
       B . . . . 1 . . . F
        B o . . . 2 . o F
         B . o . 3 o . F
          B . . o 4 . F
           . A A A A .

components:
  formations:
    title: Formation cards
    items: wormhole/formations.csv
    fields: {roster: "squares | split | reject('in', ['.', '@'])"}
    layout: formation
    back: formation-back

  upgrades:
    title: Upgrade cards
    # `value` gives the simulation the number in `text`, or 1 if it has none.
    items: wormhole/upgrades.csv
    layout: upgrade
    back: upgrade-back

  pilot_cards:
    title: Pilot cards
    combine: {seat: pilots | keys}
    where: seat in seats[players]
    layout: pilot
    back: pilot-back

  board:
    title: Board
    size: [374, 264]                   # two sheets, on A4 and on Letter
    layout: board
    back: hex-board

  invaders:
    title: Invader counters
    size: 17
    items: wormhole/invaders.csv
    fields:
      kind: fleet | values | selectattr('type', 'eq', type) | first
      strength: kind.strength
    layout: invader
    back: invader-back
    print: {bleed: 1}                  # room for the backs to wander

  ships:
    title: Ships
    size: 17
    combine: {seat: pilots | keys}
    where: seat in seats[players]
    layout: ship

  lives:
    title: Life tokens
    size: 17
    count: ship.lives * players
    layout: life

  track_markers:
    title: Track markers
    size: 17
    items: [{name: Wave, icon: waves}, {name: Round, icon: rotate-right}]
    layout: counter
    with: {label: "{{ name }}", accent: "{{ space }}", solid: true}

  asteroids:
    title: Asteroids
    size: 23
    shape: circle
    count: 12
    layout: asteroid

  start_marker:
    title: Start marker
    size: [135, 42]
    layout: start-marker

  score_logs:
    title: Score logs
    size: [95, 250]
    fields: {bankings: 31}             # rows; the last banking of all goes under Final
    count: 2
    layout: score-sheet
    with: {subtitle: Score log, icon: mothership, accent: "{{ space }}", title_font: Orbitron, corner: Wave,
           rows: "{{ [''] * bankings }}", columns: "{{ pilots | keys }}", totals: [Final],
           note: "Each time you bank, write the wave and everyone's new total."}
