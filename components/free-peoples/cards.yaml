# Cards and counters. Shadow seats print white on their colour, and Free seats print their colour on a tint.

# What the faces of all cards share: the seat's name along the bottom.
seat-face:
  let:
    realm: "{{ realms[player] }}"
    hue: "{{ realm.color }}"
    ground: "{{ hue if realm.side == 'Shadow' else hue | tint(0.78) }}"
    figure: "{{ 'white' if realm.side == 'Shadow' else hue | shade(0.3) }}"
  font: Crimson Text
  color: "{{ ink }}"
  elements:
    foot: {shape: polygon, box: [0, 100% - 11, 100%, 11], view: [10, 11], fill: "{{ ground }}",
           points: [[0, 2], [4.4, 2], [5, 0], [5.6, 2], [10, 2], [10, 11], [0, 11]]}
    player: {text: ":{{ realm.icon }}: {{ player }}", box: [3, 100% - 8, 100% - 6, 4.6], font: Marcellus,
             font_size: 10.5, align: center, color: "{{ figure }}"}

# A part: an emblem in a pointed arch, which grows into the room that the text leaves.
arch:
  elements:
    arch: {shape: path, view: [40, 20], d: "M0,20V12C0,5 13,5 20,0C27,5 40,5 40,12V20Z",
           fill: "{{ hue | tint(0.9) }}", stroke: "{{ hue | tint(0.5) }}"}
    icon: {icon: "{{ icon }}", box: [0, 17%, 100%, 77%], color: "{{ hue }}"}

# A part: a coin that shows `value`.
coin:
  let: {value: 1}
  elements:
    disc: {text: "{{ value }}", fill: "{{ coin }}", stroke: "{{ coin | shade(0.4) }}", stroke_width: 0.4,
           radius: 50%, font: Fira Sans Medium, align: center, color: "{{ ink }}"}

order:
  extends: seat-face
  let: &deck {deck: Movement, sign: "{{ decks[deck].icon }}", accent: "{{ decks[deck].color }}"}
  elements:
    price: {use: coin, box: [3.2, 3.2, 9, 9], font_size: 15, with: {value: "{{ price }}"}}
    name: {text: "{{ name }}", box: [13.8, 3.2, 100% - 17, 9], font: Marcellus, font_size: 11.5,
           min_font_size: 9, line_height: 1, valign: middle, symbols: false}
    body:
      box: [3.5, 13, 100% - 7, 100% - 24.5]
      gap: 1.1
      column:
        emblem: {use: arch, min: 13}
        deck: {text: ":{{ sign }}: {{ deck | upper }}", font: Marcellus, font_size: 7, letter_spacing: 0.1,
               align: center, color: "{{ accent }}"}
        text: {text: "{{ text }}", font_size: 10, min_font_size: 9, line_height: 1.02, align: center}

order-back:
  let: *deck
  font: Marcellus
  color: "{{ accent }}"
  elements:
    ground: {shape: rect, fill: "{{ accent | tint(0.88) }}"}
    rays: {shape: star, sides: 16, inner: 0.62, at: [50%, 27], size: 43, fill: "{{ accent | tint(0.6) }}"}
    ring: {shape: circle, at: [50%, 27], size: 27, fill: "{{ paper }}", stroke: "{{ accent }}",
           stroke_width: 1.8}
    sign: {icon: "{{ sign }}", at: [50%, 27], size: 17}
    deck: {text: "{{ deck }}", box: [3, 49.5, 100% - 6, 7], font_size: 16, align: center,
           color: "{{ accent | shade }}"}
    game: {text: MIDDLE EARTH, box: [3, 57, 100% - 6, 4], font_size: 7, letter_spacing: 0.16, align: center}

faction:
  extends: seat-face
  elements:
    name: {text: "{{ name }}", box: [3, 3.2, 100% - 6, 6], font: Marcellus, font_size: 14, align: center,
           color: "{{ hue }}"}
    emblem: {use: arch, box: [3.5, 9.8, 100% - 7, 20]}
    stats:
      box: [3.5, 31, 100% - 7, 9]
      row:
        stat:
          repeat:
            - {icon: shoe-print, value: "{{ move }}", label: move}
            - {icon: sword-cross, value: "{{ combat }}", label: combat}
            - {icon: heart, value: "{{ health }}", label: health}
          grow: 1
          column:
            value: {text: ":{{ each.icon }}: {{ each.value }}", font: Fira Sans Medium, font_size: 13,
                    align: center, color: "{{ hue }}"}
            label: {text: "{{ each.label }}", font_size: 8.5, align: center}
    body:
      box: [3.2, 39.6, 100% - 6.4, 15.4]
      justify: evenly
      column:
        muster: {text: "**{{ troops }}:** {{ army }} of {{ supply }} at start\n**Home:** {{ home }}",
                 font_size: 8.5, min_font_size: 8, line_height: 1.05, align: center}
        lore: {text: "{{ lore }}", italic: true, font_size: 8.5, min_font_size: 8, line_height: 1,
               align: center}

seat:
  extends: seat-face
  let: {icon: "{{ realm.icon }}"}
  elements:
    side: {text: "{{ side | upper }}", box: [3, 3.4, 100% - 6, 4.5], font: Marcellus, font_size: 10,
           letter_spacing: 0.12, align: center, color: "{{ hue }}"}
    body:
      box: [3.5, 9, 100% - 7, 100% - 21]
      gap: 1.2
      font_size: 9.5
      column:
        emblem: {use: arch}
        peoples:
          column:
            faction: {text: ":{{ each.icon }}: {{ each.name }}", repeat: "select(factions, player=player)",
                      line_height: 1.05, align: center}
        income: {text: "**Gold {{ income }} · Income {{ income }}**", align: center}

turn-aid:
  font: Crimson Text
  color: "{{ ink }}"
  elements:
    title: {text: ":{{ realms[player].icon }}: {{ player }}", box: [3, 3.2, 100% - 6, 5], font: Marcellus,
            font_size: 11.5, align: center, color: "{{ realms[player].color }}"}
    phases:
      box: [2.6, 9, 100% - 5.2, 100% - 12]
      justify: between
      column:
        phase:
          repeat:
            - >-
              **1 Purchasing.** Turn over {{ offer }} cards; buy or discard each. Sell. Keep up to
              {{ hand_limit }}.
            - "**2 Movement.** Play cards, and march 1 unit free. Move the Nazgul or the Fellowship."
            - >-
              **3 Combat.** Up to 3 rounds; a die hits on combat or less. Walls stop 1 hit a round. The Shadow
              searches.
            - "**4 Reinforcement.** Play cards and take income. Free turn: Corruption up 1."
          text: "{{ each }}"
          font_size: 9
          min_font_size: 8
          line_height: 1
          padding: [0.7, 1]
          fill: "{{ realms[player].color | tint(0.9) }}"

unit:
  let:
    ground: "{{ realms[player].color if side == 'Shadow' else realms[player].color | tint(0.78) }}"
    figure: "{{ 'white' if side == 'Shadow' else realms[player].color | shade(0.3) }}"
  font: Fira Sans Medium
  color: "{{ figure }}"
  elements:
    ground: {shape: rect, fill: "{{ ground }}"}
    name: {text: "{{ short | default(name) }}", box: [1.6, 1.6, 12.8, 2.5], font_size: 6.5, align: center,
           wrap: false}
    icon: {icon: "{{ icon }}", box: [0, 4.3, 100%, 6.6]}
    stats: {text: "{{ move }}·{{ combat }}·{{ health }}", box: [1.6, 11, 12.8, 3.4], font_size: 9.5,
            letter_spacing: 0.08, align: center}

hero:
  extends: unit
  let: {ground: white}
  elements:
    ground: {shape: rect, box: [0, 4.3, 100%, 6.6], fill: "{{ realms[player].color }}"}
    icon: {box: [0, 4.7, 100%, 5.8], color: white}

marker:
  color: "{{ ink }}"
  elements:
    ground: {shape: rect, fill: "{{ coin | tint(0.3) }}"}
    icon: {icon: "{{ icon }}", box: [0, 2, 100%, 9]}
    label: {text: "{{ label }}", box: [1.6, 11.6, 12.8, 2.6], font_size: 6.5, min_font_size: 5.5,
            align: center, wrap: false}

money:
  elements:
    rim: {shape: star, if: value > 1, sides: 12, inner: 0.8, size: 15, fill: "{{ coin | shade(0.35) }}"}
    coin: {use: coin, size: 11, font_size: 16, with: {value: "{{ value }}"}}
