# A part: a strip of chequered flag, two squares deep.
chequer:
  let: {squares: 16}
  elements:
    squares: {shape: path, view: ["{{ squares }}", 2], fill: "{{ navy }}",
              d: "{% for x in range(squares) %}M{{ x }} {{ x % 2 }}h1v1h-1z{% endfor %}"}

item:
  let: {accent: "{{ kinds[kind].color }}"}
  color: "{{ navy }}"
  elements:
    band: {shape: polygon, points: [[0, 0], [100%, 0], [100%, 14], [0, 19]], fill: "{{ accent }}"}
    name: {text: "{{ name }}", box: [4.5, 4, 100% - 9, 9], font: Bungee, font_size: 19, wrap: false,
           valign: middle, color: "{{ accent | readable }}"}
    burst: {shape: star, sides: 14, inner: 0.78, at: [50%, 41], size: 46, fill: "{{ accent | tint(0.8) }}"}
    art: {icon: "{{ icon }}", at: [50%, 41], size: 37}
    kind: {text: ":{{ kinds[kind].icon }}: {{ kind }}", box: [4.5, 62.5, 24, 4.5], font: Bungee,
           font_size: 10, valign: middle}
    range:
      text: "{% if reach is number %}Range {{ reach }}{% else %}Any range{% endif %}"
      if: reach
      box: [100% - 29.5, 62.2, 25, 5]
      font: Bungee
      font_size: 9
      align: center
      fill: "{{ navy }}"
      radius: 50%
      color: white
    rules:
      box: [4.5, 68.3, 100% - 9, 17]
      gap: 1
      column:
        when: {text: "{{ kinds[kind].when }}.", font_size: 8, italic: true}
        text: {text: "{{ text }}", font_size: 10, min_font_size: 9, line_height: 1.12, same_size: true}

# Nothing touches the cut, so a slip of the scissors cannot mark a card.
item-back:
  font: Bungee
  elements:
    ground: {shape: rect, inset: 4, fill: "#fff4c7"}
    flag: {use: chequer, repeat: [4, 100% - 11], box: [4, "{{ each }}", 100% - 8, 7]}
    burst: {shape: star, sides: 14, inner: 0.78, at: [50%, 36], size: 46, fill: white}
    box: {icon: item-box, at: [50%, 36], size: 31}
    title: {text: Yut, box: [6, 58, 100% - 12, 12], font_size: 34, align: center, color: "{{ red }}",
            outline: {color: white, width: 0.7}, shadow: {color: "{{ navy }}", offset: [0.6, 0.6]}}
    subtitle: {text: Kart racing, box: [6, 69.5, 100% - 12, 5], font_size: 12, align: center,
               color: "{{ navy }}"}

# A part: what each fall of the sticks is worth, with its exact odds.
throw-table:
  let: {text_size: 9}
  font: Fira Sans
  color: "{{ navy }}"
  elements:
    rows:
      gap: 1
      column:
        throw:
          repeat: throws
          grow: 1
          fill: "#fff4c7"
          radius: 1.5
          group:
            stick: {icon: "{{ 'stick-flat' if n <= each.flat else 'stick-round' }}", repeat: 4, as: n,
                    box: ["{{ 7 * n - 5 }}%", 10%, 6.5%, 80%]}
            name: {text: "{{ each.name }}", box: [34%, 8%, 44%, 50%], font: Bungee,
                   font_size: "{{ text_size * 1.4 }}", valign: middle}
            note: {text: "**Move {{ each.steps }}**{{ ', throw again' if each.again }}",
                   box: [34%, 58%, 64%, 34%], font_size: "{{ text_size }}", valign: middle}
            odds: {text: "{{ round(16 * dice([0, 1], times=4).exactly(each.flat)) }} in 16",
                   box: [72%, 8%, 25%, 50%], font_size: "{{ text_size }}", align: right, valign: middle}

turn-aid:
  extends: reference-card
  let:
    title: Your turn
    accent: "{{ navy }}"
    title_font: Bungee
    icon: flag-checkered
    steps:
      - "**Throw** the sticks. After a Yut or a Mo, throw again."
      - "**Drive** one kart or convoy for each throw, in any order."
    text: |
      **End a move on…**
      **Your own kart:** form a convoy.
      **A rival:** bump it back to the pits, and throw again.
      **:item-box: An item box:** draw a card.
      **:arrow-bottom-right-thick: A fork:** leave by the shortcut.
    note: >-
      Play {{ limits.used }} item a turn, and hold {{ limits.held }} at most. Shields are free to play. No
      bumps, attacks or traps in the safe zone.

throw-aid:
  extends: turn-aid
  let: {title: Throws, icon: speedometer}
  elements:
    body: false
    throws: {use: throw-table, box: [4, 15.5, 100% - 8, 100% - 20], with: {text_size: 8.5}}

# A tent with the kart on each slope. Tents nest, which is how a convoy stacks.
kart:
  let: {side: "{{ teams[seat - 1] }}"}
  mark: {box: [1.6, 50% + 1.2, 7, 2.4]}
  assembly: Fold each along its dashed line with the pictures outwards, and stand it like a tent.
  elements:
    slope:
      repeat: [kart, kart-left]        # mirrored, so that both slopes point the same way
      rotate: "{{ 180 * loop.index0 }}"
      group:
        ground: {shape: rect, box: [0, 50%, 100%, 50%], fill: "{{ side.color | tint(0.85) }}"}
        kart: {icon: "{{ each }}", box: [1.5, 50% + 3, 29, 19], color: "{{ side.color }}"}
        emblem: {icon: "{{ side.emblem }}", at: [50%, 50% + 16.6], size: 4.6,
                 color: "{{ side.color | readable }}"}
        badge: {icon: "{{ side.emblem }}", at: ["{{ 26 if loop.first else 6 }}", 50% + 7], size: 7,
                color: "{{ side.color | deepen }}"}
    ridge: {shape: line, box: [0, 50%, 100%, 0], stroke: "#555555", stroke_width: 0.2, dash: [1.2, 0.8]}

trap-marker:
  let: {side: "{{ teams[seat - 1] }}"}
  mark: {box: [100% - 8.5, 1.6, 7, 2.4]}
  elements:
    corner: {shape: polygon, points: [[0, 0], [15, 0], [0, 15]], fill: "{{ side.color }}"}
    emblem: {icon: "{{ side.emblem }}", box: [1.4, 1.4, 6, 6], color: "{{ side.color | readable }}"}
    trap: {icon: "{{ icon }}", box: [6, 6, 16.5, 16.5]}

# Four panels. The outer two fold in behind, so the finished stick is four layers thick.
stick:
  assembly: >-
    Fold both white flaps in behind, then fold along the middle with the colours outwards, and glue or tape it
    shut.
  elements:
    flat: {shape: rect, box: [25%, 0, 25%, 100%], fill: "#fff6dc"}
    word: {text: Flat, at: [37.5%, 50%], size: [50, 9], rotate: 90, font: Bungee, font_size: 20,
           align: center, color: "#8a5226"}
    round: {shape: rect, box: [50%, 0, 25%, 100%], fill: "#8a5226"}
    cross: {icon: close-thick, repeat: 3, at: [62.5%, "{{ 25 * each }}%"], size: 14, color: white}
    flap: {text: Fold in behind, repeat: [12.5, 87.5], at: ["{{ each }}%", 50%], size: [50, 5], rotate: 90,
           font_size: 8, align: center, color: "#666666"}
    crease: {shape: line, repeat: [25, 50, 75], points: [["{{ each }}%", 0], ["{{ each }}%", 100%]],
             stroke: "#555555", stroke_width: 0.2, dash: [1.2, 0.8]}

circuit:
  font: Bungee
  color: "{{ navy }}"
  elements:
    track:
      box: [24, 24, 214, 214]
      group:
        grass: {shape: rect, fill: "#eaf6e2"}
        kerb: {shape: rect, stroke: "{{ red }}", stroke_width: 23, dash: [5, 5], radius: 12}
        road: {shape: path, d: "M0 0H30V30H0Z M0 0L30 30 M30 0L0 30", view: [30, 30], stroke: "#d5dae3",
               stroke_width: 19, rounded: true}
        safe: {shape: line, points: [[100%, 0], [100%, 88%]], stroke: "#a9e0bd", stroke_width: 19}
        arrow:                         # halfway between each station and the next
          repeat: roads
          as: road
          group:
            arrow:
              repeat: zip(road, road[1:])
              as: [start, end]
              let:
                x1: "{{ stations[start] | first }}"
                y1: "{{ stations[start] | last }}"
                x2: "{{ stations[end] | first }}"
                y2: "{{ stations[end] | last }}"
              if: end != 1             # the finish line is there instead
              icon: arrow-right-thick
              at: ["{{ (x1 + x2) / 0.6 }}%", "{{ (y1 + y2) / 0.6 }}%"]
              size: 8.5
              rotate: "{{ atan2(y2 - y1, x2 - x1) }}"
        line: {use: chequer, at: [100%, 90%], size: [23, 5.75], fill: white, with: {squares: 8}}
        stations:
          network: "{{ stations }}"
          view: [30, 30]
          cell_size: 32
          cell_shape: circle
          fill: "{{ '#e2f6e9' if cell.name in safe else 'white' }}"
          stroke: "{{ '#168055' if cell.name in safe else navy }}"
          stroke_width: 0.9
          cell:
            box: {icon: item-box, if: cell.name in boxes, at: [50%, 62%], size: 17}
            fork: {icon: arrow-right-bold, if: cell.name in forks, at: [50%, 62%], size: 21,
                   rotate: "{{ forks.get(cell.name, 0) }}", color: "{{ red }}"}
            flag: {icon: flag-checkered, if: cell.name == 20, at: [50%, 62%], size: 20}
            name:
              let: {marked: "{{ cell.name in boxes or cell.name in forks or cell.name == 20 }}"}
              text: "{{ cell.name }}"
              at: [50%, "{{ 21 if marked else 50 }}%"]
              size: [22, 10]
              font_size: "{{ 14 if marked else 26 }}"
              align: center
        zone: {text: ":shield-check: Safe zone\n1 to 5", at: [86%, 50%], size: [70, 14], rotate: -90,
               font_size: 17, align: center, color: "#168055"}
        title: {text: Yut, at: [50%, 14%], size: [80, 24], font_size: 66, align: center, color: "{{ red }}",
                outline: {color: white, width: 1.3}, shadow: {color: "{{ navy }}", offset: [1.2, 1.2]}}
        subtitle: {text: Kart racing, at: [50%, 22.5%], size: [60, 8], font_size: 18, align: center}
        banana: {icon: banana, at: [19%, 50%], size: 30, rotate: -10}
        racer: {icon: kart, at: [50%, 81%], size: [52, 34], color: "#1f6fd0"}
    side:
      box: [262, 7, 103, 248]
      gap: 4
      column:
        throws: {use: throw-table, height: 88, with: {text_size: 12}}
        pits:
          repeat:
            - {title: Finished, icon: trophy, note: Drive past station 20 to finish.}
            - {title: Pits, icon: wrench, note: A kart’s first step is onto station 1.}
          stroke: "{{ navy }}"
          stroke_width: 0.6
          grow: 1
          group:
            flag: {use: chequer, if: loop.first, box: [0, 100% - 8, 100%, 8], with: {squares: 26}}
            kerb: {shape: line, if: loop.last, box: [0, 100% - 2, 100%, 0], stroke: "{{ red }}",
                   stroke_width: 4, dash: [4.9, 4.9]}
            mark: {icon: "{{ each.icon }}", at: [50%, 56%], size: 40, color: "#e6e9ef"}
            title: {text: "{{ each.title }}", box: [4, 3, 95, 9], font_size: 22}
            note: {text: "{{ each.note }}", box: [4, 12, 95, 5], font: Fira Sans, font_size: 11}
