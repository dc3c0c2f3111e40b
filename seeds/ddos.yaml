format: 1
vars:
  stated: {targets: 7, hand: 5, orientations: 4, passes_for_two: 2}
  seconds_a_turn: 75                   # our guess
simulations:
  attack: {script: ddos/attack.py, runs: 3000}
checks:
  # What the designers state
  - name: There are seven Targets
    expect: count(targets) == stated.targets
  - name: No two Targets have the same stats
    each: targets
    expect: count(targets, strength=item.strength, speed=item.speed, connections=item.connections) == 1
  - name: Each Target changes all three stats from the one before
    each: select(targets, level=above(1))
    expect: >-
      count(select(targets, level=item.level - 1),
      any_of({'strength': item.strength}, {'speed': item.speed}, {'connections': item.connections})) == 0
  - name: Every player can have a Master
    expect: count(masters) >= players
  - name: A hand holds five upgrades, and nobody starts over the limit
    expect: hand_limit == stated.hand and max(opening_hands[players]) + 1 <= stated.hand
  - name: Ready and every wait fit four orientations
    each: computers + masters + starters
    expect: 1 <= item.speed < stated.orientations
  - name: Every duration fits four orientations
    each: upgrades
    expect: item.duration in ['instant', 'permanent'] or 1 <= item.duration < stated.orientations

  # Counts
  - name: There are 48 computers
    expect: count(computers) == 48
  - name: There are 32 upgrades
    expect: count(upgrades) == 32
  - name: There are four crews of a Master and two starters
    expect: count(masters) == 4 and count(starters) == 8
  - name: There is a reference card for each player
    expect: count(references) == players
  - name: There is one Trace card
    expect: count(trace) == 1

  # Balance
  - name: Every starting network is legal, with room for a capture
    each: masters
    expect: >-
      count(starters, crew=item.crew) == 2 and total(starters, 'cost', crew=item.crew) + 2 <= item.connections
  - name: The crews start within two Strength of each other
    each: masters
    expect: 7 <= item.strength + total(starters, 'strength', crew=item.crew) <= 9
  - name: Every Target falls to a network that fits a Master, with no upgrades
    # The witness: the Mainframe as Master, with every computer of Cost 1 and Strength 3.
    each: targets
    expect: >-
      total(computers, 'cost', cost=1, strength=3) <= highest(computers, 'connections', name='Mainframe')
      and highest(computers, 'strength', name='Mainframe')
      + total(computers, 'strength', cost=1, strength=3) >= item.strength
  - name: No single computer beats any of the last three Targets
    expect: highest(computers, 'strength') < lowest(targets, 'strength', level=at_least(5))
  - name: A first-turn capture is likely for every crew
    each: masters
    expect: chance(computers, draw=2, cost=at_most(2), strength=at_most(item.strength + 1)) > 0.75
  - name: A roomier Master turns up within five cards on average
    expect: wait(computers, connections=above(highest(masters, 'connections'))) < 5
  - name: Two players have two passes
    when: players == 2
    expect: passes[players] == stated.passes_for_two
  - name: Full hands leave upgrades to draw
    expect: count(upgrades) - count(upgrades, duration='permanent') > players * stated.hand

  # Simulated games
  - name: No seat wins more than 5 points above or below an even share
    each: range(1, players + 1)
    expect: abs(share(attack, winner=item) - 1 / players) <= 0.05
  - name: The draw deck lasts for all seven Targets in five games of six
    expect: share(attack, traced=false) >= 5 / 6
