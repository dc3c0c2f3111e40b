# A title band, an emblem or picture that takes the room that the text leaves, and rules.
titled-card:
  let:
    title: "{{ name | default(title | default('')) }}"
    subtitle: "{{ type | default('') }}"
    cost: "{{ cost | default('') }}"
    text: "{{ text | default('') }}"
    flavor: "{{ flavor | default('') }}"
    art: "{{ art | default('') }}"
    icon: "{{ icon | default('') }}"
    stats: []                  # each is {icon: …, value: …, label: …}; the icon and label are optional
    footer: ""
    accent: "{{ color | default('#24527a') }}"
    title_font: Fira Sans
    title_size: 14
    text_size: 9.5
  elements:
    band: {shape: rect, box: [0, 0, 100%, 15.5], fill: "{{ accent }}"}
    head:
      box: [4, 3.4, 100% - 8, 10.5]
      gap: 2
      row:
        cost:
          if: cost != ''
          size: 9.5
          group:
            coin: {shape: circle, fill: white}
            cost: {text: "{{ cost }}", inset: 8%, font_size: 15, bold: true, align: center, wrap: false,
                   color: "{{ accent | deepen }}"}
        title: {text: "{{ title }}", grow: 1, font: "{{ title_font }}", font_size: "{{ title_size }}",
                bold: true, line_height: 1.05, valign: middle, color: "{{ accent | readable }}"}
    body:
      box: [4.5, 18, 100% - 9, 100% - 25]
      gap: 2.2
      column:
        subtitle: {text: "{{ subtitle | upper }}", if: subtitle != '', font_size: 7.5, bold: true,
                   letter_spacing: 0.08, color: "{{ accent | deepen }}"}
        art: {image: "{{ art }}", if: art, min: 25%, radius: 1.5}
        emblem:
          if: icon and not art
          min: 25%
          fill: "{{ accent | tint(0.9) }}"
          radius: 1.5
          group:
            icon: {icon: "{{ icon }}", size: 84%, color: "{{ accent | deepen(3) }}"}
        stats: {use: stat-strip, if: stats, height: 10, with: {stats: "{{ stats }}", accent: "{{ accent }}"}}
        text: {text: "{{ text }}", if: text != '', font_size: "{{ text_size }}", paragraph_gap: 0.3}
        flavor: {text: "{{ flavor }}", if: flavor != '', font_size: 8, italic: true, color: "#555555"}
    footer: {text: "{{ footer }}", box: [4.5, 100% - 6.2, 100% - 9, 3], font_size: 6.5, valign: middle,
             color: "#555555"}

# A part: values side by side, each with an icon and an optional label.
stat-strip:
  let:
    stats: []
    accent: "#24527a"
  elements:
    strip:
      gap: 1
      color: "{{ accent | deepen }}"
      row:
        stat:
          repeat: stats
          let:                 # a stat may also be a list of these, in this order
            icon: "{{ each.get('icon') if each is mapping else each[0] }}"
            value: "{{ each.value if each is mapping else each[1] }}"
            label: "{{ each.label if each is mapping else each[2] }}"
            labelled: "{{ 'label' in each if each is mapping else each | length > 2 }}"
          grow: 1
          fill: "{{ accent | tint(0.9) }}"
          radius: 1.2
          padding: 0.8
          gap: 0.4
          column:
            value: {text: "{{ ':' ~ icon ~ ': ' if icon }}{{ value }}", grow: 1, font_size: 14, bold: true,
                    align: center, wrap: false}
            label: {text: "{{ label }}", if: labelled, height: 2.3, font_size: 6, min_font_size: 5,
                    align: center, color: "#333333"}

# A pale pattern, a medallion and a title.
card-back:
  let:
    title: "{{ game.title }}"
    subtitle: ""
    icon: cards
    pattern: "{{ icon }}"      # the icon that is scattered behind; blank for none
    accent: "#24527a"
    title_font: Fira Sans
    title_size: 15
  elements:
    ground: {shape: rect, fill: "{{ accent | tint(0.86) }}"}
    pattern:
      if: pattern
      grid: hex
      size: ["{{ 13 * (piece.width // 13 + 3.5) }}", "{{ 13 * (piece.height // 11.26 + 3) }}"]
      columns: "{{ piece.width // 13 + 3 }}"
      rows: "{{ piece.height // 11.26 + 3 }}"
      stroke: none
      cell:
        motif: {icon: "{{ pattern }}", size: 50%, color: "{{ accent | tint(0.68) }}"}
    band: {shape: rect, box: [0, 58%, 100%, 22%], fill: "{{ accent }}"}
    medallion:
      at: [50%, 36%]
      size: 52%
      group:
        disc: {shape: circle, fill: white, stroke: "{{ accent }}", stroke_width: 1.2}
        icon: {icon: "{{ icon }}", size: 66%, color: "{{ accent | deepen(3) }}"}
    names:
      box: [4, 60%, 100% - 8, 18%]
      justify: center
      gap: 1
      color: "{{ accent | readable }}"
      column:
        title: {text: "{{ title }}", font: "{{ title_font }}", font_size: "{{ title_size }}", bold: true,
                align: center, line_height: 1.05}
        subtitle: {text: "{{ subtitle | upper }}", if: subtitle != '', font_size: 7.5, letter_spacing: 0.12,
                   align: center}

# A player aid: a title, then numbered steps, free text and a table, in any mix.
reference-card:
  let:
    title: "{{ name | default(title | default('Reference')) }}"
    steps: "{{ steps | default([]) }}"    # a list, or the lines of a cell
    text: "{{ text | default('') }}"
    header: ""
    rows: "{{ rows | default('') }}"
    note: "{{ note | default('') }}"
    icon: "{{ icon | default('') }}"
    accent: "{{ color | default('#24527a') }}"
    title_font: Fira Sans
    title_size: 12
    text_size: 9
  elements:
    band: {shape: rect, box: [0, 0, 100%, 12.5], fill: "{{ accent }}"}
    head:
      box: [4, 3.3, 100% - 8, 7.5]
      gap: 1.5
      color: "{{ accent | readable }}"
      row:
        icon: {icon: "{{ icon }}", if: icon}
        title: {text: "{{ title }}", grow: 1, font: "{{ title_font }}", font_size: "{{ title_size }}",
                bold: true, valign: middle, line_height: 1}
    body:
      box: [4, 14, 100% - 8, 100% - 19]
      gap: 1.4
      justify: evenly
      font_size: "{{ text_size }}"
      column:
        step:
          repeat: steps
          gap: 1.8
          align: start
          row:
            number: {text: "{{ loop.index }}", size: 4.6, font_size: 8.5, min_font_size: 8.5, bold: true,
                     align: center, fill: "{{ accent }}", radius: 50%, color: "{{ accent | readable }}"}
            text: {text: "{{ each }}", grow: 1, valign: middle, line_height: 1.15}
        text: {text: "{{ text }}", if: text != '', paragraph_gap: 0.45, line_height: 1.15}
        table:
          table: "{{ rows }}"
          if: rows
          header: "{{ header }}"
          rules: rows
          header_color: "{{ accent | deepen }}"
          stripe: "{{ accent | tint(0.92) }}"
          rule_color: "{{ accent | tint(0.6) }}"
          line_height: 1.1
        note: {text: "{{ note }}", if: note != '', italic: true, line_height: 1.15, padding: 1.5, radius: 1,
               fill: "{{ accent | tint(0.9) }}"}
