# Type and a few fine lines on bare paper.
theme-plain:
  extends: theme-base
  let:
    title_font: Marcellus
    title_size: 16
    palette:
      black: "#1b1d22"
      blue: "#1c4f8f"
      red: "#a5222d"
      green: "#1f6640"
      purple: "#57358f"
      orange: "#b04c0c"
      teal: "#0d6670"
      pink: "#a32668"
      brown: "#6b472c"
      yellow: "#c79500"
      white: "#8a8a8a"
      gray: "#5d636d"
    title_faces: ["{{ title_font }}", Fira Sans, Twemoji]
    number_faces: ["{{ text_font }}", Twemoji]
    deep: "{{ tone | deepen(4.5) }}"
    pale: white
    head_margin: "{{ margin }}"
    top: "{{ head_end + (2.2 if full else 4) * k if headed else 3 + 7 * k }}"
    bottom: "{{ 3.2 + (6 if full else 7.5) * k if typed else 3 + (1 if full else 4) * k }}"
  elements:
    token:
      group:
        ground: false
        rim: {shape: piece, inset: "{{ 1.2 if across < 40 else 2.6 }}", stroke: "{{ tone }}",
              stroke_width: 0.2}
    card:
      group:
        body:
          column:
            art: {group: {picture: {radius: 0, placeholder: "#888888"}}}
            emblem:
              max: "{{ 28 * k }}"
              group:
                halo: {fill: none, stroke: "{{ tone }}", stroke_width: 0.2, size: 84%}
                icon: {size: 44%}
            ornament: {max: "{{ 8 * k }}"}
            text: {bold: false}
            tags: {column: {line: {row: {tag: {fill: none, stroke: "{{ deep }}", stroke_width: 0.2,
                   color: "{{ deep }}"}}}}}
            stats:
              column:
                line:
                  row:
                    stat:
                      group:
                        plate: {shape: line, if: as_rows or not loop.first, fill: "", stroke: "{{ tone }}",
                                box: "{{ [0, 0, '100%', 0] if as_rows else [-0.55, '12%', 0.1, '76%'] }}",
                                stroke_width: 0.15}
                        value: {bold: false}
        trim:
          group:
            head_rule:
              shape: line
              box: ["{{ margin }}", "{{ head_end + k if headed else 3 + 4 * k }}", "100% - {{ 2 * margin }}",
                    0]
              stroke: "{{ tone }}"
              stroke_width: 0.35
            foot_rule: {shape: line, if: typed or not headed, stroke: "{{ tone }}", stroke_width: 0.15,
                        box: ["{{ margin }}", "100% - {{ 3.2 + 4.8 * k if typed else 3 + 4 * k }}",
                              "100% - {{ 2 * margin }}", 0]}
        head:
          row:
            cost:
              group:
                coin: {fill: none, stroke: "{{ tone }}", stroke_width: 0.25, inset: 0.5}
                cost: {font_size: "{{ 0.85 * cost_size }}", bold: false}
            title: {color: "{{ deep }}"}
        kind: {align: left, valign: middle, bold: false, letter_spacing: 0.03}

theme-plain-back:
  extends: theme-plain
  let: {hue: "{{ back_accent }}"}
  elements:
    token: false
    card: false
    rule:
      if: not is_token
      repeat: "[0, 180]"
      rotate: "{{ each }}"
      color: "{{ tone }}"
      group:
        line: {shape: line, at: [50%, "50% - {{ plaque[1] / 2 + 3 * k }}"], size: ["{{ plaque[0] }}", 0],
               stroke_width: 0.2}
        mark: {shape: diamond, at: [50%, "50% - {{ plaque[1] / 2 + 3 * k }}"], size: "{{ 3 * k }}",
               fill: white, stroke: "{{ tone }}", stroke_width: 0.2}
    words: {use: theme-back, color: "{{ deep }}"}
