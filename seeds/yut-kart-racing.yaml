# What the designers state and what traditional Yut fixes, and the checks that hold the pieces to that.
format: 1
vars:
  stated_items:
    trap: [Mine, Water Balloon, Banana]
    attack: [Missile, Magnet, Kamikaze, Drift]
    block: [Shield]
  # Flat sides up: steps, and the odds with fair sticks.
  traditional_throws: {1: [1, 0.25], 2: [2, 0.375], 3: [3, 0.25], 4: [4, 0.0625], 0: [5, 0.0625]}
  our_mix: {Banana: 5, Water Balloon: 4, Mine: 4, Missile: 4, Magnet: 4, Kamikaze: 3, Drift: 6, Shield: 6}
  seconds_a_turn: 30                   # our guess

simulations:
  race: {script: yut-kart-racing/race.py, runs: 3000}

checks:
  # The designers' figures.
  - name: There are eight kinds of item
    expect: distinct(item_cards, 'name') == 8
  - name: Each item is the trap, attack or block that the designers name
    each: item_cards
    expect: item.name in stated_items[item.kind]
  - name: The whole first row is safe, and nothing else
    each: board
    expect: item.safe == [1, 2, 3, 4, 5]
  - name: A player may hold more items than one turn can use
    expect: 0 < limits.used < limits.held

  # Traditional Yut.
  - name: There is one board
    expect: count(board) == 1
  - name: The board has 29 stations, with 20 on the rim
    each: board
    expect: len(item.stations) == 29 and len(roads[0] | unique) == 20
  - name: The roads reach every station
    each: board
    expect: (roads[0] + roads[1] + roads[2]) | unique | sort == item.stations | keys | sort
  - name: Each team has four karts
    each: teams[:players]
    expect: count(karts, team=item.team) == 4 and count(karts) == 4 * players
  - name: There are four sticks
    expect: count(sticks) == 4
  - name: The sticks give the traditional steps and odds
    each: throws
    expect: >-
      [item.steps, dice([0, 1], times=count(sticks)).exactly(item.flat)] == traditional_throws[item.flat]
  - name: Only Yut and Mo earn another throw
    expect: throws | selectattr('again') | map(attribute='name') == ['Yut', 'Mo']

  # What this edition adds.
  - name: The deck has 36 cards in our mix
    each: item_cards
    expect: count(item_cards) == 36 and count(item) == our_mix[item.name]
  - name: Each team has a marker for each trap
    each: range(1, players + 1)
    expect: count(trap_markers, seat=item) == 3 and count(trap_markers) == 3 * players
  - name: Each player has a reference card
    expect: count(reference_cards) == players

  # Odds and balance.
  - name: No first throw carries a kart out of the safe zone
    each: board
    expect: max(throws | map(attribute='steps')) <= len(item.safe)
  - name: Full hands leave most of the deck to draw
    expect: count(item_cards) - players * limits.held >= count(item_cards) * 2 / 3
  - name: A full hand holds a Shield often enough to bluff, but less than half the time
    expect: 0.33 < chance(item_cards, draw=limits.held, name='Shield') < 0.5
  - name: Fewer than a third of the cards can wreck a kart
    expect: count(item_cards, text=containing('pits')) < count(item_cards) / 3
  - name: A Missile has the shortest range, as it does the most harm for nothing
    expect: >-
      highest(item_cards, 'reach', name='Missile') < lowest(item_cards, 'reach', name=['Magnet', 'Drift'])
  - name: A third to a half of the stations give an item, but no fork does
    each: board
    expect: >-
      1 / 3 < len(item.boxes) / len(item.stations) < 1 / 2
      and not item.forks | keys | select('in', item.boxes)

  # Simulated games.
  - name: No seat wins more than 5 points above or below an even share
    each: range(1, players + 1)
    expect: abs(share(race, winner=item) - 1 / players) <= 0.05
