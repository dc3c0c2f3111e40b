format: 1
title: Game Changer
designers: [Bryan Simmons, Zach Willis]
version: "1.0"
description: Race from the beach to the funfair, and dare to play cards that not even you have seen.
minutes: [10, 25]
minutes_estimated: true
mark_size: 6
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

tables:
  road: game-changer/road.csv          # the centre of each space in mm, from Start to Finish

components:
  # Sixteen of these cards fit a sheet of A4 or Letter.
  game_changers:
    title: Game changer cards
    size: &card [48, 66]
    items: game-changer/game-changers.csv      # `move` and `amount` give the simulation the numbers in `text`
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
