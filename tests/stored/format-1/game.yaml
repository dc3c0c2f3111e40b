format: 1
title: Stored
version: "1"
options:
  players: [2, 3]
checks: checks.yaml
layouts: [layouts.yaml]
components:
  cards: {items: cards.csv, layout: plain, back: rear}
  coins: {size: 20, shape: circle, count: players, layout: coin}
