title: A track along a curve
description: Spaces stand evenly along any line.
components:
  board: {size: [150, 60], layout: river}
layouts:
  river:
    elements:
      meadow: {shape: rect, fill: [none, "#bfe0a8"]}
      race:
        track: path
        points: [[10, 48], [22, 14], [50, 16], [58, 46], [88, 46], [98, 14], [126, 14], [140, 48]]
        spaces: 22
        cell_size: 8.5
        link: "#7fbbe0"
        link_width: 11.5
        fill: "{{ 'gold' if cell.number % 5 == 0 else 'white' }}"
        stroke: "#1d5a82"
