# Sunbursts, thick outlines and loud capitals.
theme-comic:
  extends: theme-base
  let:
    title_font: Bungee
    text_font: Fira Sans Medium
    title_size: 14
    palette:
      yellow: "#ffc61a"
      blue: "#2aa7f0"
      red: "#ff4f45"
      green: "#4cc653"
      purple: "#a56ef5"
      orange: "#ff8b24"
      teal: "#1ecbbb"
      pink: "#ff6fb0"
      brown: "#c2884d"
      black: "#3a3a42"
      white: "#e9e6df"
      gray: "#a2a7b0"
    ink: "#17161c"
    deep: "{{ ink }}"
    pale: "{{ tone | tint(0.72) }}"
    line: "{{ 0.65 * k }}"
    edge: "{{ 3 + (0 if full else 1) * k }}"
    margin: "{{ edge + (1.5 if full else 2.8) * k }}"
    head_top: "{{ 3.6 + (0.4 if full else 1.2) * k }}"
    head_margin: "{{ edge + (0.4 if priced else 2.4) * k }}"
    panel_top: "{{ head_end + (1.8 if full else 3.2) * k if headed else edge + 6 * k }}"
    panel_end: "{{ piece.height - (3.2 + 2 * k if typed else edge + 1) - (8 * k if speaks else 0) }}"
    speaks: "{{ not (headed or pictured) and load < 300 }}"
    top: "{{ panel_top + (1.5 if full else 2.8) * k }}"
    bottom: "{{ piece.height - panel_end + (4 if typed and not speaks else 1.5 if full else 2.8) * k }}"
  elements:
    token:
      group:
        ground: {fill: "{{ tone }}"}
        rim: {shape: piece, inset: "{{ 1.1 if across < 40 else 2.4 }}", fill: "{{ tone | tint(0.88) }}",
              stroke: "{{ ink }}",
              stroke_width: "{{ 0.35 if across < 40 else 0.7 }}"}
    card:
      group:
        ground:
          group:
            sky: {shape: rect, fill: "{{ tone | tint(0.62) }}"}
            rays: &rays
              shape: path
              size: "{{ piece.width + piece.height + 20 }}"
              view: [-100, -100, 200, 200]
              d: >-
                M0 0L100 0L98 20ZM0 0L92 38L83 56ZM0 0L71 71L56 83ZM0 0L38 92L20 98ZM0 0L0 100L-20 98ZM0 0L-38
                92L-56 83Z M0 0L-71 71L-83 56ZM0 0L-92 38L-98 20ZM0 0L-100 0L-98 -20ZM0 0L-92 -38L-83 -56ZM0
                0L-71 -71L-56 -83Z M0 0L-38 -92L-20 -98ZM0 0L0 -100L20 -98ZM0 0L38 -92L56 -83ZM0 0L71 -71L83
                -56ZM0 0L92 -38L98 -20Z
              fill: "{{ tone | tint(0.3) }}"
            panel:
              box: ["{{ edge }}", "{{ panel_top }}", "100% - {{ 2 * edge }}", "{{ panel_end - panel_top }}"]
              group:
                shadow: {shape: rect, box: [0.9, 0.9, 100%, 100%], radius: "{{ (7 if speaks else 2) * k }}",
                         fill: "{{ ink }}"}
                paper: {shape: rect, radius: "{{ (7 if speaks else 2) * k }}", fill: white,
                        stroke: "{{ ink }}", stroke_width: "{{ line }}"}
                tail:
                  shape: polygon
                  if: speaks
                  box: [16%, "100% - 0.1", "{{ 12 * k }}", "{{ 7.5 * k }}"]
                  fill: white
                  points: [[25%, 0], [0, 100%], [100%, 0]]
                  stroke: "{{ ink }}"
                  stroke_width: "{{ line }}"
                  rounded: true
                mouth:
                  shape: rect
                  if: speaks
                  box: ["16% + {{ 3.5 * k }}", 100% - 1, "{{ 7.7 * k }}", "{{ 1 + line / 2 }}"]
                  fill: white
        body:
          column:
            art:
              group:
                frame: {shape: rect, radius: 1.5, stroke: "{{ ink }}", stroke_width: "{{ line * 0.7 }}"}
            emblem:
              group:
                halo: {shape: star, sides: 14, inner: 0.78, size: 100%}
                icon: {size: 60%, color: "{{ ink }}"}
            ornament: {color: "{{ tone | deepen(2) }}"}
            section: {column: {head: {row: {rule: {stroke: "{{ tone }}", stroke_width: 0.5}}}}}
            tags:
              column:
                line:
                  row:
                    tag: {fill: "{{ tone }}", color: "{{ tone | readable }}", stroke: "{{ ink }}",
                          stroke_width: 0.35}
            stats:
              column:
                line:
                  row:
                    stat:
                      group:
                        plate: {radius: "{{ 2.5 if stats_per_row < 5 and not as_rows else 1 }}",
                                stroke: "{{ ink }}", stroke_width: "{{ 0.3 if as_rows else 0.4 }}"}
        trim:
          group:
            sign:
              if: titled
              box: ["{{ edge + (3 * k if priced else 0) }}", "{{ head_top - 0.5 }}",
                    "100% - {{ 2 * edge + (3 * k if priced else 0) }}", "{{ head_height + 1 }}"]
              rotate: "{{ 0 if full else -1.8 }}"
              group:
                shadow: {shape: rect, box: [0.9, 0.9, 100%, 100%], fill: "{{ ink }}"}
                board: {shape: rect, fill: "{{ tone }}", stroke: "{{ ink }}", stroke_width: "{{ line }}"}
            sticker:
              if: typed
              shape: rect
              at: [50%, "100% - {{ 3.2 + 1.9 * k }}"]
              size: ["{{ [piece.width - 2 * margin, k * (2.1 * (kind | string | length) + 11)] | min }}",
                     "{{ 5.4 * k }}"]
              radius: 50%
              fill: "{{ ink }}"
        head:
          rotate: "{{ 0 if full else -1.8 }}"
          row:
            cost:
              group:
                coin: {shape: star, sides: 11, inner: 0.78, inset: "{{ -2 * k }}", fill: white,
                       stroke: "{{ ink }}", stroke_width: "{{ line * 0.8 }}", rounded: true}
            title: {align: center, color: "{{ tone | readable }}",
                    padding: [0.5, "{{ 1.5 * k if priced else 0 }}", 0.5, "{{ 0.6 * k }}"]}
        kind: {font: "{{ title_faces }}", font_size: "{{ 7 * k }}", letter_spacing: 0.04,
               padding: [0, "{{ 2 * k }}"], color: white}

theme-comic-back:
  extends: theme-comic
  let: {hue: "{{ back_accent }}"}
  elements:
    token: false
    card: false
    sky: {shape: rect, fill: "{{ tone | tint(0.62) }}"}
    rays: *rays
    burst:
      if: back_text == '' and not is_token
      size: "{{ across - 6 }}"
      group:
        shadow: {shape: star, sides: 14, inner: 0.8, box: [1, 1, 100%, 100%], fill: "{{ ink }}"}
        star: {shape: star, sides: 14, inner: 0.8, fill: white, stroke: "{{ ink }}",
               stroke_width: "{{ line }}", rounded: true}
    panel:
      if: back_text != '' or is_token
      size: ["{{ plaque[0] + 6 * k }}", "{{ plaque[1] + 6 * k }}"]
      group:
        shadow: {shape: rect, box: ["{{ k }}", "{{ k }}", 100%, 100%], radius: "{{ 7 * k }}",
                 fill: "{{ ink }}"}
        paper: {shape: rect, radius: "{{ 7 * k }}", fill: white, stroke: "{{ ink }}",
                stroke_width: "{{ line }}"}
    words: {use: theme-back, rotate: "{{ -6 if back_text == '' and not is_token else 0 }}"}
