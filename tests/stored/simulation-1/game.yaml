format: 1
options: {players: [2, 3]}
vars: {sides: [0, 1]}
components:
  cards:
    items:
      - {name: Walk, move: 1, count: 3}
      - {name: Run, move: 2.5, count: players}
simulations:
  race: {script: race.py, runs: 500}
checks:
  - {name: The first player often wins, expect: "share(race, winner=1) > 0.2"}
