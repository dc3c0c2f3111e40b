format: 1
layouts:
  plain:
    elements:
      band: {shape: rect, box: [0, 0, 100%, 15], fill: [navy, teal]}
      title: {text: "{{ name }}", box: [5, 4, 53.5, 9], font_size: 14, color: white}
      body:
        box: [5, 20, 53.5, 62]
        gap: 2
        column:
          emblem: {icon: anchor}
          rules: {text: "{{ text }}"}
  rear:
    elements:
      lattice: {grid: hex, rings: 1, inset: 8}
  coin:
    elements:
      ground: {shape: piece, fill: gold}
      value: {text: "1", align: center}
