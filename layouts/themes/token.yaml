# A part: the face of a counter or a tile, in the colours and faces of the theme that uses it.
theme-token:
  let:
    unit: "{{ across / 20 }}"
    safe: "{{ 3.2 if across >= 40 else 1.7 }}"
    # The largest upright box that keeps clear of the cut, as shares of the piece inside that margin.
    wide: "{{ 1 if piece.shape == 'rect' else 0.76 if piece.shape == 'circle' else 0.84 }}"
    high: "{{ 1 if piece.shape == 'rect' else 0.64 if piece.shape == 'circle' else 0.57 }}"
    flat: "{{ piece.shape == 'hex' and piece.width > piece.height }}"
    figures: "{{ ([['', cost]] if cost != '' else []) + numbers }}"
    notes: "{{ ([kind, prose] + words | map('last') + (tag_sets | map('last') | sum(start=[]))) | reject('blank') }}"
    lone: "{{ not (pictured or figures or notes) }}"
  elements:
    face:
      size:
        - "{{ (piece.width - 2 * safe) * (0.66 if flat else wide) }}"
        - "{{ (piece.height - 2 * safe) * (0.67 if flat else high) }}"
      gap: "{{ 0.4 * unit }}"
      justify: center
      color: "{{ deep }}"
      column:
        picture:
          if: pictured
          min: 32%
          group:
            # It has no letters to lose, so it may come nearer to a curved edge.
            art: {image: "{{ art }}", if: art != '', fit: contain, placeholder: "{{ tone }}",
                  box: [0, "{{ -1.2 * unit if piece.shape != 'rect' else 0 }}", 100%,
                        "100% + {{ 1.2 * unit if piece.shape != 'rect' else 0 }}"]}
            icon: {icon: "{{ icon }}", if: art == '',
                   box: [0, "{{ -1.8 * unit if piece.shape != 'rect' else 0 }}", 100%,
                         "100% + {{ 1.8 * unit if piece.shape != 'rect' else 0 }}"]}
        figure: {text: "{{ figures[0][1] }}", if: figures | length == 1, font: "{{ title_faces }}", min_font_size: 5,
                 font_size: "{{ (11 if pictured or notes else 19) * unit }}", bold: true, align: center, wrap: false}
        title: {text: "{{ title }}", if: title != '', font: "{{ title_faces }}", min_font_size: 4.5, bold: true,
                font_size: "{{ (28 * unit if title | string | length < 3 else 11 * unit) if lone else 7.5 * unit ** 0.7 }}",
                align: center, line_height: 1}
        figures:
          if: figures | length > 1
          text: "{% for label, value in figures %}{{ label ~ '\u00a0' if label != '' }}**{{ value }}**{{ ' · ' if not loop.last }}{% endfor %}"
          font_size: "{{ 6.5 * unit ** 0.6 }}"
          min_font_size: 4.5
          line_height: 1.05
          align: center
        notes: {text: "{{ notes }}", if: notes, font_size: "{{ 5.8 * unit ** 0.5 * text_scale }}", min_font_size: 4.5,
                align: center, line_height: 1.05, color: "{{ ink }}"}
