format: 1

vars:
  stated:                        # Cameron Walker's figures
    kinds: [Double Victory Points, Swap Numbers, Switch Tiles, Market, Construction Halt,
            Close Corridors, Master of Greed, Destroyer, Blocker, Dagger]
    markets_for_chip: 3
    price: 3
    effect_spots: [2, 4, 6]      # and the last
    lift_halt: 9
  copies:                        # ours
    {Double Victory Points: 2, Market: 12, Close Corridors: 3, Swap Numbers: 3, Switch Tiles: 3,
     Construction Halt: 2, Blocker: 3, Master of Greed: 2, Destroyer: 2, Dagger: 4}
  rolls: 72                      # what we take for a whole game: 18 rounds of four

checks:
  # What the designer states
  - name: The deck has the ten kinds and no other
    expect: values(dark_development, 'name') | sort == stated.kinds | sort
  - name: A dark card costs three resources
    expect: len(price_slots) == stated.price
  - name: Spots 2, 4, 6 and the last have effects, and the others draw cards
    each: range(1, len(glory) + 1)
    expect: (glory[item - 1].draw == 0) == (item in stated.effect_spots + [len(glory)])
  - name: The Market card asks for three Markets
    expect: count(dark_development, name='Market', text=containing(stated.markets_for_chip ~ ' Markets')) > 0
  - name: A 9 or more lifts a Construction Halt
    expect: >-
      count(dark_development, name='Construction Halt', text=containing(stated.lift_halt ~ ' or more')) > 0

  # Counts
  - name: There are 36 dark cards
    expect: count(dark_development) == 36
  - name: Each kind has its number of copies
    each: stated.kinds
    expect: count(dark_development, name=item) == copies[item]
  - name: There is one board, one market chip and one coin
    expect: count(board) == 1 and count(market_chip) == 1 and count(coin) == 1
  - name: Each player has a reference card
    expect: count(reference) == players
  - name: Each resource has a famine marker with its own die face
    expect: >-
      count(famine) == 5 and distinct(famine, 'resource') == 5 and values(famine, 'roll') == [1, 2, 3, 4, 5]

  # Balance
  - name: The market chip can change hands
    expect: count(dark_development, name='Market') >= stated.markets_for_chip + (stated.markets_for_chip + 1)
  - name: Eight dark cards usually hold enough Markets for the chip
    expect: chance(dark_development, draw=8, at_least=stated.markets_for_chip, name='Market') > 0.5
  - name: Fewer than half of the cards strike or curse
    expect: count(dark_development, family=['Strike', 'Curse']) < count(dark_development) / 2
  - name: Hidden points are rarer than the one in five of Catan's own deck
    expect: mean(dark_development, 'points') < 0.2
  - name: The coin reaches the last spot in four games out of five
    expect: dice([1, 0, 0, 0, 0, 0], times=rolls).at_least(len(glory)) > 0.8
  - name: The deck lasts for two laps of the track and five purchases each
    expect: 2 * sum(glory, attribute='draw') + 5 * players <= count(dark_development)
  - name: A Construction Halt takes under four tries to lift, on average
    expect: 1 / dice('2d6').at_least(stated.lift_halt) < 4
