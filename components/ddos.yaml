format: 1
title: DDoS
designers: [Ashley Bingle, Josh Peters]
version: "1.0"
description: >-
  Capture fridges, phones and mainframes for your network, then flood seven crooked servers before you are
  traced.
minutes: [30, 40]
minutes_estimated: true
mark_size: 6
checks: ../seeds/ddos.yaml
rulebook: {file: ../seeds/ddos.md, title_font: Chakra Petch, color: "#00756a"}
options:
  players: [2, 3, 4]
layouts: [ddos/layouts.yaml]

styles:
  state: {font: Chakra Petch, bold: true, color: "#00756a"}      # like the tabs on a computer's edges
symbols:
  Ready: "[Ready]{state}"
  Wait: "[Wait]{state}"

vars:
  hand_limit: 5
  passes: {2: 2, 3: 3, 4: 4}           # times through the computer deck, by players
  # Upgrades in turn order, by players. An earlier try at the weak Target 1 is worth about one.
  opening_hands: {2: [0, 1], 3: [1, 2, 3], 4: [1, 2, 3, 4]}
  colors: {ink: "#14262e", computer: "#00756a", upgrade: "#b85c00", target: "#b8174f", crew: "#4a3fa8"}

# Cards that turn are square, so they take the same room all four ways, and twelve fit a sheet.
components:
  computers:
    title: Computer cards
    size: 63.5
    items: ddos/computers.csv
    layout: computer
    back: board-back

  upgrades:
    title: Upgrade cards
    size: 63.5
    items: ddos/upgrades.csv           # `changes` and `amount` give the simulation what `text` says
    layout: upgrade
    back: board-back
    with: {accent: "{{ colors.upgrade }}", label: Upgrade, emblem: chevron-triple-up}

  # A crew is a Master and two starters. All four come in every box, so that two players meet them all.
  masters:
    title: Master cards
    size: 63.5
    items: ddos/masters.csv
    fields: {kind: "'Master'"}
    layout: computer
    back: board-back
    with: &crew
      accent: "{{ colors.crew }}"
      label: "{{ crew }} crew"
      emblem: "{{ values(masters, 'icon', crew=crew) | first }}"

  starters:
    title: Starter cards
    size: 63.5
    items: ddos/starters.csv
    fields: {kind: "'Starter'"}
    layout: computer
    back: board-back
    with: *crew

  references:
    title: Reference cards
    size: 63.5
    count: players
    layout: turn-reference
    back: stat-reference

  trace:
    title: Trace card
    size: 63.5
    layout: trace

  targets:
    title: Target cards
    size: [95, 63.5]
    items: ddos/targets.csv
    layout: target
    back: target-offline
