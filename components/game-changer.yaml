format: 1
title: Game Changer
designers: [Bryan Simmons, Zach Willis]
version: "1.0"
description: Race from the beach to the funfair, and dare to play cards that not even you have seen.
checks: ../seeds/game-changer.yaml
rulebook: {file: ../seeds/game-changer.md, title_font: Lilita One, color: "#7445b8"}
options:
  players: [2, 3, 4, 5, 6]
layouts: [game-changer/layouts.yaml]

vars:
  deal: 3
  die: [1, 2, 3, -1, -2, -3]           # the move for a roll of 1 to 6
  colors: {ink: "#26305c", red: "#dc4437", yellow: "#ffc83d", teal: "#0c8783", purple: "#7445b8"}
  kinds:                               # of game changer
    Boost: {color: "#0c8783", icon: arrow-up-bold}
    Blunder: {color: "#dc4437", icon: arrow-down-bold}
    Ambush: {color: "#26305c", icon: target}
    Twist: {color: "#7445b8", icon: autorenew}
  marked:                              # spaces that do something
    draw: {color: "#ffc83d", icon: plus-thick, text: Take a game changer from the deck.,
           at: [3, 6, 10, 14, 19, 23, 27, 32, 36, 41, 45, 50]}
    play: {color: "#dc4437", icon: lightning-bolt, text: Play one of yours right now.,
           at: [8, 17, 25, 34, 43, 52, 57]}
    steal: {color: "#7445b8", icon: hand-back-right, text: Take one from any rival.,
            at: [12, 21, 30, 39, 47, 54]}
  road: [                              # the centre of each space in mm, from Start (0) to Finish
    [27.0, 226.0], [54.6, 231.5], [75.7, 232.8], [96.2, 228.4], [116.8, 224.2], [137.9, 225.5], [158.6, 229.4],
    [179.6, 231.9], [200.5, 233.7], [221.7, 234.1], [242.6, 231.8], [263.5, 227.8], [284.4, 226.1], [305.0, 229.8],
    [326.0, 232.3], [345.3, 224.4], [359.0, 209.0], [350.4, 190.5], [332.9, 179.0], [312.2, 175.9], [291.1, 176.0],
    [270.3, 180.2], [249.9, 184.7], [228.9, 183.0], [208.4, 177.7], [187.6, 173.8], [166.9, 170.6], [145.7, 170.4],
    [125.2, 175.0], [104.8, 180.3], [83.9, 182.7], [62.7, 182.7], [42.8, 175.9], [26.0, 163.6], [24.1, 144.1],
    [37.3, 127.8], [57.0, 121.2], [78.0, 120.1], [99.2, 120.9], [120.1, 123.7], [141.0, 122.5], [161.5, 117.6],
    [182.4, 116.4], [203.1, 120.4], [223.8, 124.6], [244.8, 128.2], [265.7, 130.0], [286.7, 128.6], [307.7, 125.4],
    [328.5, 122.2], [348.2, 115.6], [358.8, 97.7], [355.5, 77.7], [338.9, 65.1], [318.3, 64.5], [298.1, 70.8],
    [277.1, 72.4], [256.2, 70.8], [235.6, 66.5], [215.2, 61.7], [187.1, 63.0],
  ]

components:
  # Sixteen of these cards fit a sheet of A4 or Letter.
  game_changers:
    title: Game changer cards
    size: &card [48, 66]
    items: game-changer/game-changers.csv
    layout: changer
    back: changer-back

  movement:
    title: Movement cards
    size: *card
    combine:
      suit: [spade, heart, diamond, club]
      rank: [A, 2, 3, 4, 5, 6, 7, J, Q, K]
    fields:
      move: "{'A': 1, 'J': 3, 'Q': 3, 'K': 3}.get(rank, rank)"
    layout: movement
    back: movement-back

  references:
    title: Reference cards
    count: players
    layout: turn-reference

  pawns:
    title: Pawns
    size: [18, 76]
    items:
      - {seat: 1, name: Rabbit, icon: rabbit, color: "#dc4437"}
      - {seat: 2, name: Turtle, icon: tortoise, color: "#0c8783"}
      - {seat: 3, name: Duck, icon: duck, color: "#ffc83d"}
      - {seat: 4, name: Cat, icon: cat, color: "#7445b8"}
      - {seat: 5, name: Jumbo, icon: elephant, color: "#26305c"}
      - {seat: 6, name: Piglet, icon: pig-variant, color: "#f58fb4"}
    where: seat <= players
    layout: standee
    with: {title_font: Lilita One}

  # Two sheets, tiled.
  board:
    title: Board
    size: [380, 260]
    layout: island
