title: Stations, lines and tables
description: A route map, and a table whose rows come from `vars`.
vars:
  fares: [[Ash to Birch, 2, ":train:"], [Birch to Elm, 3, ":train:"], [Elm to Oak, 1, ":ferry:"]]
components:
  map: {size: [170, 60], layout: routes}
layouts:
  routes:
    elements:
      map:
        box: [5, 5, 95, 50]
        network: {Ash: [8, 10], Birch: [45, 8], Elm: [85, 18], Oak: [60, 42], Yew: [18, 40]}
        lines:
          - {through: [Yew, Ash, Birch, Elm], color: crimson, width: 1.6}
          - {through: [Elm, Oak], color: steelblue, dash: [2, 1], arrow: true, width: 0.7}
          - [Birch, Oak, Yew]
        cell_size: 13
        stroke: black
        cell:
          name: {text: "{{ cell.name }}", align: center, bold: true}
      fares: {table: "{{ fares }}", header: [Route, Fare, By], box: [108, 12, 57, 36], align: [left, center],
              rules: rows, header_fill: "#16324f", header_color: white, stripe: "#eef2f6"}
