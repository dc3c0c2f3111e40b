# Parts

# Two rows of a chequered flag, as one dashed line each.
chequers:
  let: {shade: "{{ colors.ink }}"}
  elements:
    rows:
      shape: line
      repeat: 2
      points: [["{{ -4 * each }}", "{{ 4 * each - 2 }}"], [100% + 4, "{{ 4 * each - 2 }}"]]
      stroke: "{{ shade }}"
      stroke_width: 4
      dash: [4, 4]

# What each roll of the die does.
die-chart:
  elements:
    faces:
      row:
        face:
          repeat: die
          grow: 1
          color: "{{ colors.teal if each > 0 else colors.red }}"
          column:
            pips: {icon: "dice-{{ loop.index }}"}
            move: {text: "{{ each | signed }}", font: Lilita One, font_size: 13, align: center}

# What each marked space does.
legend:
  let: {points: 9}
  elements:
    lines:
      gap: 1.2
      column:
        line:
          repeat: marked
          as: [name, look]
          grow: 1
          gap: 1.8
          row:
            badge: {icon: "{{ look.icon }}", size: 7.5, padding: 1.2, radius: 50%, fill: "{{ look.color }}",
                    color: "{{ look.color | readable }}"}
            text: {text: "**{{ name | title }}.** {{ look.text }}", grow: 1, font_size: "{{ points }}",
                   valign: middle, line_height: 1.1}

# Cards

changer:
  let: {accent: "{{ kinds[kind].color }}"}
  font: Lilita One
  color: "{{ colors.ink }}"
  elements:
    burst: {shape: star, sides: 14, inner: 0.8, at: [50%, 30.6], size: 35, fill: "{{ accent | tint(0.82) }}"}
    emblem: {icon: "{{ icon }}", at: [50%, 30.6], size: 20, color: "{{ accent }}"}
    awning: {shape: path, box: [0, 0, 100%, 14], view: [48, 14], fill: "{{ accent }}",
             d: M0 0H48V11q-4 4-8 0q-4 4-8 0q-4 4-8 0q-4 4-8 0q-4 4-8 0q-4 4-8 0Z}
    name: {text: "{{ name }}", box: [3.5, 3.4, 100% - 7, 6.6], font_size: 15, align: center, wrap: false,
           color: white}
    text: {text: "{{ text }}", box: [3.5, 48.2, 100% - 7, 10.2], font: Fira Sans, font_size: 9.5,
           min_font_size: 8.5, align: center, line_height: 1.12}
    kind: {text: ":{{ kinds[kind].icon }}: {{ kind | upper }}", box: [3.5, 59.3, 100% - 7, 3.2], font_size: 8,
           letter_spacing: 0.08, align: center, color: "{{ accent }}"}

changer-back:
  font: Lilita One
  elements:
    ground: {shape: rect, fill: "{{ colors.yellow | tint(0.8) }}"}
    rays: {shape: star, sides: 14, inner: 0.3, at: [50%, 26], size: 120,
           fill: "{{ colors.yellow | tint(0.4) }}"}
    disc: {text: "?", at: [50%, 25], size: 28, radius: 50%, fill: "{{ colors.purple }}", stroke: white,
           stroke_width: 1.2, font_size: 60, align: center, color: white}
    title: {text: "GAME\nCHANGER", box: [4, 42.5, 100% - 8, 14], font_size: 20, line_height: 0.92,
            align: center, color: "{{ colors.purple }}", outline: {color: white, width: 0.7}}
    warning: {text: No peeking!, box: [4, 57, 100% - 8, 4], font_size: 9.5, align: center,
              color: "{{ colors.ink }}"}

movement:
  let:
    accent: "{{ colors.red if suit in ['heart', 'diamond'] else colors.ink }}"
    courts: {J: chess-knight, Q: chess-queen, K: chess-king}
    court: "{{ courts.get(rank) }}"
  font: Lilita One
  color: "{{ accent }}"
  elements:
    index: {text: "{{ rank }}\n:cards-{{ suit }}:", box: [3.2, 3.4, 7, 12], font_size: 15, line_height: 1.05,
            align: center}
    court: {icon: "{{ court }}", if: court, box: [100% - 13, 3.6, 10, 10]}
    arrow:
      shape: polygon
      box: [7, 8, 34, 39]
      view: [34, 39]
      radius: 1.5
      fill: "{{ accent | tint(0.86) }}"
      points: [[17, 0], [34, 18], [28.5, 18], [28.5, 39], [5.5, 39], [5.5, 18], [0, 18]]
    move: {text: "{{ move }}", box: [12, 20, 24, 25], font_size: 66, align: center}
    steps: {text: "{{ ':circle:' * move }}", box: [4, 49.5, 100% - 8, 5], font_size: 13, align: center,
            color: "{{ colors.teal }}"}
    hint: {text: "Move {{ move }}, then roll.", box: [4, 56.5, 100% - 8, 4], font: Fira Sans, font_size: 9.5,
           align: center, color: "{{ colors.ink }}"}

movement-back:
  font: Lilita One
  color: "{{ colors.teal }}"
  elements:
    ground: {shape: rect, fill: "{{ colors.teal | tint(0.88) }}"}
    flags: {use: chequers, repeat: [7, 51], box: [0, "{{ each }}", 100%, 8],
            with: {shade: "{{ colors.teal | tint(0.35) }}"}}
    feet: {icon: shoe-print, at: [50%, 27], size: 20}
    title: {text: MOVE, box: [4, 38, 100% - 8, 9], font_size: 24, align: center}

turn-reference:
  extends: reference-card
  let: {title: Your turn, icon: flag-checkered, accent: "{{ colors.teal }}", title_font: Lilita One,
        title_size: 15}
  elements:
    body: false
    aid:
      box: [4.5, 15, 100% - 9, 100% - 22]
      justify: between
      color: "{{ colors.ink }}"
      column:
        either: {text: "**Either** turn over one of your game changers and obey it,", font_size: 9}
        or: {text: "**or** flip a movement card and move, then roll and move again:", font_size: 9}
        die: {use: die-chart, height: 13}
        then: {text: "After the roll, use your space:", font_size: 9}
        legend: {use: legend, height: 26}

# The board

island:
  let:
    centres: "{{ zip(road | map(attribute='x'), road | map(attribute='y')) }}"
  font: Lilita One
  color: "{{ colors.ink }}"
  elements:
    scenery: {image: island.svg}
    title: {text: Game Changer, box: [9, 8, 112, 22], font_size: 50, wrap: false,
            color: "{{ colors.purple }}", outline: {color: white, width: 1.2},
            shadow: {color: "#7445b840", offset: [0.8, 1]}}
    motto: {text: First to the funfair wins!, box: [10, 29, 100, 7], font_size: 17, color: "{{ colors.red }}"}
    signpost:
      box: [10, 42, 106, 56]
      fill: white
      stroke: "{{ colors.purple | tint(0.5) }}"
      stroke_width: 0.8
      radius: 4
      padding: [3.5, 6]
      justify: between
      column:
        first: {text: "Flip a card, then roll…", font_size: 11}
        die: {use: die-chart, height: 13}
        legend: {use: legend, height: 26, font: Fira Sans, with: {points: 12}}
    road:
      shape: line
      repeat:                          # the verge, then the surface
        - {width: 24, tint: 0.35}
        - {width: 22.8, tint: 0.68}
      points: "{{ centres }}"
      smooth: true
      rounded: true
      stroke_width: "{{ each.width }}"
      stroke: "{{ colors.ink | tint(each.tint) }}"
    plain:
      repeat: range(1, len(road) - 1)
      if: each not in marked.draw.at + marked.play.at + marked.steal.at
      text: "{{ each }}"
      at: "{{ centres[each] }}"
      size: 19
      radius: 50%
      fill: white
      font_size: 19
      align: center
    marks:
      repeat: marked
      as: [name, look]
      color: "{{ look.color | readable }}"
      group:
        space:
          repeat: look.at
          at: "{{ centres[each] }}"
          size: 19
          radius: 50%
          fill: "{{ look.color }}"
          stroke: white
          stroke_width: 0.7
          group:
            number: {text: "{{ each }}", at: [50%, 3], size: [8, 3.2], font_size: 8, align: center}
            icon: {icon: "{{ look.icon }}", at: [50%, 8.7], size: 8}
            label: {text: "{{ name | upper }}", at: [50%, 14.6], size: [13, 3.4], font_size: 9, align: center}
    ends:
      repeat:
        - {at: "{{ centres | first }}", label: START, icon: run-fast, color: "{{ colors.teal }}"}
        - {at: "{{ centres | last }}", label: FINISH, icon: flag-checkered, color: "{{ colors.red }}"}
      at: "{{ each.at }}"
      size: 34
      color: white
      group:
        rosette: {shape: star, sides: 18, inner: 0.88, size: 37, fill: "{{ colors.yellow }}"}
        disc: {shape: circle, size: 30, fill: "{{ each.color }}", stroke: white, stroke_width: 0.8}
        icon: {icon: "{{ each.icon }}", at: [50%, 12], size: 13}
        label: {text: "{{ each.label }}", at: [50%, 22.5], size: [26, 7], font_size: 17, align: center}
