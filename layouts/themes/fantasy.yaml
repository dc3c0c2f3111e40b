# Parchment in a jewelled frame, with a scroll for the title.
theme-fantasy:
  extends: theme-base
  let:
    title_font: Cinzel
    text_font: Crimson Text
    title_size: 12.5
    text_scale: 1.14
    palette:
      red: "#7d2128"
      green: "#2c5236"
      blue: "#243f6b"
      purple: "#4d2d63"
      orange: "#9a4d16"
      teal: "#1d5558"
      pink: "#86305a"
      brown: "#54391f"
      yellow: "#b98a1d"
      black: "#26211e"
      white: "#cfc6b0"
      gray: "#5b5a58"
    number_faces: ["{{ text_font }}", Twemoji]       # the title face's 1 looks like an I
    ink: "#2b1d10"
    gold: "#b48a35"
    paper: "#fbf3de"
    pale: "#f1e2bd"
    rim: "{{ 1.6 + 1.2 * k }}"
    margin: "{{ rim + (2 if full else 3.4) * k }}"
    head_top: "{{ rim + (1.2 if full else 2) * k }}"
    head_margin: "{{ rim + (1.2 if priced else 4) * k }}"
    curls: "{{ not (pictured or words or numbers or tall) and load < 200 and upright }}"
    foot: "{{ 3.2 + 6.6 * k if typed else rim + (2.5 if full else 4.5) * k }}"
    top: "{{ head_end + (1.8 if full else 3.2) * k if headed else foot + 6 * k if curls else rim + 4.5 * k }}"
    bottom: "{{ foot + (6 * k if curls else 0) }}"
    notch: "{{ 3.5 * k }}"
  elements:
    token:
      group:
        ground: {fill: "{{ paper }}"}
        rim: {shape: piece, stroke: "{{ tone }}", stroke_width: "{{ 2 if across < 40 else 4 }}"}
        gilt: {shape: piece, inset: "{{ 1.1 if across < 40 else 2.3 }}", stroke: "{{ gold }}",
               stroke_width: 0.35}
    card:
      group:
        ground:
          group:
            frame: {shape: rect, fill: "{{ tone }}"}
            page:
              shape: path
              let: {w: "{{ piece.width - rim }}", h: "{{ piece.height - rim }}", n: "{{ rim + notch }}",
                    bite: "A {{ notch }} {{ notch }} 0 0 0"}
              d: M {{ n }} {{ rim }} H {{ w - notch }} {{ bite }} {{ w }} {{ n }}
                 V {{ h - notch }} {{ bite }} {{ w - notch }} {{ h }}
                 H {{ n }} {{ bite }} {{ rim }} {{ h - notch }} V {{ n }} {{ bite }} {{ n }} {{ rim }} Z
              fill: {radial: ["{{ paper }}", "{{ paper }} 55%", "#f3e4c0"]}
              stroke: "{{ gold }}"
              stroke_width: 0.6
            stud:
              repeat: [[0, 0], [0, 1], [1, 0], [1, 1]]
              as: [right, low]
              shape: star
              sides: 4
              inner: 0.42
              at: ["{{ (piece.width - 2 * rim - 0.6) * right + rim + 0.3 }}",
                   "{{ (piece.height - 2 * rim - 0.6) * low + rim + 0.3 }}"]
              size: "{{ 3.6 * k }}"
              fill: "#e3c170"
            flourish:
              repeat: "[] if not curls else [180] if headed else [0, 180]"
              rotate: "{{ each }}"
              group:
                curl:
                  shape: path
                  at: [50%, "{{ foot + 3 * k }}"]
                  size: ["{{ 32 * k }}", "{{ 5 * k }}"]
                  view: [64, 10]
                  d: >-
                    M 0 5 H 12 C 18 5 20 0.5 24 1.5 C 27 2.5 25 6 23 4.5 M 12 5 C 18 5 20 9.5 24 8.5 C 27 7.5
                    25 4 23 5.5 M 64 5 H 52 C 46 5 44 0.5 40 1.5 C 37 2.5 39 6 41 4.5 M 52 5 C 46 5 44 9.5 40
                    8.5 C 37 7.5 39 4 41 5.5 M 32 1 L 35 5 L 32 9 L 29 5 Z
                  stroke: "{{ gold }}"
                  stroke_width: 0.3
                  rounded: true
        body:
          column:
            art:
              group:
                picture: {radius: 0}
                frame: {shape: rect, stroke: "{{ gold }}", stroke_width: 0.6}
            emblem:
              group:
                halo: {shape: star, sides: 16, inner: 0.84, stroke: "{{ gold }}", stroke_width: 0.3}
                icon: {size: 56%}
            section: {column: {head: {row: {rule: {stroke: "{{ gold }}"}}}}}
            stats:
              column:
                line:
                  row:
                    stat:
                      group:
                        plate:
                          shape: "{{ 'rect' if as_rows else 'path' }}"
                          view: [20, 20]
                          d: M 0 0 H 20 V 18.6 Q 15 21 10 22 Q 5 21 0 18.6 Z
                          radius: 0.6
                          stroke: "{{ gold }}"
                          stroke_width: 0.3
                        value: {font_size: "{{ (12 if as_rows else 16) * stat_zoom }}"}
                        label: {font_size: "{{ 1.1 * label_size }}"}
        trim:
          group:
            scroll:
              if: titled
              box: ["{{ rim + 2.6 * k }}", "{{ head_top - 0.3 }}", "100% - {{ 2 * rim + 5.2 * k }}",
                    "{{ head_height + 0.6 }}"]
              group:
                tail:
                  repeat: "[0, 1]"
                  let: {x: "{{ '100% +' if each else '0 -' }}"}
                  shape: polygon
                  points: [["{{ x }} 0", "{{ 1.8 * k }}"], ["{{ x }} {{ 4.2 * k }}", "{{ 1.8 * k }}"],
                           ["{{ x }} {{ 2.2 * k }}", "50% + {{ 1.6 * k }}"],
                           ["{{ x }} {{ 4.2 * k }}", "100% + {{ 1.4 * k }}"], [50%, "100% + 0"]]
                  fill: "#d9bd7c"
                  stroke: "{{ gold | shade(0.25) }}"
                  stroke_width: 0.25
                sheet: {shape: rect, radius: 0.6, fill: ["#fffaea", "#f0dfb4"],
                        stroke: "{{ gold | shade(0.25) }}", stroke_width: 0.3}
            plaque:
              if: typed
              shape: polygon
              at: [50%, "100% - {{ 3.2 + 1.9 * k }}"]
              size: ["{{ [piece.width - 2 * margin, k * (2.05 * (kind | string | length) + 17)] | min }}",
                     "{{ 5.6 * k }}"]
              points: [[0, 50%], ["{{ 2.5 * k }}", 0], ["100% - {{ 2.5 * k }}", 0], [100%, 50%],
                       ["100% - {{ 2.5 * k }}", 100%],
                       ["{{ 2.5 * k }}", 100%]]
              fill: "{{ tone | shade(0.2) }}"
              stroke: "{{ gold }}"
              stroke_width: 0.4
        head:
          gap: "{{ 0.8 * k }}"
          row:
            cost:
              group:
                coin: {fill: {radial: ["{{ tone | deepen(4.5) }}", "{{ deep | shade(0.35) }}"]},
                       stroke: "{{ gold }}", stroke_width: 0.7}
                cost: {color: white, font_size: "{{ 1.15 * cost_size }}"}
            title: {align: center, color: "{{ ink }}",
                    padding: [0.3, "{{ 3 * k if priced and picture_at != 'head' else 0 }}", 0.3, 0]}
        kind: {font: "{{ title_faces }}", font_size: "{{ 8 * k }}", letter_spacing: 0.03,
               padding: [0, "{{ 3 * k }}"], color: "{{ tone | shade(0.2) | readable }}"}

theme-fantasy-back:
  extends: theme-fantasy
  let: {hue: "{{ back_accent }}", step: "{{ 9 * k }}"}
  elements:
    token: false
    card: false
    frame: {shape: rect, fill: "{{ tone }}"}
    page:
      inset: "{{ 1 if is_token else rim }}"
      clip: "{{ piece.shape }}"
      group:
        paper: {shape: rect, fill: "{{ pale }}"}
        lattice:
          repeat: "[-1, 1]"
          as: way
          group:
            thread:
              repeat: 2 * ((piece.width + piece.height) / step / 2) | ceil + 1
              let: {x: "{{ (each - (loop.length + 1) / 2) * step }}"}
              shape: line
              points: [["50% + {{ x - way * piece.height * 0.35 }}", 0],
                       ["50% + {{ x + way * piece.height * 0.35 }}", 100%]]
              stroke: "{{ gold | tint(0.3) }}"
              stroke_width: 0.25
    gilt: {shape: piece, inset: "{{ 1 if is_token else rim }}", stroke: "{{ gold }}", stroke_width: 0.6}
    medallion:
      if: back_text == '' and not is_token
      size: "{{ across - 2 * rim - 1.5 }}"
      group:
        rays: {shape: star, sides: 24, inner: 0.88, fill: "{{ gold }}"}
        disc: {shape: circle, inset: 7%, fill: "{{ tone }}", stroke: "{{ paper }}", stroke_width: 0.4}
        beads: {shape: circle, inset: 10%, stroke: "#e3c170", stroke_width: "{{ 0.8 * k }}",
                dash: [0.01, 1.9], rounded: true}
    star:
      shape: star
      repeat: "[-1, 1]"
      if: back_text == '' and piece.height > 1.25 * piece.width
      sides: 4
      inner: 0.35
      at: [50%, "50% + {{ each * (piece.height + across - 4 * rim) / 4 }}"]
      size: "{{ 7 * k }}"
      fill: "{{ tone }}"
    cartouche:
      shape: rect
      if: back_text != '' or is_token
      size: ["{{ plaque[0] + 4 * k }}", "{{ plaque[1] + 4 * k }}"]
      radius: "{{ 5 * k }}"
      fill: "{{ paper }}"
      stroke: "{{ gold }}"
      stroke_width: "{{ 0.6 * k }}"
    words: {use: theme-back, color: "{{ tone | readable if back_text == '' and not is_token else deep }}"}
