# A landscape inside a sandy verge, on which the roads lie.
terrain:
  let:
    look: "{{ resources[resource] }}"
  elements:
    verge: {shape: piece, fill: "{{ sand }}"}
    land: {image: "terrain/{{ resource }}-{{ scene }}.svg", size: [92%, 92%], clip: hex}
    hedge: {shape: hex, size: [92%, 92%], stroke: "{{ look.color }}", stroke_width: 0.7}
    name:
      text: ":{{ look.icon }}: {{ resource | title }}"
      at: [50%, 79%]
      size: [25, 7]
      font: Alfa Slab One
      font_size: 11
      align: center
      color: "{{ look.color }}"
      fill: white
      stroke: "{{ look.color }}"
      radius: 50%

number:
  color: "{{ '#b92d25' if pips == 5 else ink }}"
  elements:
    ground: {shape: piece, fill: "{{ sand }}"}
    value: {text: "{{ value }}", at: [50%, 43%], size: [19, 13], font: Alfa Slab One,
            font_size: "{{ 20 + 2.5 * pips }}", align: center}
    pips: {at: [50%, 75%], size: [15, 1.8], gap: 0.7, justify: center,
           row: {pip: {shape: circle, repeat: pips}}}

# It lies across a hex of the middle row, and its points mark the line.
barricade:
  let: {fence: palisade, label: "{{ need }}+", label_size: 22, ground: "{{ rust }}"}
  font: Alfa Slab One
  elements:
    point:
      repeat: [0, 180]
      rotate: "{{ each }}"
      group:
        tip: {shape: polygon, box: [1, 3, 5, 10], points: [[0, 5], [5, 0], [5, 10]], fill: "{{ ground }}"}
    fence: {icon: "{{ fence }}", repeat: [23%, 77%], at: ["{{ each }}", 50%], size: [26%, 13]}
    plate:
      size: [26%, 100%]
      fill: "{{ ground }}"
      color: "{{ ground | readable }}"
      padding: [1.8, 1]
      column:
        label: {text: "{{ label }}", grow: 1, font_size: "{{ label_size }}", align: center}
        side: {text: "{{ side }}", font_size: 8, align: center}

open-barricade:
  extends: barricade
  let: {fence: breach, label: Open, label_size: 14, ground: "#cfe3b4"}

resting-knight:
  let: {state: Resting, ground: "{{ color | tint(0.93) }}", figure: "{{ color }}"}
  color: "{{ figure }}"
  elements:
    ground: {shape: rect, fill: "{{ ground }}"}
    device: {icon: "{{ device }}", box: [1.5, 1.8, 4.5, 4.5]}
    helm: {icon: helm, at: [11.5, 8], size: 12}
    state: {text: "{{ state }}", box: [1.5, 14.6, 17, 3.4], font_size: 8, bold: true, align: center}

active-knight:
  extends: resting-knight
  let: {state: Active +1, ground: "{{ color }}", figure: white}

harbour:
  let:
    look: "{{ resources.get(resource, {'icon': 'help', 'color': sea}) }}"
  color: "{{ ink }}"
  elements:
    ship: {icon: quay, box: [2, 3, 39, 28.6]}
    sail: {icon: "{{ look.icon }}", at: [22.2, 14], size: 10, color: "{{ look.color }}"}
    rate: {text: "{{ rate }}:1", box: [40, 7, 20, 13], font: Alfa Slab One, font_size: 30, align: center,
           color: "{{ look.color }}"}
    name: {text: "{{ resource | title }}", box: [40, 20, 20, 6], font: Alfa Slab One, font_size: 13,
           align: center}
    rule:
      text: >-
        Give the bank **{{ rate }} {{ 'alike' if resource == 'any' else resource }}** for 1 other card. No ore
        until your team is at the mountain.
      box: [3.5, 32.5, 100% - 7, 8]
      font_size: 8
      align: center

ore-point:
  elements:
    ground: {shape: rect, fill: "#fdf3cf"}
    summit: {icon: summit, box: [2, 2, 21, 15]}
    value: {text: 1 point, box: [2, 18, 21, 4.8], font: Alfa Slab One, font_size: 11, align: center,
            color: "{{ ink }}"}

turn-reference:
  extends: reference-card
  let:
    title: Your turn
    accent: "{{ rust }}"
    title_font: Alfa Slab One
    text_size: 8.5
    steps:
      - "**Roll.** While the robber sleeps, a 7 gives everyone one card of their choice, but not ore."
      - "**Trade, build and order knights.** Partners swap equal numbers of cards."
      - "**At a barricade,** roll one die. If you fail, your turn ends."
    header: [Line, Alone, "+1", "+2"]
    rows: "{{ values(barricades, 'need') }}"
    note: "Win with {{ goal.team }} points as a team, and at least {{ goal.each }} for each colour."
  elements:
    body:
      column:
        table:
          columns:                     # the chance to pass, alone and with one or two knights
            - "{{ row }}+"
            - "{{ dice('d6').at_least(row) | percent }}"
            - "{{ dice('d6').at_least(row - 1) | percent }}"
            - "{{ dice('d6').at_least(row - 2) | percent }}"

knight-reference:
  extends: turn-reference
  let:
    title: Knights
    steps: []
    rows: ""
    text: |
      **Recruit** at your shore: 1 sheep, 1 wheat.
      **Activate:** 1 wheat.
      **March** one road a turn, free.
      *From your next turn, rest an active knight to:*
      **Storm** a barricade where it stands: +1 to the die, after you roll.
      **Attack** fewer knights one road away, and send them to their shore.
      **Chase** the robber from a hex that it touches.
    note: Opponents cannot build on or past a knight, even a resting one.

setup-map:
  let:
    w: 18.4                      # a hex on the map, across its flats
    h: "{{ w / cos(30) }}"
  color: "{{ ink }}"
  elements:
    summit: {icon: summit, repeat: [37, 159], at: ["{{ each }}", 10], size: 13}
    title: {text: "{{ game.title }}", box: [46, 4, 104, 12], font: Alfa Slab One, font_size: 24,
            align: center, color: "{{ rust }}"}
    water: {shape: rect, box: [0, 19, 100%, 72], fill: "{{ sea | tint(0.9) }}"}
    land:
      at: [50%, 57]
      size: ["{{ 10 * w }}", "{{ 2.5 * h }}"]
      group:
        hexes:
          grid: hex
          rows: [9, 10, 9]
          cells: "{{ island }}"
          fill: >-
            {{ sand if cell.value == '?' else resources[cell.value | split('-') | first].color | tint(0.72) }}
          stroke: "{{ ink }}"
          cell:
            label:
              let:
                random: "{{ cell.value == '?' }}"
                words: "{{ cell.value | split('-') }}"
                look: "{{ resources[words | first] }}"
              size: [15, 13]
              justify: center
              column:
                icon: {icon: "{{ look.icon }}", if: not random, color: "{{ look.color }}"}
                name: {text: "{{ words | join(' ') | title }}", font_size: "{{ 14 if random else 9 }}",
                       bold: true, align: center}
        line:
          repeat: barricades
          let: {x: "{{ w * (each.after + 0.5 if each.side == 'West' else 9.5 - each.after) }}"}
          box: ["{{ x - 5 }}", -9, 10, 100% + 12]
          group:
            line: {shape: path, d: "M5 6V{{ 9 + h * 0.93 }}M5 {{ 9 + h * 1.57 }}V{{ 12 + 2.5 * h }}",
                   stroke: "{{ rust }}", stroke_width: 1.2}
            need: {text: "{{ each.need }}+", box: [0, 0, 10, 6.5], font: Alfa Slab One, font_size: 11,
                   align: center, color: white, fill: "{{ rust }}", radius: 1}
        shore:
          repeat: [0, 180]
          rotate: "{{ each }}"
          group:
            corner:
              repeat: [[1, 0], [0.5, 0.25], [0.5, 0.75], [0, 1], [0, 1.5], [0.5, 1.75], [0.5, 2.25], [1, 2.5]]
              as: [across, down]       # in hexes
              at: ["{{ across * w }}", "{{ down * h }}"]
              size: 3.6
              shape: circle
              fill: "{{ sea }}"
              stroke: white
    team:
      repeat: [{side: West, x: 17}, {side: East, x: 179}]
      at: ["{{ each.x }}", 24.5]
      size: [24, 6]
      text: "{{ each.side }}"
      font: Alfa Slab One
      font_size: 14
      align: center
      color: "{{ sea }}"
    key:
      box: [6, 93.5, 100% - 12, 18]
      gap: 5
      row:
        entry:
          repeat:
            - icon: help
              name: Random hexes
              text: Each side shuffles in two wood, two brick, three sheep and three wheat.
            - icon: circle
              name: Shore corners
              text: Your first settlement and your new knights go on these, at your own end.
            - icon: palisade
              name: Barricades
              text: Lay each on the middle hex of its line, pointing at both coasts.
            - icon: summit
              name: The mountain
              text: Put an ore victory point on each ore hex, and the robber between the middle two.
          grow: 1
          gap: 1.2
          column:
            name: {text: ":{{ each.icon }}: {{ each.name }}", font: Alfa Slab One, font_size: 11,
                   color: "{{ sea }}"}
            text: {text: "{{ each.text }}"}
