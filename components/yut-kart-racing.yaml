format: 1
title: "Yut: The Kart Racing Edition"
designers: [Abe Go, Isaac Ahn, Youngil Won]
version: "1.0"
description: Korea’s old game of throwing sticks, raced with paper karts, missiles and banana skins.
minutes: [20, 45]
minutes_estimated: true
mark_size: 6
checks: ../seeds/yut-kart-racing.yaml
rulebook: {file: ../seeds/yut-kart-racing.md, title_font: Bungee, color: "#c92a21"}
icons: yut-kart-racing/icons

options:
  players: [2, 3, 4]

vars:
  limits: {held: 3, used: 1}           # item cards in a hand, and played in a turn
  deal: {first: 1, others: 2}          # item cards at the start
  teams:
    - {team: Blaze, emblem: fire, color: "#d62f26"}
    - {team: Bolt, emblem: lightning-bolt, color: "#1f6fd0"}
    - {team: Tiger, emblem: paw, color: "#f5b400"}
    - {team: Clover, emblem: clover, color: "#168055"}
  # By the number of sticks that land flat side up.
  throws:
    - {name: Do, flat: 1, steps: 1, again: false}
    - {name: Gae, flat: 2, steps: 2, again: false}
    - {name: Geol, flat: 3, steps: 3, again: false}
    - {name: Yut, flat: 4, steps: 4, again: true}
    - {name: Mo, flat: 0, steps: 5, again: true}
  # Each road in driving order. The rim is a lap; the others are the two shortcuts.
  roads:
    - [20, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]
    - [5, A, B, Hub, C, D, 15]
    - [10, E, F, Hub, G, H, 20]
  kinds:
    trap:   {color: "#ffd23f", icon: alert, when: Lay as your kart leaves a station}
    attack: {color: "#d62f26", icon: crosshairs, when: "On your turn, from a kart"}
    block:  {color: "#168055", icon: shield-half-full, when: "At any time, as you are hit"}
  navy: "#1d2233"
  red: "#d62f26"

components:
  item_cards:
    title: Item cards
    items: yut-kart-racing/items.csv   # `push` gives the simulation the number in `text`
    fields:
      icon: name | lower | replace(' ', '-')
    layout: item
    back: item-back

  reference_cards:
    title: Reference cards
    count: players
    layout: turn-aid
    back: throw-aid

  karts:
    title: Karts
    size: [32, 48]
    combine: {seat: "range(1, players + 1)"}
    fields: {team: "teams[seat - 1].team"}
    count: 4
    layout: kart

  trap_markers:
    title: Trap markers
    size: 24
    combine: {seat: "range(1, players + 1)", icon: "values(select(item_cards, kind='trap'), 'icon')"}
    layout: trap-marker

  sticks:
    title: Throwing sticks
    size: [64, 96]
    count: 4
    layout: stick

  board:
    title: Board
    size: [372, 262]
    items:
      - safe: [1, 2, 3, 4, 5]
        boxes: [3, 7, 9, 12, 14, 17, 19, B, D, F, G]
        forks: {5: 135, 10: 45, Hub: 45}       # the angle of the shortcut that opens there
        stations: {                            # on a square of 30 by 30
          1: [30, 24], 2: [30, 18], 3: [30, 12], 4: [30, 6], 5: [30, 0],
          6: [24, 0], 7: [18, 0], 8: [12, 0], 9: [6, 0], 10: [0, 0],
          11: [0, 6], 12: [0, 12], 13: [0, 18], 14: [0, 24], 15: [0, 30],
          16: [6, 30], 17: [12, 30], 18: [18, 30], 19: [24, 30], 20: [30, 30],
          A: [25, 5], B: [20, 10], C: [10, 20], D: [5, 25],
          E: [5, 5], F: [10, 10], G: [20, 20], H: [25, 25], Hub: [15, 15]}
    layout: circuit

layouts: [yut-kart-racing/layouts.yaml]
