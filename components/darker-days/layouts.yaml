# A scene seen through a pointed window, which takes the room that the rules leave.
dark-card:
  let:
    accent: "{{ families[family].color }}"
    terse: "{{ text | length < 90 }}"
  color: "{{ night }}"
  elements:
    pennant: {shape: polygon, box: [4, 0, 9, 18], view: [2, 6],
              points: [[0, 0], [2, 0], [2, 6], [1, 5], [0, 6]], fill: "{{ accent }}"}
    emblem: {icon: "{{ families[family].icon }}", at: [8.5, 8.5], size: 6.8, color: white}
    title: {text: "{{ name }}", box: [15, 3.6, 100% - 19, 10.4], font: Cinzel, bold: true, font_size: 14,
            line_height: 1, valign: middle}
    body:
      box: [4.5, 15, 100% - 9, 100% - 20]
      gap: 1.8
      column:
        window:
          min: 43
          group:
            sky: &arch {shape: path, view: [90, 70], d: M0 70V34Q0 9 45 0Q90 9 90 34V70Z,
                        fill: "{{ accent | tint(0.87) }}"}
            moon: {shape: circle, at: [50%, 47%], size: 76%, fill: white}
            crows: {icon: crows, if: terse, at: [50%, 19%], size: [22, 8], color: "{{ accent }}"}
            scene: {icon: "scene {{ name }}", box: [0, 100% - 36.33, 100%, 36.33], color: "{{ accent }}"}
            frame: {<<: *arch, fill: none, stroke: "{{ night }}", stroke_width: 0.5}
        timing: {text: "{{ family }} · {{ timing }}", font_size: 8, bold: true, align: center,
                 color: "{{ accent }}"}
        rules: {text: "{{ text }}", font_size: "{{ 11 if terse else 9.5 }}", min_font_size: 8, align: center,
                line_height: 1.15, balance: true}

dark-back:
  color: "{{ night }}"
  elements:
    sky: {shape: rect, fill: "{{ dusk }}"}
    eclipse: {icon: eclipse, at: [50%, 27], size: 44}
    title: {text: "Darker\nDays", box: [5, 50, 100% - 10, 16], font: Cinzel, bold: true, font_size: 22,
            line_height: 0.95, align: center}
    skyline: {icon: skyline, box: [0, 100% - 23, 100%, 21.17]}
    earth: {shape: rect, box: [0, 100% - 3, 100%, 3]}

seven-reference:
  extends: reference-card
  let:
    title: When you roll a 7
    accent: "{{ night }}"
    title_font: Cinzel
    steps:
      - "**Empty the loot.** Keep it apart from your hand for now."
      - "**Discard.** Anyone with over 7 resources puts half of them in the loot."
      - "**Pocket** the old loot. Any famine ends."
      - "**Move the robber** and steal as usual."
      - "**Move the coin** one spot, and do what it says."

card-reference:
  extends: seven-reference
  let:
    title: Dark cards
    steps: []
    text: |
      **Buy** one for the three resources in the board’s price slots.
      **Play** one a turn, as well as an ordinary development card, but not in the turn you got it.
      **Last place** counts only the points on the table.
    rows: "{{ families }}"
    header: [Family, Cards]
  elements:
    body:
      column:
        table:
          columns:
            - ":{{ families[row].icon }}: {{ row }}"
            - "{{ count(dark_development, family=row) }}"

# The glory track runs round the loot, and the price slots each hold a resource card.
dark-board:
  let:
    start: {name: Start, draw: 0, icon: eclipse, text: Each 7 moves the coin one spot along the glory track.}
    numerals: [I, II, III]
  color: "{{ night }}"
  elements:
    sky: {shape: rect, box: [0, 0, 100%, 23], fill: "{{ dusk }}"}
    skyline: {icon: skyline, repeat: [0, 148], box: ["{{ each }}", 7, 48, 16]}
    horizon: {shape: rect, box: [0, 22, 100%, 1.2]}
    title: {text: "{{ game.title }}", box: [48, 4, 100, 16], font: Cinzel, bold: true, font_size: 36,
            align: center}
    glory:
      track: loop
      box: [4, 24, 188, 150]
      spaces: "{{ [start] + glory }}"
      columns: 4
      cell_size: 42
      numbers: false
      link: "{{ gold }}"
      link_width: 6
      fill: "{{ dusk if cell.value.draw else 'white' }}"
      stroke: "{{ night }}"
      stroke_width: 0.5
      radius: 3
      cell:
        spot: {use: glory-spot, with: {spot: "{{ cell.value }}", number: "{{ cell.index - 1 }}"}}
        onward:
          rotate: "{{ cell.heading if not cell.last else -90 }}"
          group:
            arrow: {shape: polygon, box: [100%, 50% - 3, 3.4, 6], points: [[0, 0], [3.4, 3], [0, 6]]}
    loot:
      at: [50%, 99]
      size: [88, 54]
      padding: 3.5
      gap: 1.5
      radius: 3
      stroke: "{{ night }}"
      dash: [2, 1.2]
      column:
        chest: {icon: loot-chest}
        name: {text: The Robber’s Loot, font: Cinzel, bold: true, font_size: 15, align: center}
        rule: {text: Discards on a 7 go here. The next 7 takes them all., align: center}
    heading: {text: The price of a dark card, box: [5, 172.5, 100% - 10, 7], font: Cinzel, bold: true,
              font_size: 15, align: center}
    price:
      box: [8, 181, 100% - 16, 79]
      gap: 6
      row:
        slot:
          repeat: price_slots
          grow: 1
          group:
            arch: {shape: path, view: [90, 70], d: M0 70V22Q0 6 45 0Q90 6 90 22V70Z,
                   fill: "{{ gold | tint(0.88) }}", stroke: "{{ night }}", stroke_width: 0.5}
            hex: {shape: hex, at: [50%, 32], size: [36.4, 42], fill: white, stroke: "{{ gold }}",
                  stroke_width: 1.2}
            numeral: {text: "{{ numerals[loop.index0] }}", at: [50%, 32], size: 28, font: Cinzel, bold: true,
                      font_size: 36, align: center}
            rule: {text: "Lay a resource card here to match the **{{ each | lower }}** hex placed.",
                   box: [6, 57, 100% - 12, 17], font_size: 11, align: center, balance: true}

glory-spot:
  let: {spot: {}, number: 0}
  elements:
    number: {text: "{{ number }}", if: number, box: [2, 2, 7, 7], bold: true, font_size: 12, align: center,
             fill: "{{ night }}", radius: 50%, color: white}
    body:
      inset: [3, 2.5]
      gap: 1
      column:
        icon: {icon: "{{ spot.icon }}", if: not spot.draw,
               color: "{{ families.Strike.color if number else night }}"}
        cards:
          if: spot.draw
          group:
            card:
              repeat: spot.draw
              let: {lean: "{{ 2 * loop.index - loop.length - 1 }}"}
              at: ["50% + {{ 5 * lean }}", 50%]
              size: [14, 20]
              rotate: "{{ 10 * lean }}"
              fill: white
              stroke: "{{ night }}"
              radius: 1.2
              padding: 1
              icon: eclipse
        name: {text: "{{ spot.name }}", font: Cinzel, bold: true, font_size: 12, align: center}
        rule:
          let: {reward: "Draw **{{ spot.draw }}** dark {{ 'card' if spot.draw == 1 else 'cards' }}."}
          text: "{{ reward if spot.draw else spot.text }}"
          font_size: 9
          min_font_size: 8
          line_height: 1.1
          align: center
          balance: true

market-chip:
  color: "{{ night }}"
  elements:
    ground: {shape: piece, fill: "{{ gold | tint(0.7) }}"}
    rays: {shape: star, sides: 32, inner: 0.92, size: 52, fill: white}
    name: {text: Largest Market, size: 45, curve: top, font: Cinzel, bold: true, font_size: 15}
    stall: {icon: scene-market, at: [50%, 23.5], size: [30, 20], color: "{{ families.Fortune.color }}"}
    rule: {text: "**1 victory point**\nTrade one resource\nat **2:1**", at: [50%, 41], size: [34, 12],
           font_size: 9, line_height: 1.1, align: center}

coin:
  elements:
    ground: {shape: piece, fill: "{{ night }}"}
    eclipse: {icon: eclipse, size: 88%}

famine-marker:
  color: "{{ night }}"
  elements:
    ground: {shape: rect, fill: "{{ dusk }}"}
    die: {icon: "dice-{{ roll }}", box: [2, 2, 7, 7]}
    crop: {icon: "{{ icon }}", at: [17, 12], size: 11}
    ban: {shape: circle, at: [17, 12], size: 16, stroke: "{{ families.Strike.color }}", stroke_width: 1}
    name: {text: "No {{ resource }}", box: [2, 21.2, 24, 4.5], font: Cinzel, bold: true, font_size: 10,
           align: center}
