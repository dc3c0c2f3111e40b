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
    notes: >-
      {{ ([kind, prose] + words | map('last') + (tag_sets | map('last') | sum(start=[]))) | reject('blank') }}
    one_figure: "{{ figures | length == 1 and not (pictured and across >= 30) }}"
    lone: "{{ not (pictured or figures or notes) }}"
    # On a tile with little else to show, the picture fills the piece.
    scenic: "{{ art != '' and across >= 30 and prose == '' and figures | length < 2 and notes | length < 2 }}"
    rise: >-
      {{ 0 if piece.shape == 'rect' else (1.5 if flat else 2.6 if piece.shape == 'hex' else 1.6) * unit }}
  elements:
    scene: {image: "{{ art }}", if: scenic, inset: "{{ safe }}", clip: "{{ piece.shape }}", fit: auto,
            placeholder: "{{ tone }}", silhouette: "{{ deep }}"}
    caption:
      let: {says: "{{ ([title] + notes + figures | map('last')) | reject('blank') | join(' · ') }}"}
      if: scenic and says != ''
      text: "{{ says }}"
      at: [50%, "{{ '100% - ' ~ (safe + 2.4 * unit) if piece.shape == 'rect' else '69%' }}"]
      size: ["{{ [(piece.width - 2 * safe) * 0.72, unit * (1.1 * (says | length) + 3)] | min }}",
             "{{ 3 * unit }}"]
      padding: [0, "{{ unit * 0.6 }}"]
      radius: 50%
      fill: white
      font: "{{ title_faces }}"
      font_size: "{{ 4.6 * unit }}"
      min_font_size: 4
      line_height: 1
      bold: true
      align: center
      color: "{{ deep }}"
    face:
      if: not scenic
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
            art:
              image: "{{ art }}"
              if: art != ''
              box: [0, "{{ -rise / 2 }}", 100%, "100% + {{ rise / 2 }}"]
              fit: contain
              placeholder: "{{ tone }}"
              silhouette: "{{ deep }}"
            icon: {icon: "{{ shown_icon }}", if: art == '',
                   box: [0, "{{ -rise }}", 100%, "100% + {{ rise }}"]}
        figure:
          text: "{{ figures | first | last }}"
          if: one_figure
          font: "{{ number_faces }}"
          min_font_size: 5
          font_size: "{{ (11 if pictured or notes else 19) * unit }}"
          bold: true
          align: center
          wrap: false
        title:
          text: "{{ title }}"
          if: title != ''
          font: "{{ title_faces }}"
          min_font_size: 4.5
          bold: true
          font_size: >-
            {{ (28 * unit if title | string | length < 3 else 11 * unit) if lone else 7.5 * unit ** 0.7 }}
          align: center
          line_height: 1
        figures:
          if: figures and not one_figure
          text: "{% for label, value in figures %}{{ label ~ '\u00a0' if label != '' }}**{{ value }}**{{
                 ' · ' if not loop.last }}{% endfor %}"
          font_size: "{{ 6.5 * unit ** 0.6 }}"
          min_font_size: 4.5
          line_height: 1.05
          align: center
        notes: {text: "{{ notes }}", if: notes, font_size: "{{ 5.8 * unit ** 0.5 * text_scale }}",
                min_font_size: 4.5, align: center, line_height: 1.05, color: "{{ ink }}"}
