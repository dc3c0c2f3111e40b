# An icon, a value and a label, in any mix, on a square, round or hexagonal counter.
counter:
  let:
    icon: "{{ icon | default('') }}"
    value: "{{ value | default('') }}"
    label: "{{ label | default('' if icon or value != '' else name | default('')) }}"
    accent: "{{ color | default('#24527a') }}"
    solid: false               # true: white on the accent colour, which costs more ink
    title_font: Fira Sans
    side: "{{ min(piece.width, piece.height) }}"
    edge: "{{ 3.2 if side >= 40 else 1.7 }}"
    curve: "{{ 0 if piece.shape == 'rect' else side }}"
  color: "{{ accent | readable if solid else accent | deepen(5.5) }}"
  elements:
    ground: {shape: piece, fill: "{{ accent if solid else accent | tint(0.8) }}"}
    face:
      inset: ["{{ edge + curve * (0.09 if label != '' else 0.04) }}", "{{ edge + curve * 0.1 }}"]
      justify: center
      gap: "{{ side * 0.02 }}"
      column:
        icon: {icon: "{{ icon }}", if: icon, min: 40%}
        value: {text: "{{ value }}", if: value != '', font: "{{ title_font }}", bold: true, align: center,
                wrap: false, font_size: "{{ side * (0.7 if icon else 1.1 if label != '' else 1.5) }}"}
        label:
          text: "{{ label }}"
          if: label != ''
          font_size: "{{ 4 + side * (0.13 if icon or value != '' else 0.25) }}"
          min_font_size: 5
          bold: true
          align: center
          line_height: 1

# Terrain: a wide coloured rim, an emblem, a name, and room in the middle for a number.
hex-tile:
  let:
    title: "{{ name | default('') }}"
    icon: "{{ icon | default('') }}"
    art: "{{ art | default('') }}"
    value: "{{ value | default('') }}"
    accent: "{{ color | default('#2e6b4a') }}"
    title_font: Fira Sans
    side: "{{ min(piece.width, piece.height) }}"
  color: "{{ accent | deepen(5.5) }}"
  elements:
    rim: {shape: piece, fill: "{{ accent | tint(0.35) }}"}
    field: {shape: piece, size: [88%, 88%], fill: "{{ accent | tint(0.85) }}"}
    art: {image: "{{ art }}", if: art, size: [88%, 88%], clip: "{{ piece.shape }}"}
    face:
      size: ["{{ side * 0.62 }}", "{{ side * 0.66 }}"]
      justify: "{{ 'end' if art else 'center' }}"
      gap: "{{ side * 0.02 }}"
      column:
        icon: {icon: "{{ icon }}", if: icon and not art, min: 35%}
        value:
          text: "{{ value }}"
          if: value != ''
          size: "{{ side * 0.24 }}"
          font_size: "{{ side * 0.42 }}"
          bold: true
          align: center
          wrap: false
          fill: white
          radius: 50%
        title:
          text: "{{ title }}"
          if: title != ''
          font: "{{ title_font }}"
          font_size: "{{ 3 + side * 0.16 }}"
          min_font_size: 5
          bold: true
          align: center
          line_height: 1
          padding: "{{ 0.8 if art else 0 }}"
          fill: "{{ 'white' if art }}"
          radius: 1
