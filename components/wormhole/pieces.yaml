# A part: a fixed scatter of square stars.
stars:
  elements:
    star:
      shape: path
      view: [100, 100]
      d: >-
        M6 9h2v2h-2zM27 3h1v1h-1zM80 6h2v2h-2zM94 24h1v1h-1zM13 33h1v1h-1zM3 58h2v2h-2zM90 52h2v2h-2z
        M16 84h2v2h-2zM40 96h1v1h-1zM72 92h2v2h-2zM95 80h1v1h-1zM57 2h1v1h-1zM4 95h1v1h-1z

# The same formation on both grids, and the counters that it takes.
formation:
  orientation: landscape
  elements:
    band: {shape: rect, box: [0, 0, 100%, 12], fill: "{{ space }}"}
    name: {text: "{{ name | upper }}", box: [4, 3.5, 58, 6.5], font: Orbitron, bold: true, font_size: 13,
           valign: middle, color: white}
    wave: {text: "WAVE {{ 'I' * wave }}", box: [62, 3.5, 100% - 66, 6.5], font: Orbitron, bold: true,
           font_size: 9, align: right, valign: middle, color: "{{ neon }}"}
    plan:
      repeat:
        - {tiling: square, cells: "{{ squares }}", box: [4, 14.2, 37, 38]}
        - {tiling: hex, cells: "{{ hexes }}", box: [43.5, 14.2, 41.5, 38]}
      grid: "{{ each.tiling }}"
      cells: "{{ each.cells }}"
      box: "{{ each.box }}"
      stroke: "#b8b2d0"
      stroke_width: 0.2
      fill: "{{ space if cell.value == '@' else 'white' }}"
      cell:
        wormhole: {icon: wormhole, if: cell.value == '@', size: 6.4, color: "{{ neon }}"}
        invader: {icon: "{{ fleet[cell.value].icon }}", if: cell.value and cell.value != '@', size: 5.9,
                  color: "{{ fleet[cell.value].color }}"}
    muster:
      box: [4, 54, 100% - 8, 5.8]
      justify: center
      gap: 4
      row:
        kind: {text: ":{{ fleet[each].icon }}: ×{{ roster.count(each) }}", repeat: roster | unique,
               font_size: 12, bold: true, valign: middle, wrap: false, color: "{{ fleet[each].color }}"}

# Piles must not mix, so each wave and each kind of upgrade has its own back.
formation-back:
  let:
    leaders: {1: D, 2: B, 3: M}        # the invader that stands for each wave
    leader: ":{{ fleet[leaders[wave]].icon }}: "
  color: "{{ space }}"
  elements:
    ground: {shape: rect, fill: "{{ space | tint(0.9) }}"}
    raiders: {text: "{{ leader * wave }}", box: [4, 5, 100% - 8, 11], font_size: 26, align: center}
    wormhole: {icon: wormhole, at: [50%, 42], size: 46}
    band: {shape: rect, box: [0, 69, 100%, 100% - 69], fill: "{{ space }}"}
    wave: {text: "WAVE {{ 'I' * wave }}", box: [4, 72, 100% - 8, 12], font: Orbitron, bold: true,
           font_size: 24, align: center, color: "{{ neon }}"}

upgrade:
  let: {accent: "{{ systems[kind] }}"}
  color: "{{ accent }}"
  elements:
    band: {shape: path, view: [32, 8], box: [0, 0, 100%, 17], fill: "{{ accent }}",
           d: M0 0H32V7H12V7.5H11V8H0Z}
    kind: {icon: "{{ kind }}", box: [4, 4, 9, 9], color: white}
    name: {text: "{{ name | upper }}", box: [15.5, 3.5, 100% - 19.5, 10], font: Orbitron, bold: true,
           font_size: 11, line_height: 1.1, valign: middle, color: white}
    body:
      box: [4.5, 20, 100% - 9, 100% - 25.5]
      gap: 2.4
      column:
        screen:
          fill: "{{ accent | tint(0.9) }}"
          group:
            stars: {use: stars, size: 96%, color: "{{ accent | tint(0.5) }}"}
            emblem: {icon: "{{ icon }}", size: 74%}
        effect: {text: "{{ effect | upper }}", font: Orbitron, bold: true, font_size: 10, align: center}
        text: {text: "{{ text }}", font_size: 9.5, align: center, color: "#222222"}

upgrade-back:
  extends: formation-back
  elements:
    ground: {fill: white}
    raiders: {text: UPGRADE, font: Orbitron, font_size: 14, letter_spacing: 0.2, color: "{{ systems[kind] }}"}
    wormhole: {icon: "{{ kind }}", size: 38, color: "{{ systems[kind] }}"}
    band: {fill: "{{ systems[kind] }}"}
    wave: {text: "{{ kind | upper }}", color: white}

pilot:
  let: {accent: "{{ pilots[seat].color }}"}
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15], fill: "{{ accent }}"}
    name: {text: ":ship: {{ pilots[seat].name | upper }}", box: [4, 3.5, 44, 9], font: Orbitron, bold: true,
           font_size: 17, valign: middle, color: white}
    seat: {text: "{{ seat }}", at: [100% - 8.5, 8], size: 8.5, font: Chakra Petch, bold: true, font_size: 18,
           align: center, fill: white, color: "{{ accent }}"}
    stats:
      use: stat-strip
      box: [4, 17.5, 100% - 8, 11]
      with:
        accent: "{{ accent }}"
        stats:
          - {icon: shield, value: "{{ ship.strength }}", label: STRENGTH}
          - {icon: weapon, value: "{{ ship.range }}", label: RANGE}
          - {icon: engine, value: "{{ ship.speed }}", label: SPEED}
    turn:
      box: [4, 31, 100% - 8, 31]
      font_size: 9
      paragraph_gap: 0.45
      text:
        - >-
          **1. Fly.** Take one shot as you move, along a clear line. Roll above the invader's strength to
          take it.
        - >-
          **2. Wake.** Roll both dice. Those types of invader move, then attack the ship of the player on
          your left.
        - "**Hit?** Lose a life and your upgrades."
    lives:
      box: [4, 64, 100% - 8, 18]
      grid: square
      rows: 1
      columns: "{{ ship.lives }}"
      gap: 1
      fill: "{{ accent | tint(0.92) }}"
      cell:
        life: {icon: life, size: 50%, color: "{{ accent | tint(0.65) }}"}

pilot-back:
  extends: formation-back
  color: "{{ pilots[seat].color }}"
  elements:
    ground: {fill: white}
    raiders: {text: PILOT, font: Orbitron, font_size: 14, letter_spacing: 0.2}
    wormhole: {icon: ship, size: 40}
    band: {fill: "{{ pilots[seat].color }}"}
    wave: {text: "{{ pilots[seat].name | upper }}", color: white}

# Whoever holds it runs the end of the round, so the steps are printed on it.
start-marker:
  elements:
    band: {shape: rect, box: [0, 0, 34, 100%], fill: "{{ space }}"}
    badge:
      box: [3, 4, 28, 100% - 8]
      gap: 1.5
      color: "{{ neon }}"
      column:
        ship: {icon: ship}
        title: {text: START PLAYER, font: Orbitron, bold: true, font_size: 13, align: center}
    steps:
      box: [38, 3.5, 100% - 42, 100% - 7]
      justify: between
      column:
        title: {text: END OF A ROUND, font: Orbitron, bold: true, font_size: 11, color: "{{ space }}"}
        list:
          paragraph_gap: 0.3
          bullets: true
          text:
            - 1. Pass this marker to the left.
            - 2. Its new holder wakes the invaders, with no quarry.
            - >-
              3. Last round? End the wave instead. Otherwise, with {{ stragglers }} or fewer invaders left,
              all bank, and set out a new formation.
            - 4. Move the round marker on. Hit ships with a life left launch.
        bank: {text: "*To bank, score your trophies, less 2 for each landing on your edge.*", font_size: 8.5}

invader:
  color: "{{ kind.color }}"
  elements:
    ground: {shape: rect, fill: "{{ kind.color | tint(0.92) }}"}
    sprite: {icon: "{{ kind.icon }}", box: [1.6, 1.6, 9.4, 9.4]}
    plate: {shape: rect, box: [0, 11.8, 100%, 5.2], fill: "{{ kind.color }}"}
    name: {text: "{{ kind.short | default(type) | capitalize }}",
           box: [1.5, 12.4, 14, 2.9], font_size: 7, bold: true, align: center, wrap: false, color: white}
    strength: {text: "{{ strength }}", box: [11.1, 3, 4.4, 6.5], font: Fira Sans Black, font_size: 17,
               align: center, color: "#222222"}

# Pale all over, so that the points do not show through and a back may print a little off.
invader-back:
  elements:
    ground: {shape: rect, fill: "{{ neon | tint(0.7) }}"}
    points: {text: "{{ points }}", box: [2, 2, 13, 7], font: Chakra Petch, bold: true, font_size: 19,
             align: center, color: "{{ space }}"}
    unit: {text: points, if: not upgrade, box: [2, 9.5, 13, 4], font_size: 8, align: center,
           color: "{{ space }}"}
    upgrade: {icon: "{{ upgrade }}", if: upgrade, at: [50%, 12], size: 6, color: "{{ systems[upgrade] }}"}

ship:
  color: white
  elements:
    ground: {shape: rect, fill: "{{ pilots[seat].color }}"}
    sprite: {icon: ship, box: [5.5, 2.5, 10, 9.5]}
    seat: {text: "{{ seat }}", box: [1.9, 1.7, 5, 4.5], font: Chakra Petch, bold: true, font_size: 12.5}

asteroid:
  elements:
    ground: {shape: piece, fill: "#e4ddd2"}
    rock: {icon: asteroid, size: 78%, rotate: "{{ 90 * piece.copy }}", color: "#6d6257"}

life:
  elements:
    ground: {shape: rect, fill: "#fde6ee"}
    heart: {icon: life, at: [50%, 7.3], size: 11, color: "#d81b60"}
