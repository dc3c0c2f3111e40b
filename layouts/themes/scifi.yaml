# A dark console with cut corners, bright traces and square letters.
theme-scifi:
  extends: theme-base
  let:
    title_font: Chakra Petch
    text_font: Chakra Petch
    title_size: 15
    text_scale: 0.97
    palette:
      teal: "#19d3da"
      orange: "#ff9433"
      green: "#62e06a"
      purple: "#b18cff"
      red: "#ff5964"
      blue: "#4da6ff"
      pink: "#ff6ec7"
      brown: "#d1a06a"
      yellow: "#ffdf3d"
      black: "#7c8798"
      white: "#e8eef5"
      gray: "#a4b0c0"
    ink: "#111a2c"
    hull: "#131c31"
    glow: "{{ tone if tone | readable != '#ffffff' else tone | tint(0.45) }}"
    deep: "{{ tone | mix(hull, 0.25) | deepen(6) }}"
    paper: "{{ glow | tint(0.94) }}"
    pale: "{{ glow | tint(0.8) }}"
    rim: "{{ 1.5 + k }}"
    cut: "{{ (2 if full else 4) * k }}"
    screen_top: "{{ head_end + 1.4 * k if headed else rim + 3 * k }}"
    screen_end: "{{ piece.height - (3.2 + 5 * k if typed else rim + (0 if full else 3 * k)) }}"
    margin: "{{ rim + (1.6 if full else 3) * k }}"
    top: "{{ screen_top + (1.6 if full else 3.2) * k }}"
    bottom: "{{ piece.height - screen_end + (1.4 if full else 3.2) * k }}"
  elements:
    token:
      group:
        ground: {fill: "{{ paper }}"}
        rim: {shape: piece, stroke: "{{ hull }}", stroke_width: "{{ 2 if across < 40 else 4 }}"}
        trace: {shape: piece, inset: "{{ 1.15 if across < 40 else 2.4 }}", stroke: "{{ glow }}",
                stroke_width: "{{ across / 45 }}",
                dash: ["{{ across / 4 }}", "{{ across / 16 }}"]}
    card:
      group:
        ground:
          group:
            hull: {shape: rect, fill: "{{ hull }}"}
            screen:
              box: ["{{ rim }}", "{{ screen_top }}", "100% - {{ 2 * rim }}", "{{ screen_end - screen_top }}"]
              group:
                glass:
                  shape: polygon
                  points: [["{{ cut }}", 0], [100%, 0], [100%, "100% - {{ cut }}"],
                           ["100% - {{ cut }}", 100%], [0, 100%], [0, "{{ cut }}"]]
                  fill: "{{ paper }}"
                  stroke: "{{ glow }}"
                  stroke_width: 0.6
                tab: {shape: polygon, box: [58%, -0.1, 42%, "{{ cut / 3 }}"],
                      points: [[0, 0], [100%, 0], [100%, 100%], ["{{ cut / 3 }}", 100%]],
                      fill: "{{ glow }}"}
                foot_tab: {shape: polygon, box: [0, "100% - {{ cut / 3 - 0.1 }}", 42%, "{{ cut / 3 }}"],
                           fill: "{{ glow }}",
                           points: [[0, 0], ["100% - {{ cut / 3 }}", 0], [100%, 100%], [0, 100%]]}
            light:
              if: not full
              repeat: 3
              shape: polygon
              box: ["100% - {{ rim + 2.8 * k * each + 3 }}", "{{ screen_end + 1.3 * k }}", "{{ 2.8 * k }}",
                    "{{ 1.3 * k }}"]
              points: [[40%, 0], [100%, 0], [60%, 100%], [0, 100%]]
              fill: "{{ glow | mix(hull, 0.25 * (each - 1)) }}"
        body:
          column:
            art:
              group:
                picture: {radius: 0}
                frame:
                  repeat: "[0, 180]"
                  rotate: "{{ each }}"
                  group:
                    bracket: {shape: line, points: [["100% - 6", 0], [100%, 0], [100%, 6]],
                              stroke: "{{ hull }}", stroke_width: 0.7, rounded: false}
            emblem:
              group:
                halo: {shape: polygon, sides: 6, size: 96%, fill: "{{ hull }}", stroke: "{{ glow }}",
                       stroke_width: 0.8}
                icon: {size: 58%, color: "{{ glow }}"}
            tags: {column: {line: {row: {tag: {radius: 0, fill: "{{ hull }}", color: "{{ glow }}"}}}}}
            stats:
              column:
                line:
                  row:
                    stat:
                      group:
                        plate:
                          shape: polygon
                          fill: "{{ hull }}"
                          points: [[1.2, 0], [100%, 0], [100%, 100% - 1], [100% - 1, 100%], [0, 100%],
                                   [0, 1.2]]
                        value: {color: "{{ glow }}"}
                        label: {color: white}
        head:
          row:
            cost:
              group:
                coin:
                  shape: polygon
                  fill: "{{ glow }}"
                  points: [[2.2, 0], [100%, 0], [100%, 100% - 2.2], [100% - 2.2, 100%], [0, 100%], [0, 2.2]]
                cost: {color: "{{ hull }}"}
            title: {color: white, letter_spacing: 0.03}
        kind: {align: left, valign: middle, color: "{{ glow }}", letter_spacing: 0.03,
               padding: [0, "{{ 11 * k }}", 0, 0]}

theme-scifi-back:
  extends: theme-scifi
  let: {hue: "{{ back_accent }}", cut: "{{ 4 * k }}", cell: "{{ 9 * k }}"}
  elements:
    token: false
    card: false
    hull: {shape: rect, fill: "{{ hull }}"}
    screen:
      inset: "{{ 1 if is_token else rim }}"
      clip: "{{ piece.shape }}"
      group:
        glass: {shape: rect, fill: "{{ pale }}"}
        mesh:
          grid: hex
          columns: "{{ piece.width // cell + 3 }}"
          rows: "{{ piece.height // (0.866 * cell) + 3 }}"
          size: ["{{ cell * (piece.width // cell + 3.5) }}",
                 "{{ cell * (piece.height // (0.866 * cell) + 3) }}"]
          stroke: "{{ glow | tint(0.3) }}"
          stroke_width: 0.3
    seal:
      if: back_text == '' and not is_token
      size: "{{ across - 2 * rim - 4 }}"
      group:
        ring: {shape: circle, stroke: "{{ hull }}", stroke_width: "{{ 1.4 * k }}",
               dash: ["{{ across * 0.3 }}", "{{ across * 0.033 }}"]}
        disc: {shape: circle, inset: "{{ 2.2 * k }}", fill: "{{ hull }}"}
        dial: {shape: circle, inset: "{{ 4 * k }}", stroke: "{{ glow }}", stroke_width: "{{ 1.2 * k }}",
               dash: [0.35, 1.6]}
    panel:
      if: back_text != '' or is_token
      shape: polygon
      size: ["{{ plaque[0] + 6 * k }}", "{{ plaque[1] + 6 * k }}"]
      points: [["{{ cut }}", 0], [100%, 0], [100%, "100% - {{ cut }}"], ["100% - {{ cut }}", 100%], [0, 100%],
               [0, "{{ cut }}"]]
      fill: "{{ paper }}"
      stroke: "{{ hull }}"
      stroke_width: "{{ 0.7 * k }}"
    words: {use: theme-back, color: "{{ glow if back_text == '' and not is_token else ink }}"}
