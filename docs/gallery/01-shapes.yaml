title: Shapes and gradients
description: Figures fill their boxes. A fill can be a gradient, and any element can turn or fade.
components:
  sampler: {size: [150, 60], layout: shapes}
layouts:
  shapes:
    elements:
      figures:
        box: [5, 5, 140, 21]
        gap: 2.8
        row:
          figure: {repeat: [rect, circle, hex, triangle, diamond, star], shape: "{{ each }}", size: 21,
                   fill: {radial: [gold, orangered]}, stroke: "#5a2200", radius: 3}
      fan: {repeat: 5, shape: rect, box: [10, 34, 18, 18], rotate: "{{ 18 * each }}", fill: teal, opacity: 0.3}
      kite: {shape: polygon, box: [38, 31, 20, 24], points: [[50%, 0], [100%, 35%], [50%, 100%], [0, 35%]],
             fill: {linear: [navy, skyblue], angle: 45}}
      leaf: {shape: path, box: [65, 32, 22, 22], view: [10, 10], d: M0 10 Q0 0 10 0 Q10 10 0 10 Z, fill: seagreen}
      river: {shape: line, points: [[94, 50], [106, 35], [122, 50], [144, 34]], smooth: true, arrow: true,
              stroke: steelblue, stroke_width: 0.8, dash: [2, 1]}
