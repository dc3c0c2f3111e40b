# Cream paper, soft hills and leaves, like a seed packet.
theme-meadow:
  extends: theme-base
  let:
    title_font: Abril Fatface
    text_font: Fira Sans
    title_size: 16
    palette:
      green: "#5b8c51"
      orange: "#d9803f"
      blue: "#5287b0"
      pink: "#cf6f8c"
      purple: "#8a6fb0"
      teal: "#3f948c"
      red: "#c4574d"
      brown: "#97714d"
      yellow: "#dcae36"
      black: "#45484a"
      white: "#c9c4b4"
      gray: "#858b8c"
    number_faces: ["{{ text_font }}", Twemoji]
    ink: "#33302a"
    paper: "#fffaee"
    pale: "{{ tone | mix(paper, 0.82) }}"
    hills: "{{ (3 + 4.5 * k if typed else 3) + (0 if full else 13 if scenic else 4) * k }}"
    scenic: "{{ upright and not pictured and load <= (100 if tall else 170) }}"
    head_top: "{{ 3.6 + (0 if full else 1.6 * k) }}"
    garlanded: "{{ load < (160 if tall else 330) and (titled or not headed) }}"
    top: "{{ head_end + (5.2 if garlanded else 1.4) * k if headed else 3 + 11 * k }}"
    bottom: "{{ hills + 1.2 * k }}"
  elements:
    token:
      group:
        ground: {fill: "{{ tone | mix(paper, 0.25) }}"}
        rim:
          shape: piece
          inset: "{{ 1.4 if across < 40 else 3.4 }}"
          fill: "{{ paper }}"
          stroke: "{{ paper }}"
          stroke_width: "{{ across / 16 }}"
          dash: [0.01, "{{ across / 15 }}"]
          rounded: true
    card:
      group:
        ground:
          group:
            paper: {shape: rect, fill: "{{ paper }}"}
            awning:
              if: not full
              repeat: 7
              shape: circle
              at: ["{{ (each - 0.5) * piece.width / 7 }}", -1]
              size: ["{{ piece.width / 7 + 0.1 }}", "{{ 7 + 2 * k }}"]
              fill: "{{ tone | mix(paper, 0.25 if each is odd else 0.6) }}"
            sun: {shape: circle, if: scenic, at: [76%, "100% - {{ hills * 0.62 }}"],
                  size: "{{ hills * 0.55 }}", fill: "#f7dc94"}
            far_hill: {shape: path, box: [0, "100% - {{ hills }}", 100%, "{{ hills }}"], view: [100, 20],
                       fill: "{{ tone | mix(paper, 0.68) }}",
                       d: M -16 4 C 5 -1 25 -1 48 5 S 85 12 116 6 V 70 H -16 Z}
            near_hill: {shape: path, box: [0, "100% - {{ near }}", 100%, "{{ near }}"], view: [100, 20],
                        fill: "{{ tone | deepen(3.6) }}",
                        let: {near: "{{ [hills * 0.55, 3.2 + 5.8 * k if typed else 0] | max }}"},
                        d: M -16 6 C 10 5 30 0 56 0 S 95 3 116 7 V 140 H -16 Z}
            plant:
              if: scenic
              repeat: [[13, 1, -8], [22, 0.7, 12], [90, 0.62, 6]]
              as: [x, scale, lean]
              use: theme-meadow-sprig
              at: ["{{ x }}%", "100% - {{ hills * 0.4 + 4.6 * k * scale }}"]
              size: ["{{ 6.5 * k * scale }}", "{{ 13 * k * scale }}"]
              rotate: "{{ lean }}"
              color: "{{ tone | deepen(3.6) }}"
            garland:
              if: garlanded
              at: [50%, "{{ head_end + 2.3 * k if headed else 3 + 7 * k }}"]
              size: ["{{ 26 * k }}", "{{ 4 * k }}"]
              color: "{{ tone | mix(paper, 0.2) }}"
              group:
                bud: {shape: circle, size: "{{ 1.3 * k }}"}
                sprig: {use: theme-meadow-sprig, repeat: "[-1, 1]", at: ["50% + {{ each * 6.6 * k }}", 50%],
                        size: ["{{ 3.6 * k }}", "{{ 10 * k }}"], rotate: "{{ each * 90 }}"}
        body:
          column:
            art:
              group:
                picture: {radius: "{{ 5 * k }}"}
            emblem:
              group:
                halo: {shape: star, sides: 12, inner: 0.82, smooth: true}
                icon: {size: 58%}
            section: {column: {head: {row: {rule: {dash: [0.01, 0.9], rounded: true, stroke_width: 0.4,
                      stroke: "{{ tone }}"}}}}}
            stats:
              column:
                line:
                  row:
                    stat:
                      group:
                        plate: {radius: "{{ (3.2 if stats_per_row < 5 and not as_rows else 1.4) * k }}"}
        head:
          row:
            cost:
              group:
                coin: {shape: "{{ 'star' if cost_width < 1.3 * coin_size else 'rect' }}", sides: 8,
                       inner: 0.74, smooth: true, inset: -0.6, fill: "{{ tone | deepen(3.6) }}"}
                cost: {color: white, font_size: "{{ 0.85 * cost_size }}"}
            title: {align: center, color: "{{ deep }}",
                    padding: [0, "{{ 4 * k if priced and picture_at != 'head' else 0 }}", 0, 0]}
        kind: {color: white, letter_spacing: 0.03}

# A part: a stem with leaves, upright in its box.
theme-meadow-sprig:
  elements:
    sprig:
      shape: path
      view: [20, 40]
      d: M 9.5 40 V 10 H 10.5 V 40 Z M 10 12 Q 4.5 6 10 0 Q 15.5 6 10 12 Z
         M 10 21 Q 2 20 1 11 Q 9 12 10 21 Z M 10 21 Q 18 20 19 11 Q 11 12 10 21 Z
         M 10 32 Q 1 31 0 21 Q 9 22 10 32 Z M 10 32 Q 19 31 20 21 Q 11 22 10 32 Z

theme-meadow-back:
  extends: theme-meadow
  let: {hue: "{{ back_accent }}", step: "{{ 12.5 * k }}"}
  elements:
    token: false
    card: false
    ground: {shape: rect, fill: "{{ tone | mix(paper, 0.76) }}"}
    pattern:
      grid: hex
      columns: "{{ piece.width // step + 3 }}"
      rows: "{{ piece.height // (0.866 * step) + 3 }}"
      size: ["{{ step * (piece.width // step + 3.5) }}", "{{ step * (piece.height // (0.866 * step) + 3) }}"]
      stroke: none
      cell:
        sprig: {use: theme-meadow-sprig, size: [40%, 70%], rotate: "{{ 28 if cell.row is odd else -28 }}",
                color: "{{ tone | mix(paper, 0.25 if cell.index % 3 == 0 else 0.5) }}"}
    label:
      size: ["{{ plaque[0] + 8 * k }}", "{{ plaque[1] + 8 * k }}"]
      group:
        paper: {shape: rect, radius: "{{ 12 * k }}", fill: "{{ paper }}"}
        stitch: {shape: rect, inset: "{{ 1.6 * k }}", radius: "{{ 10.4 * k }}", stroke: "{{ tone }}",
                 stroke_width: 0.35, dash: [1.2, 0.9]}
    words: {use: theme-back, color: "{{ deep }}"}
