format: 1
title: Darker Days
designers: Cameron Walker
version: "1.0"
description: >-
  An unofficial fan expansion for Catan, in which dark cards and a hoarding robber keep everyone in the race.
minutes: [75, 120]
minutes_estimated: true
checks: ../seeds/darker-days.yaml
rulebook: {file: ../seeds/darker-days.md, title_font: Cinzel, color: "#43306b"}
icons: darker-days/icons
layouts: [darker-days/layouts.yaml]

options:
  players: [3, 4]
  lang: {values: [en, de], default: en}
translations: {de: darker-days/de.csv}       # model-translated

vars:
  night: "#2b2140"
  dusk: "#ece8f4"
  gold: "#e9b949"
  families:                      # each has an icon as well as a colour
    Fortune:  {color: "#96650a", icon: crown}
    Upheaval: {color: "#1d6b70", icon: swap-horizontal-bold}
    Curse:    {color: "#62409a", icon: lock}
    Strike:   {color: "#a3263a", icon: knife-military}
  price_slots: [First, Second, Third]
  glory:                         # the track, from spot 1; `draw` is a number of dark cards
    - {name: Whisper, draw: 1}
    - {name: Windfall, draw: 0, icon: dice-multiple, text: "Roll again. Only you collect."}
    - {name: Rumour, draw: 1}
    - {name: Tribute, draw: 0, icon: hand-coin, text: Take any one resource from the bank.}
    - {name: Omen, draw: 1}
    - {name: Famine, draw: 0, icon: skull,
       text: "Roll a die. Collect none of that resource until the next 7."}
    - {name: Plot, draw: 2}
    - {name: Conspiracy, draw: 2}
    - {name: Earthquake, draw: 0, icon: image-broken-variant,
       text: Swap two numbers or two hexes. Go back to Start.}

components:
  dark_development:
    title: Dark development cards
    items: darker-days/cards.csv
    layout: dark-card
    back: dark-back
  reference:
    title: Reference cards
    count: players
    layout: seven-reference
    back: card-reference
    mark: false                  # all alike, so any of them can stay in the box
  board:
    title: Board
    size: [196, 265]
    layout: dark-board
  market_chip:
    title: Market chip
    size: 56
    shape: circle
    layout: market-chip
  coin:
    title: Coin
    size: 25
    shape: circle
    layout: coin
  famine:
    title: Famine markers
    size: 28
    items:
      - {resource: wood, roll: 1, icon: pine-tree}
      - {resource: brick, roll: 2, icon: wall}
      - {resource: sheep, roll: 3, icon: sheep}
      - {resource: wheat, roll: 4, icon: barley}
      - {resource: ore, roll: 5, icon: terrain}
    layout: famine-marker
