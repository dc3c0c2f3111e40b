format: 1
title: The Free Peoples of Middle Earth
designers: Charles Holtrop
version: "1.0"
description: >-
  An unofficial war game for two teams, in which outnumbered armies buy time for a hidden Fellowship.
minutes: [120, 240]
minutes_estimated: true
checks: ../seeds/free-peoples.yaml
rulebook: {file: ../seeds/free-peoples.md, font: Crimson Text, title_font: Marcellus, color: "#6b3a1e"}
options:
  players: [2, 3, 4, 5, 6, 7, 8]       # all eight seats are always in play, so the pieces never change
icons: free-peoples/icons
layouts: [free-peoples/cards.yaml, free-peoples/boards.yaml]

styles:
  march: {bold: true, color: "#3f5d35"}        # each in the colour of its deck
  muster: {bold: true, color: "#35597f"}
  when: {pill: "#f3e6c0", bold: true, font_size: 90%}
symbols:
  March: "[March]{march}"
  Muster: "[Muster]{muster}"

vars:
  ink: "#3a2c1e"
  paper: "#fdfaf0"
  coin: "#f0cb5a"
  realms:
    Evil Men:        {side: Shadow, color: "#a4611a", icon: white-balance-sunny}
    Sauron:          {side: Shadow, color: "#9b2420", icon: eye-circle}
    Saruman:         {side: Shadow, color: "#4b4b55", icon: wizard-hat}
    Misty Mountains: {side: Shadow, color: "#63397a", icon: skull-crossbones}
    Men:             {side: Free Peoples, color: "#24559b", icon: shield-crown}
    Elves:           {side: Free Peoples, color: "#2c7238", icon: moon-waning-crescent}
    Dwarves:         {side: Free Peoples, color: "#80690a", icon: war-hammer}
    North:           {side: Free Peoples, color: "#13727a", icon: compass-rose}
  # Who takes which seats, by the number of people on a side.
  sharing:
    Shadow:
      1: [[Evil Men, Sauron, Saruman, Misty Mountains]]
      2: [[Sauron, Evil Men], [Saruman, Misty Mountains]]
      3: [[Sauron], [Saruman], [Evil Men, Misty Mountains]]
      4: [[Sauron], [Saruman], [Evil Men], [Misty Mountains]]
    Free Peoples:
      1: [[Men, Elves, Dwarves, North]]
      2: [[Men, Dwarves], [Elves, North]]
      3: [[Men], [Elves], [Dwarves, North]]
      4: [[Men], [Elves], [Dwarves], [North]]
  decks:
    Movement:      {color: "#4f7044", icon: shoe-print}
    Combat:        {color: "#96382b", icon: sword-cross}
    Reinforcement: {color: "#35597f", icon: tent}
    Special:       {color: "#8a6414", icon: creation}
  offer: 4                             # cards that a seat turns over in each Purchasing phase
  hand_limit: 5
  paces:                               # of the Fellowship: its steps, and how far each marker goes up
    Rest:  {steps: 0, concealment: -3, corruption: 0}
    Walk:  {steps: 1, concealment: 1, corruption: 0}
    Hurry: {steps: 2, concealment: 2, corruption: 2}
  sites: {capital: castle, stronghold: chess-rook, volcano: volcano}

tables:
  # x and y are mm on map.svg. A territory with no faction is wild. `army` is the units that start there.
  # `neighbours` repeats the drawing's borders for the simulation.
  territories: free-peoples/territories.csv

components:
  map: {title: Map, size: [520, 384], layout: map}

  factions:
    title: Faction cards
    size: &card [49, 66]               # sixteen to a sheet of A4 or Letter
    items: free-peoples/factions.csv
    fields:
      side: realms[player].side
      army: total(territories, 'army', faction=name)
    layout: faction
  seats:
    title: Seat cards
    size: *card
    combine: {player: realms | keys}
    fields:
      side: realms[player].side
      peoples: values(factions, 'name', player=player)
      income: total(territories, 'gold', faction=peoples)
    layout: seat
    back: turn-aid

  movement: &deck
    title: Movement cards
    size: *card
    items: free-peoples/movement.csv
    layout: order
    back: order-back
    with: {deck: Movement}
  combat:
    <<: *deck
    title: Combat cards
    items: free-peoples/combat.csv
    with: {deck: Combat}
  reinforcement:
    <<: *deck
    title: Reinforcement cards
    items: free-peoples/reinforcement.csv
    with: {deck: Reinforcement}
  special:
    <<: *deck
    title: Special cards
    # `value` gives the simulation the number in `text`, or 1 if it has none.
    items: free-peoples/special.csv
    with: {deck: Special}

  units:
    title: Unit counters
    size: 16
    items: {file: free-peoples/factions.csv, count: supply}
    fields: {side: "realms[player].side"}
    layout: unit
  companions:
    title: Companion counters
    size: 16
    items: free-peoples/companions.csv
    where: role == 'Companion'
    fields: &hero {move: 2, side: "'Free Peoples'"}
    layout: hero
  captains:
    title: Captain counters
    size: 16
    items: free-peoples/companions.csv
    where: role == 'Captain'
    fields: *hero
    layout: hero
  wraiths:
    title: Wraith counters
    size: 16
    items:
      - {name: Nazgul, icon: nazgul, move: 3, combat: 4, health: 2, count: 3}
      - {name: Ringwraith, icon: wraith, move: 1, combat: 4, health: 5}
    layout: unit
    with: {ground: "#221c22", figure: white}
  markers:
    title: Markers
    size: 16
    items:
      - {label: Fellowship, icon: account-group}
      - {label: The Ring, icon: one-ring}
      - {label: Concealment, icon: eye-off}
      - {label: Corruption, icon: heart-broken}
    layout: marker
  gold:
    title: Gold coins
    size: 16
    items: [{value: 1, count: 28}, {value: 3, count: 20}]
    layout: money

  tracks:
    title: Tracks
    size: [196, 66]
    items:
      - name: Concealment
        icon: eye-off
        color: "#35597f"
        spaces: [1, 1, 2, 2, 3, 3, 4, 4]   # the search number of each space
        text: >-
          **The Fellowship** rests (down 3), walks 1 step (up 1) or hurries 2 steps (up 2, and Corruption up
          2). **The Shadow** names 2 territories that hold its units, and rolls a die for each. On the search
          number or less (+1 with a Nazgul there), the Guide must say whether the Fellowship is there.
      - name: Fellowship
        icon: account-group
        color: "#2c7238"
        text: >-
          The Ring lies under its bearer. **Ambush:** Corruption goes up 1, then up to 5 Shadow units fight
          the Fellowship for one round. The bearer takes hits last. A Captain may leave the map to take the
          place of a member who falls, but not of one who leaves.
      - name: Mt. Doom
        icon: volcano
        color: "#9b2420"
        spaces: [The Ash Plain, The Cinder Road, The Burning Door, The Fire]
        text: >-
          A Fellowship that enters Mount Doom says so, and stops on the first space. From there it cannot
          hurry, and each walk climbs one space. It can still be searched for and ambushed in Mount Doom. **On
          reaching The Fire, the Free Peoples win.**
      - name: Corruption
        icon: heart-broken
        color: "#63397a"
        spaces: 12
        text: >-
          Up 1 at the end of each Free turn and for each ambush, and up 2 for each hurry. **On the last
          space** the bearer becomes the Ringwraith and fights the Fellowship for one round.
    layout: "{{ name | lower | replace('. ', '-') }}-track"
  journal:
    title: Journey log
    size: [196, 132]
    layout: journal
