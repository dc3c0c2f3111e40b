format: 1
vars: {stated: 3}
checks:
  - {name: Three cards, expect: count(cards) == stated}
