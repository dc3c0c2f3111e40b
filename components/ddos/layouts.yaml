# Parts

# A label on one edge of a square card. Use it with `rotate` to reach the other three.
tab:
  let: {label: "", solid: false}
  elements:
    plate:
      shape: polygon
      box: [14, 0, 35.5, 8]
      points: [[0, 0], [35.5, 0], [35.5, 4], [31.5, 8], [4, 8], [0, 4]]
      fill: "{{ accent if solid else accent | tint(0.86) }}"
    label: {text: "{{ label }}", box: [17, 3.1, 29.5, 4.2], font: Chakra Petch, font_size: 10, bold: true,
            align: center, color: "{{ 'white' if solid else accent | shade(0.2) }}"}

# Copper tracks in the four corners, as one path.
corners:
  elements:
    tracks:
      shape: path
      view: [63.5, 63.5]
      d: >-
        M10.5 0V3.5L8 6 M0 10.5H3.5L6 8 M53 0V3.5L55.5 6 M63.5 10.5H60L57.5 8
        M10.5 63.5V60L8 57.5 M0 53H3.5L6 55.5 M53 63.5V60L55.5 57.5 M63.5 53H60L57.5 55.5
        M5.6 7a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0 M55.1 7a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0
        M5.6 56.5a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0 M55.1 56.5a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0-2.8 0
      stroke: "{{ accent | tint(0.55) }}"
      stroke_width: 0.5

# An emblem on a microchip.
chip:
  let: {picture: "{{ icon }}"}
  elements:
    pins: {shape: path, view: [12, 12], d: "M3 0V12M5 0V12M7 0V12M9 0V12M0 3H12M0 5H12M0 7H12M0 9H12",
           stroke: "{{ accent | tint(0.35) }}", stroke_width: 1}
    body: {shape: rect, size: 87%, radius: 1.8, fill: "{{ accent | tint(0.92) }}", stroke: "{{ accent }}",
           stroke_width: 0.6}
    picture: {icon: "{{ picture }}", size: 69%, color: "{{ colors.ink }}"}

# A figure over its name.
stat:
  let: {value: "", label: "", points: 14}
  font: Chakra Petch
  elements:
    value: {text: "{{ value }}", box: [0, 0, 100%, 100% - 2.6], font_size: "{{ points }}", bold: true,
            align: center, wrap: false, color: "{{ colors.ink }}"}
    label: {text: "{{ label }}", box: [0, 100% - 2.6, 100%, 2.6], font_size: 7, bold: true, align: center,
            wrap: false, color: "{{ accent }}"}

# Faces

computer:
  let: {accent: "{{ colors.computer }}", emblem: ""}
  elements:
    corners: {use: corners}
    # A quarter turn clockwise brings the next lower wait to the top. The card's own Speed is the solid tab.
    waits:
      use: tab
      repeat: range(4)
      rotate: "{{ 90 * each }}"
      let:
        own: "{{ each == speed }}"
        wait: "{{ ':timer-sand: ' if own }}WAIT {{ each }}"
      with: {label: "{{ wait if each else 'READY' }}", solid: "{{ own }}"}
    name: {text: "{{ name }}", box: [9.5, 9.4, 44.5, 6], font: Chakra Petch, font_size: 14, bold: true,
           align: center, wrap: false, color: "{{ colors.ink }}"}
    chip: {use: chip, box: [10.5, 16.3, 23, 23]}
    kind:
      text: "{% if crew is defined %}:{{ emblem }}: {% endif %}{{ kind | upper }}"
      box: [34.5, 17.3, 19, 4.4]
      radius: 0.8
      font: Chakra Petch
      font_size: 8
      bold: true
      align: center
      fill: "{{ accent }}"
      color: white
    strength: {use: stat, box: [34, 23.5, 20, 14.5],
               with: {value: ":flash:{{ strength }}", label: Strength, points: 26}}
    stats:
      box: [9.5, 40.8, 44.5, 8.2]
      row:
        speed: {use: stat, with: {value: ":timer-sand:{{ speed }}", label: Speed}}
        cost: {use: stat, with: {value: ":power-plug:{{ cost }}", label: Cost}}
        connections: {use: stat, grow: 1.25, with: {value: ":lan: {{ connections }}", label: Connections}}
    flavor: {text: "{{ flavor }}", box: [9.5, 50.6, 44.5, 3.6], font_size: 8, italic: true, align: center,
             color: "#55646b"}

upgrade:
  let: {accent: "{{ colors.upgrade }}", timed: "{{ duration is number }}"}
  elements:
    corners: {use: corners}
    # Played upright, it shows its full duration, and each quarter turn clockwise takes one off.
    turns:
      use: tab
      repeat: range(duration + 1) if timed else [0]
      let:
        left: "{{ duration - each }}"
        countdown: "{{ left }} {{ 'TURN' if left == 1 else 'TURNS' }}"
        time_left: "{{ countdown if left else 'DISCARD' }}"
      rotate: "{{ -90 * each }}"
      with: {label: "{{ time_left if timed else duration | upper }}", solid: "{{ each == 0 }}"}
    body:
      inset: "{{ [9.6, 9.5] if timed else [9.6, 8, 8, 8] }}"
      gap: 1.6
      font: Chakra Petch
      color: "{{ colors.ink }}"
      column:
        name: {text: "{{ name }}", font_size: 14, bold: true, align: center}
        middle:
          grow: 1
          gap: 1
          row:
            chip: {use: chip, size: "{{ 24 if timed else 26 }}"}
            gist:
              grow: 1
              justify: center
              gap: 3
              column:
                kind: {text: "{{ kind | upper }}", height: 4.4, radius: 0.8, font_size: 8, bold: true,
                       align: center, fill: "{{ accent }}", color: white}
                effect: {text: "{{ effect }}", font_size: 20, bold: true, align: center, wrap: false,
                         symbols: false}
        text: {text: "{{ text }}", height: 11, font: Fira Sans, font_size: 10, min_font_size: 8,
               align: center, line_height: 1.15}

# One back for every square deck: tracks that run into a chip.
board-back:
  let: {accent: "{{ colors.computer }}", label: Computer, emblem: monitor}
  elements:
    ground: {shape: rect, fill: "{{ accent | tint(0.9) }}"}
    tracks:
      shape: path
      repeat: [0, 90, 180, 270]
      rotate: "{{ each }}"
      view: [63.5, 63.5]
      d: >-
        M23.75 16V13L17 6.25V0 M29.1 16V10L25 5.9V0 M34.4 16V10L38.5 5.9V0 M39.75 16V13L46.5 6.25V0
        M0 0L8.8 8.8 M8.3 10a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0
      stroke: "{{ accent | tint(0.5) }}"
      stroke_width: 1
    chip:
      size: 32
      fill: "{{ accent }}"
      radius: 2.5
      padding: 2.4
      gap: 0.6
      font: Chakra Petch
      color: white
      column:
        game: {text: DDoS, font_size: 15, bold: true, align: center}
        emblem: {icon: "{{ emblem }}"}
        label: {text: "{{ label | upper }}", font_size: 8.5, bold: true, align: center, letter_spacing: 0.06}

# Targets are windows on a screen.
window:
  let: {accent: "{{ colors.target }}"}
  font: Chakra Petch
  elements:
    bar: {shape: rect, box: [0, 0, 100%, 13], fill: "{{ accent }}"}
    heading: {text: "{{ name }}", box: [5, 3.6, 62, 7.6], font_size: 17, bold: true, valign: middle,
              color: white}
    level: {text: "TARGET {{ level }}/{{ count(targets) }}", box: [67, 3.6, 23, 7.6], font_size: 10,
            bold: true, align: right, valign: middle, color: white}

target:
  extends: window
  elements:
    sight: {shape: circle, at: [24, 35], size: 33, fill: "{{ accent | tint(0.92) }}", stroke: "{{ accent }}",
            stroke_width: 0.9}
    hairs: {shape: path, at: [24, 35], size: 38, view: [38, 38],
            d: "M19 0V5.5M19 32.5V38M0 19H5.5M32.5 19H38", stroke: "{{ accent }}", stroke_width: 1.2}
    picture: {icon: "{{ icon }}", at: [24, 35], size: 21, color: "{{ colors.ink }}"}
    stats:
      box: [46, 16.5, 44.5, 37]
      gap: 1.4
      column:
        line:
          repeat:
            - {icon: flash, value: "{{ strength }}", label: Strength, help: to take it down}
            - {icon: timer-sand, value: "{{ speed }}", label: Speed, help: cards to flip a turn}
            - {icon: lan, value: "{{ connections }}", label: Connections, help: for defenders' Cost}
          grow: 1
          fill: "{{ accent | tint(0.92) }}"
          radius: 1
          color: "{{ colors.ink }}"
          group:
            value: {text: ":{{ each.icon }}:{{ each.value }}", box: [1, 0, 16.5, 100%], font_size: 20,
                    bold: true, align: center, wrap: false}
            label: {text: "{{ each.label }}", box: [18.5, 1.6, 25, 4], font_size: 10, bold: true,
                    color: "{{ accent }}"}
            help: {text: "{{ each.help }}", box: [18.5, 6, 26, 3.6], font: Fira Sans, font_size: 8,
                   wrap: false}
    flavor: {text: "> {{ flavor }}_", box: [5, 55.6, 85, 4], font_size: 9.5, color: "#55646b"}

target-offline:
  extends: window
  let: {accent: "#55646b"}
  elements:
    picture: {icon: "{{ icon }}", at: [24, 37], size: 32, color: "#c3ccd0"}
    slash: {shape: line, points: [[9, 52], [39, 22]], stroke: "{{ colors.target }}", stroke_width: 2.2,
            rounded: true}
    code: {text: "503", box: [45, 18, 45, 22], font_size: 56, bold: true, align: center,
           color: "{{ colors.target }}"}
    status: {text: "SERVICE UNAVAILABLE\nWorth 1 point", box: [45, 41, 45, 12], font_size: 11, bold: true,
             align: center, line_height: 1.4, color: "{{ colors.ink }}"}

trace:
  let: {accent: "{{ colors.target }}"}
  elements:
    corners: {use: corners}
    passes: {use: tab, repeat: 4, rotate: "{{ -90 * loop.index0 }}",
             with: {label: "PASS {{ each }}", solid: "{{ each == 1 }}"}}
    body:
      inset: 9.8
      gap: 1.2
      color: "{{ colors.ink }}"
      column:
        name: {text: The Trace, font: Chakra Petch, font_size: 14, bold: true, align: center}
        radar: {icon: radar, color: "{{ accent }}"}
        text:
          text: >-
            Turn this card clockwise at each reshuffle of the computers. You have **one pass for each
            player**.
          font_size: 8.5
          align: center
          line_height: 1.15

turn-reference:
  extends: reference-card
  let:
    title: Your turn
    icon: console
    accent: "{{ colors.ink }}"
    title_font: Chakra Petch
    text_size: 8.5
    steps:
      - "**Defend.** Flip the Target's Speed in computers. It keeps those that fit."
      - "**Recover.** Turn your waiting computers one step clockwise."
      - "**Draw** an upgrade (limit {{ hand_limit }})."
      - "**Attack** as often as you like, **or rebuild** round a new Master."
      - "**Count down** upgrades on your network and the Target's."

stat-reference:
  extends: turn-reference
  let:
    title: Attacks
    icon: flash
    text_size: 9.5
    steps:
      - icon: flash
        text: Ready attackers need at least the victim's **Strength**. Defenders fall before the Target can.
      - icon: timer-sand
        text: Each attacker then waits its **Speed**. A capture joins at Wait 1.
      - icon: power-plug
        text: The **Cost** of your other computers must fit within your Master's **Connections**.
  elements:
    body:
      column:
        step:
          row:
            number: {text: ":{{ each.icon }}:", font_size: 13, fill: none, color: "{{ accent }}"}
            text: {text: "{{ each.text }}"}
