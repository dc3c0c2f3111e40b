# What a component with no `layout` gets. The values of the `let` names come from its columns.
automatic:
  let:
    title: ""
    cost: ""
    kind: ""
    text: ""
    flavor: ""
    art: ""
    icon: ""
    details: ""
    stats: []
    accent: "#24527a"
    ornament: rhombus-split
    k: "{{ min(piece.width / 63.5, piece.height / 75) ** 0.8 }}"
    prose: "{{ [text, details, flavor] | join('\\n') }}"
    words: "{{ prose | trim | length }}"
    crowd: "{{ words + 18 * (prose | lines | length) + 25 * (stats | length) }}"
    bare: "{{ not (words or art or icon or stats) }}"
    band: "{{ 3 + (0 if bare and not cost else 11 * k) }}"
    deep: "{{ accent | deepen }}"
  elements:
    band: {shape: rect, box: [0, 0, 100%, "{{ band + 1.5 }}"], fill: "{{ accent }}"}
    head:
      box: [4, 3.2, 100% - 8, "{{ band - 3.2 }}"]
      if: band > 3
      gap: 2
      row:
        cost:
          if: cost != ''
          size: "{{ 9 * k }}"
          group:
            coin: {shape: circle, fill: white, stroke: "{{ deep }}", stroke_width: 0.2}
            cost: {text: "{{ cost }}", inset: 8%, font_size: "{{ 15 * k }}", min_font_size: 4, bold: true,
                   align: center, wrap: false, color: "{{ deep }}"}
        title: {text: "{{ title }}", if: not bare, grow: 1, font_size: "{{ 14 * k }}", bold: true,
                line_height: 1.05, valign: middle, color: "{{ accent | readable }}"}
    body:
      box: [4, "{{ band + 3.5 }}", 100% - 8, "100% - {{ band + 9.5 }}"]
      gap: "{{ 2.2 * k if words < 400 else 1.2 }}"
      justify: "{{ 'center' if bare else 'start' }}"
      column:
        kind: {text: "{{ kind }}", if: kind != '', font_size: "{{ 8.5 * k }}", bold: true,
               letter_spacing: 0.03, color: "{{ deep }}"}
        art: {image: "{{ art }}", if: art, min: "{{ '30%' if crowd < 280 else '12%' }}", fit: contain,
              radius: 1.5}
        emblem:
          if: not art and (icon or crowd < 330)
          min: "{{ '25%' if icon else '14%' }}"
          max: "{{ '42%' if bare else '100%' }}"
          fill: "{{ 'none' if bare else accent | tint(0.91) }}"
          radius: 1.5
          group:
            icon: {icon: "{{ icon or ornament }}", size: "{{ '82%' if icon else '66%' }}",
                   color: "{{ deep if icon else accent | tint(0.4) }}"}
        name: {text: "{{ title }}", if: bare, font_size: "{{ 24 * k }}", bold: true, align: center,
               line_height: 1.1, color: "{{ deep }}"}
        stats:
          repeat: "{{ stats | batch(((stats | length) / 2) | ceil if stats | length > 7 else 7) }}"
          as: line
          height: "{{ 9.5 * k }}"
          gap: 0.8
          row:
            stat:
              repeat: line
              as: [label, value]
              grow: 1
              fill: "{{ accent | tint(0.91) }}"
              radius: 1
              group:
                value: {text: "{{ value }}", box: [3%, 6%, 94%, 46%], font_size: "{{ 12 * k }}",
                        min_font_size: 4, bold: true, align: center, wrap: false, color: "{{ deep }}"}
                label:
                  text: "{{ label }}"
                  box: [3%, 52%, 94%, 45%]
                  font_size: "{{ (7 if line | length < 4 else 5.5) * k }}"
                  min_font_size: 3
                  line_height: 0.95
                  align: center
        text: {text: "{{ text }}", if: text != '', font_size: "{{ (11 if words < 120 else 9.5) * k }}",
               paragraph_gap: 0.25, line_height: "{{ 1.2 if words < 600 else 1.1 }}"}
        details: {text: "{{ details }}", if: details, font_size: "{{ (9.5 if words < 120 else 8.5) * k }}",
                  paragraph_gap: 0.18, line_height: "{{ 1.15 if words < 600 else 1.05 }}"}
        flavor: {text: "{{ flavor }}", if: flavor != '', font_size: "{{ 8 * k }}", italic: true,
                 color: "#555555"}
        mark: {icon: "{{ icon }}", if: icon and art, height: "{{ 7 * k }}", color: "{{ deep }}"}

# The same for counters, and for round and hexagonal pieces.
automatic-token:
  extends: automatic
  let:
    k: "{{ min(piece.width, piece.height) / 20 }}"
    pad: >-
      {{ (3.2 if min(piece.width, piece.height) >= 40 else 1.7) + (0 if piece.shape == 'rect' else 2.3 * k) }}
  elements:
    band: {shape: piece, box: [0, 0, 100%, 100%], fill: "{{ accent | tint(0.86) }}"}
    head: false
    body: false
    face:
      inset: "{{ pad }}"
      gap: "{{ 0.5 * k }}"
      justify: center
      color: "{{ accent | deepen(6) }}"
      column:
        art: {image: "{{ art }}", if: art, fit: contain, min: 30%}
        icon: {icon: "{{ icon }}", if: icon and not art, min: 30%}
        title:
          text: "{{ title }}"
          if: title != ''
          font_size: "{{ (20 if bare and title | length < 4 else 9) * k ** 0.7 }}"
          min_font_size: 5
          bold: true
          align: center
          line_height: 1
        figures:
          text: >-
            {{ ([cost] if cost != '' else []) | join }}{{ ' · ' if cost != ''
            and stats }}{% for label, value in stats %}{{ label ~ ' ' if stats | length > 1
            or cost != '' }}**{{ value }}**{{ ' · ' if not loop.last }}{% endfor %}
          if: stats or cost != ''
          font_size: "{{ (12 if stats | length + (cost != '') == 1 else 7) * k ** 0.7 }}"
          min_font_size: 5
          align: center
        text:
          text: "{{ [kind, text, details, flavor] }}"
          if: words or kind != ''
          font_size: "{{ 6 * k ** 0.5 }}"
          min_font_size: 5
          align: center
          line_height: 1.05
          color: "#1a1a1a"

# A finished picture that is the whole face.
picture:
  let:
    image: "{{ item.image }}"
    image_bleed: 0
    turn: 0
  elements:
    picture:
      image: "{{ image }}"
      size:
        - "{{ (piece.height if turn else piece.width) + 2 * image_bleed }}"
        - "{{ (piece.width if turn else piece.height) + 2 * image_bleed }}"
      rotate: "{{ turn }}"
