# Slanted bands of colour, heavy sans titles, and pictures from edge to edge.
theme-modern:
  extends: theme-base
  let:
    title_font: Fira Sans Black
    title_size: 15
    palette:
      blue: "#1c5cab"
      red: "#c62f3a"
      green: "#23794a"
      purple: "#6740a8"
      orange: "#c8560f"
      teal: "#0d7884"
      pink: "#bb2d78"
      brown: "#7b5234"
      yellow: "#f2b825"
      black: "#24262b"
      white: "#dcd9d0"
      gray: "#666d78"
    slant: "{{ (1.2 if full else 3.2) * k }}"
    # A band with nothing to hold shrinks to a corner, which is larger on a card of a few large words.
    corner: "{{ (0.2 * piece.height if text_alone and load < 200 or title_alone else 2 + 1.8 * slant) }}"
    head_left: "{{ head_end + 0.6 * k + slant if titled else 1.5 * head_end if headed and not full
                   else head_end + k if headed else corner }}"
    head_right: "{{ head_left - slant if titled or headed and full else 0 }}"
    foot_left: "{{ 3.2 + 4.4 * k if typed else 0 }}"
    foot_right: "{{ foot_left + slant if typed else corner }}"
    top: "{{ head_left + (1.2 if load > 420 else 2.2) * k }}"
    bottom: "{{ [foot_right + (0.3 if load > 420 else 2) * k, 4] | max }}"
    on_tone: "{{ tone | readable }}"
  elements:
    token:
      group:
        rim: {shape: piece, stroke: "{{ tone }}", stroke_width: "{{ 2 if across < 40 else 4 }}"}
    card:
      group:
        body:
          column:
            art:
              group:
                picture: {box: ["{{ -margin }}", "{{ head_right - top }}", "100% + {{ 2 * margin }}",
                                "100% + {{ top - head_right }}"],
                          radius: 0}
            emblem:
              group:
                halo:
                  shape: polygon
                  size: ""
                  box: ["{{ -margin }}", "{{ head_right - top }}", "100% + {{ 2 * margin }}",
                        "100% + {{ top - head_right }}"]
                  points: [[0, 0], [100%, 0], [100%, "100% - {{ slant }}"], [0, 100%]]
                  fill: "{{ tone | tint(0.86 if own_picture else 0.8) }}"
                disc: {shape: circle, if: not own_picture, size: 88%, nudge: [0, "{{ -0.8 * slant }}"],
                       fill: white, stroke: "{{ tone | tint(0.66) }}", stroke_width: "{{ 1.2 * k }}"}
                icon: {size: "{{ '76%' if own_picture else '56%' }}", nudge: [0, "{{ -0.8 * slant }}"]}
        trim:
          group:
            head_edge:
              shape: polygon
              fill: "{{ tone | tint(0.6) }}"
              points: [[0, 0], [100%, 0], [100%, "{{ head_right + 0.6 * (head_left - head_right) }}"],
                       [0, "{{ head_left }}"]]
            head_band: {shape: polygon, fill: "{{ tone }}",
                        points: [[0, 0], [100%, 0], [100%, "{{ head_right }}"], [0, "{{ head_left }}"]]}
            foot_edge: {shape: polygon, fill: "{{ tone | tint(0.6) }}",
                        points: [[0, "100% - {{ foot_left + 0.6 * (foot_right - foot_left) }}"],
                                 [100%, "100% - {{ foot_right }}"],
                                 [100%, 100%], [0, 100%]]}
            foot_band:
              shape: polygon
              fill: "{{ tone }}"
              points: [[0, "100% - {{ foot_left }}"], [100%, "100% - {{ foot_right }}"], [100%, 100%],
                       [0, 100%]]
        head:
          row:
            title: {color: "{{ on_tone }}"}
        kind: {align: right, valign: middle, color: "{{ on_tone }}"}

theme-modern-back:
  extends: theme-modern
  let: {hue: "{{ back_accent }}", rise: "{{ 0.06 * piece.width }}"}
  elements:
    token: false
    card: false
    ground: {shape: rect, fill: "{{ tone | tint(0.88) }}"}
    stripe:
      repeat: (piece.height / (9 * k)) | ceil + 4
      let: {y: "{{ (each - 3) * 9 * k }}"}
      shape: polygon
      points: [[-10, "{{ y + 2 * rise }}"], [100% + 10, "{{ y - rise }}"],
               [100% + 10, "{{ y - rise + 3 * k }}"], [-10, "{{ y + 2 * rise + 3 * k }}"]]
      fill: "{{ tone | tint(0.74) }}"
    band:
      shape: polygon
      let: {y: "{{ (piece.height - plaque[1]) / 2 - 2 * k }}"}
      points: [[0, "{{ y + rise }}"], [100%, "{{ y - rise }}"], [100%, "100% - {{ y + rise }}"],
               [0, "100% - {{ y - rise }}"]]
      fill: "{{ tone if back_text == '' else 'white' }}"
    words: {use: theme-back, color: "{{ on_tone if back_text == '' else deep }}"}
