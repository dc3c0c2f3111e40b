format: 1
title: King of the Mountain
designers: [Nick Elders, Stephen Norregaard]
version: "1.0"
description: >-
  An unofficial fan variant of Catan, in which two teams storm barricades in a race to the only ore on the
  island.
minutes: 60
checks: ../seeds/king-of-the-mountain.yaml
rulebook: {file: ../seeds/king-of-the-mountain.md, title_font: Alfa Slab One, color: "#8a3f1e"}
icons: king-of-the-mountain/icons
layouts: [king-of-the-mountain/layouts.yaml]

options:
  players: [2, 4]                # two players run two colours each

vars:
  hex_width: 79                  # mm across the flats; editions of Catan differ, so measure one of yours
  goal: {team: 16, each: 6, alone: 10}
  ink: "#3d3226"
  sand: "#f6ecd2"
  rust: "#8a3f1e"
  sea: "#2b6f8f"
  resources:
    wood:  {icon: pine-tree, color: "#2f6b43"}
    brick: {icon: wall, color: "#a5452a"}
    sheep: {icon: sheep, color: "#5b7f1f"}
    wheat: {icon: barley, color: "#93690c"}
    ore:   {icon: terrain, color: "#444e68"}
  island: |                      # a resource and any fixed number; ? is dealt at random
    ? ? ? ? ore ? ? ? ?
    wood-6 brick-8 ? ? ore-6 ore-8 ? ? brick-6 wood-8
    ? ? ? ? ore ? ? ? ?
  even_deal:                     # a fairer way to share out the numbers that are not fixed
    West: [2, 3, 3, 4, 5, 9, 10, 10, 11, 12]
    East: [2, 3, 4, 4, 5, 9, 10, 11, 11, 12]
    Mountain: [5, 9]

components:
  hexes:
    title: Terrain hexes
    shape: hex
    size: ["{{ hex_width }}", "{{ hex_width / cos(30) }}"]
    combine:
      resource: resources | keys
      scene: [1, 2, 3]           # which picture it has
    where: resource != 'ore' or scene < 3
    count: 2
    layout: terrain
  numbers:
    title: Number tokens
    size: 25
    shape: circle
    combine:
      value: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
    fields:
      pips: 6 - abs(7 - value)   # the rolls in 36 that make it
    count: 2 if pips == 1 else 3
    layout: number
  reference:
    title: Reference cards
    count: players
    layout: turn-reference
    back: knight-reference
    mark: false                  # all alike, so any of them can stay in the box
  barricades:
    title: Barricades
    size: ["{{ hex_width - 5 }}", 16]   # any wider, and the knights need a sheet of A4 to themselves
    # Each line runs `after` this hex of the outer rows, counted from the team's end.
    items:
      - {need: 3, after: 2}
      - {need: 5, after: 3}
      - {need: 6, after: 4}
    combine:
      side: [West, East]
    layout: barricade
    back: open-barricade
  knights:
    title: Knights
    size: 20
    items:
      - {player: red, side: West, color: "#b92d25", device: fire}
      - {player: orange, side: West, color: "#dd6b08", device: circle}
      - {player: blue, side: East, color: "#24589e", device: water}
      - {player: white, side: East, color: "#6b6b6b", device: star}
    count: 4
    layout: resting-knight
    back: active-knight
  harbours:
    title: Harbours
    size: [63.5, 44.45]
    combine:
      resource: resources | keys + ['any']
    fields:
      rate: 3 if resource == 'any' else 2
    count: 2 if resource == 'any' else 1
    layout: harbour
  ore_points:
    title: Ore victory points
    size: 25
    count: 4
    layout: ore-point
  setup_map:
    title: Set-up map
    size: [196, 114]
    layout: setup-map
