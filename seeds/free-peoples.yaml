format: 1
vars:
  # Charles Holtrop's figures.
  stated:
    Evil Men: [Southrons, Easterlings]
    Sauron: [Mordor, Dol Guldur]
    Saruman: [Isengard, Dunland]
    Misty Mountains: [Moria, Mount Gundabad]
    Men: [Gondor, Rohan]
    Elves: [Grey Havens, Rivendell, Lothlorien, Woodland Realm]
    Dwarves: [Blue Mountains, Erebor, Iron Hills]
    North: [Dunedain, The Shire, Beornings, Dale]
  shadow: [Evil Men, Sauron, Saruman, Misty Mountains]
  free: [Men, Elves, Dwarves, North]
  ringwraith_goal: Mount Doom
  # Ours. The game's tests measure the first of these on the map's drawing.
  steps_to_doom: 7
  ambushers: 5

simulations:
  quest: {script: free-peoples/quest.py, runs: 6000}

checks:
  # Stated
  - {name: There are 8 seats, expect: count(seats) == 8}
  - {name: There are 21 factions, expect: count(factions) == 21}
  - name: Each seat has its stated factions
    each: stated | keys
    expect: values(factions, 'name', player=item) == stated[item]
  - name: Four seats serve the Shadow, and four are free
    expect: >-
      values(seats, 'player', side='Shadow') == shadow
      and values(seats, 'player', side='Free Peoples') == free
  - name: Each faction's units have values of their own
    each: factions
    expect: count(factions, move=item.move, combat=item.combat, health=item.health) == 1
  - name: Every card of the four decks has a price and a player
    each: movement + combat + reinforcement + special
    expect: item.price >= 1 and item.player in stated
  - name: The four tracks are in their stated order
    expect: >-
      count(tracks) == 4 and values(tracks, 'name') == ['Concealment', 'Fellowship', 'Mt. Doom', 'Corruption']
  - name: The map holds Mount Doom and Barad-dur
    expect: >-
      count(territories, name='Mount Doom') == 1 and count(territories, name='Barad-dur', site='capital') == 1
  - name: The Ringwraith makes for Sauron's capital, where the Shadow wins
    expect: values(territories, 'name', faction='Mordor', site='capital')[0] == ringwraith_goal
    waived: >-
      The source sends the Ringwraith towards Mount Doom, but the Shadow wins at Barad-dur. We send him to
      Barad-dur.

  # Counts of our own
  - {name: There is one map and one journey log, expect: count(map) == 1 and count(journal) == 1}
  - name: The decks hold 24, 16, 16 and 16 cards
    expect: >-
      count(movement) == 24 and count(combat) == 16 and count(reinforcement) == 16 and count(special) == 16
  - {name: There are 123 units, expect: count(units) == 123}
  - {name: There are 9 companions and 4 Captains, expect: count(companions) == 9 and count(captains) == 4}
  - name: There are 3 Nazgul and a Ringwraith
    expect: count(wraiths) == 4 and count(wraiths, name='Nazgul') == 3
  - {name: There are 4 markers, expect: count(markers) == 4}
  - {name: There are 48 coins, expect: count(gold) == 48}

  # Seats and cards
  - name: The people at the table take every seat once
    expect: >-
      (sum(sharing.Shadow[players // 2], start=[])
      + sum(sharing['Free Peoples'][players - players // 2], start=[])) | sort
      == stated | keys | sort
  - name: Every seat has cards in every deck, as many as any other
    each: stated | keys
    expect: >-
      count(movement, player=item) == 3 and count(combat, player=item) == 2
      and count(reinforcement, player=item) == 2 and count(special, player=item) == 2
  - name: Every faction has a card that marches it and one that musters it
    each: factions
    expect: >-
      count(movement, player=item.player, text=containing(item.name)) >= 1
      and count(reinforcement, player=item.player, text=containing(item.name)) >= 1
  - name: The common decks last two rounds, and run out in the third
    expect: 2 <= count(movement + combat + reinforcement + special) / (count(seats) * offer) < 3
  - name: A personal deck offers a Movement card in most turns
    each: seats
    expect: >-
      chance(select(movement + combat + reinforcement + special, player=item.player), draw=offer,
             name=values(movement, 'name', player=item.player)) >= 0.85
  - name: Income buys any one card, but not a whole offer
    each: seats
    expect: >-
      highest(movement + combat + reinforcement + special, 'price', player=item.player) <= item.income
      < offer * mean(movement + combat + reinforcement + special, 'price', player=item.player)
  - name: The bank covers set-up with three quarters as much to spare
    expect: total(gold, 'value') >= 1.75 * total(seats, 'income')

  # The war
  - name: Every faction has a home on the map, with units in it
    each: factions
    expect: count(territories, name=item.home, faction=item.name, army=at_least(1)) == 1
  - name: Every faction has units left to muster
    each: factions
    expect: item.army < count(units, name=item.name)
  - name: Every seat has one capital
    each: seats
    expect: count(territories, site='capital', faction=item.peoples) == 1
  - name: Every Captain starts in the capital of his seat
    each: captains
    expect: count(territories, captain=item.name, site='capital', faction=stated[item.player]) == 1
  - name: The Shadow is the stronger army, in both dice and health
    each: "['combat', 'health']"
    expect: total(units, item, player=shadow) >= 1.1 * total(units, item, player=free)
  - name: The Shadow starts with twice the units, and is richer
    expect: >-
      total(factions, 'army', player=shadow) >= 2 * total(factions, 'army', player=free)
      and total(seats, 'income', player=shadow) > total(seats, 'income', player=free)
  - name: Counters are 16 mm
    expect: units.width == 16

  # The quest. Corruption starts on 1, and rises after every step but the last.
  - name: A Fellowship that walks all the way survives one ambush, but not two
    expect: >-
      select(tracks, name='Corruption')[0].spaces
      - (steps_to_doom + len(select(tracks, name='Mt. Doom')[0].spaces) - 1) == 2
  - name: No one ambush can destroy a whole Fellowship
    expect: ambushers + 3 < total(companions, 'health')
  - name: Even at its best, a search can fail
    expect: dice('d6').at_most(max(select(tracks, name='Concealment')[0].spaces) + 1) < 1

  # Simulated quests. They are the same for any number of people.
  - name: Hurrying all the way does worse than walking
    expect: >-
      share(select(quest, helped=true, plan='hurry'), won=true)
      < share(select(quest, helped=true, plan='walk'), won=true)
  - name: A Fellowship that walks, with help, succeeds in one to three quests of four
    expect: 0.25 < share(select(quest, helped=true, plan='walk'), won=true) < 0.75
  - name: No quest is won before round 7
    expect: lowest(quest, 'won_in') >= 7
