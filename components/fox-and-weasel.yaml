format: 1
title: Fox and Weasel
designers: KrisW
version: "1.0"
description: >-
  A card game of secret aims, in which only you know which rounds count and whether you want the most points
  or the fewest.
minutes: [60, 120]
minutes_estimated: true
mark_size: 6
checks: ../seeds/fox-and-weasel.yaml
rulebook: {file: ../seeds/fox-and-weasel.md, title_font: Abril Fatface, color: "#2f5d46"}
icons: fox-and-weasel/icons

options:
  players: [6, 7, 8, 9, 10, 11, 12]

vars:
  # How many standard decks to take, and which suits and ranks to leave out.
  setup:
    6:  {decks: 2, without: [hearts, 10, J, Q]}
    7:  {decks: 2, without: [hearts, Q]}
    8:  {decks: 3, without: [2, 4, 6, 8, 10, Q]}
    9:  {decks: 2, without: [Q]}
    10: {decks: 3, without: [hearts, Q]}
    11: {decks: 3, without: [10, J, Q]}
    12: {decks: 3, without: [10, Q]}
  ranks: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
  green: "#2f5d46"
  rust: "#b04712"
  cream: "#fdf8ea"

components:
  deck:
    title: Playing cards
    combine:
      suit: [spades, hearts, diamonds, clubs]
      rank: ranks
    fields:
      points: "{'A': 15, 'J': 10, 'Q': 10, 'K': 10}.get(rank, rank)"
    where: suit not in setup[players].without and rank not in setup[players].without
    count: setup[players].decks
    layout: card
    back: woodland

  turn_reference:
    title: Reference cards
    count: ceil(players / 3)           # one among three neighbours
    layout: hunt-steps
    back: swap-steps

  markers:
    title: Markers
    size: [44, 144]
    items:
      - {name: Fox, icon: fox, color: "#b04712"}
      - {name: Weasel, icon: weasel, color: "#74462a"}
    layout: marker

  snare_slips:
    title: Snare slips
    size: [96, 44]
    fields: {snares: 7}
    count: players
    layout: snare-slip

  traps:
    title: Traps
    size: 44
    fields:
      dial: ranks | reject('==', 'Q')  # no deck has queens
    count: players - 1                 # the Fox makes no declaration
    layout: trap

  score_sheet:
    title: Score sheet
    size: ["{{ 26 + 12 * players }}", "{{ 68 + 12 * players }}"]
    fields: {seats: players, weasel_boxes: 2, hunts: weasel_boxes * seats}
    layout: hunt-scores

layouts: [fox-and-weasel/layouts.yaml]
