format: 1

vars:
  stated:                        # the designers' figures
    rows: [9, 10, 9]
    ore: 4
    each_side: 3                 # hexes of each other resource
    barricades: [3, 5, 6]
    after_hex: [2, 3, 4]
    team_points: 16
    own_points: 6
  crops: [wood, brick, sheep, wheat]

checks:
  # What the designers state
  - name: There are 28 hexes, in rows of 9, 10 and 9
    expect: count(hexes) == 28 and island | lines | map('split') | map('length') == stated.rows
  - name: Four ore hexes make the mountain
    expect: count(hexes, resource='ore') == stated.ore and island.count('ore') == stated.ore
  - name: Each side has three hexes of every other resource
    each: crops
    expect: count(hexes, resource=item) == 2 * stated.each_side
  - name: Both ends of the middle row are wood and brick, with a 6 and an 8
    each: "[(island | lines)[1].split()[:2], (island | lines)[1].split()[-2:]]"
    expect: item | sort in [['brick-6', 'wood-8'], ['brick-8', 'wood-6']]
  - name: The two centre ore hexes have a 6 and an 8
    expect: (island | lines)[1].split()[4:6] | sort == ['ore-6', 'ore-8']
  - name: The three fixed pairs use every 6 and 8
    each: "[6, 8]"
    expect: count(numbers, value=item) == 3 and island.count('-' ~ item) == 3
  - name: Each side has barricades of 3+, 5+ and 6+, after its second, third and fourth hexes
    each: "['West', 'East']"
    expect: >-
      count(barricades, side=item) == 3 and values(barricades, 'need', side=item) == stated.barricades
      and values(barricades, 'after', side=item) == stated.after_hex
  - name: There are seven harbours, five at 2:1 and two at 3:1
    expect: count(harbours) == 7 and count(harbours, rate=2) == 5 and count(harbours, rate=3) == 2
  - name: Every resource has a harbour
    each: crops + ['ore']
    expect: count(harbours, resource=item, rate=2) == 1
  - name: There are four ore victory points
    expect: count(ore_points) == 4
  - name: A team needs 16 points, and 6 from each colour
    expect: goal.team == stated.team_points and goal.each == stated.own_points

  # Our counts
  - name: Every hex has a number
    expect: count(numbers) == 28
  - name: There are two each of 2 and 12, and three of the rest
    each: "[2, 3, 4, 5, 9, 10, 11, 12]"
    expect: count(numbers, value=item) == (2 if item in [2, 12] else 3)
  - name: Each colour has four knights, however many play
    each: "['red', 'orange', 'blue', 'white']"
    expect: count(knights) == 16 and count(knights, player=item) == 4
  - name: There is one set-up map, and a reference card for each player
    expect: count(setup_map) == 1 and count(reference) == players

  # Fit, odds and balance
  - name: The pips on a number are its rolls in 36
    each: numbers
    expect: item.pips == 36 * dice('2d6').exactly(item.value)
  - name: A number fits on a hex beside a barricade
    expect: numbers.width <= (hexes.width - barricades.height) / 2
  - name: The even deal uses exactly the numbers that are not fixed
    each: select(numbers, value=other_than(6, 8))
    expect: (even_deal.West + even_deal.East + even_deal.Mountain).count(item.value) == count(item)
  - name: The even deal gives both sides the same odds
    each: range(1, 5)
    expect: >-
      even_deal.West | select('in', values(numbers, 'value', pips=item)) | length
      == even_deal.East | select('in', values(numbers, 'value', pips=item)) | length
  - name: A random deal leaves both outer ore hexes poor in under one game in five
    expect: chance(select(numbers, pips=below(5)), draw=2, exactly=2, pips=at_most(2)) < 0.2
  - name: Every barricade can be passed with no knight
    each: barricades
    expect: dice('d6').at_least(item.need) > 0
  - name: Two knights make every barricade at least an even chance
    each: barricades
    expect: dice('d6').at_least(item.need - 2) >= 0.5
  - name: The mountain and both minimums are just enough to win
    expect: 2 * goal.each + count(ore_points) == goal.team
  - name: A lone player who holds the whole mountain still needs a colour's minimum
    expect: goal.alone - count(ore_points) == goal.each
