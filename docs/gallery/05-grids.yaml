title: Grids
description: A chequered board, a hexagon of hexes, and a grid drawn from a multi-line cell.
components:
  maps:
    size: [170, 60]
    layout: grids
    items:
      - pattern: |
          . ufo ufo .
          ufo . . ufo
          . rocket . .
layouts:
  grids:
    elements:
      squares: {grid: square, columns: 6, rows: 6, box: [5, 5, 50, 50], stroke: "#6b4423",
                fill: "{{ 'wheat' if (cell.row + cell.column) is odd else 'white' }}"}
      hexes:
        grid: hex
        rings: 2
        gap: 0.6
        box: [60, 5, 50, 50]
        fill: "{{ ['gold', '#bfe0b8', '#bcd9ee'][cell.ring] }}"
        cell:
          number: {text: "{{ cell.index }}", align: center}
      fleet:
        grid: square
        cells: "{{ pattern }}"
        box: [115, 5, 50, 50]
        cell:
          ship: {icon: "{{ cell.value }}", inset: 12%, color: indigo}
