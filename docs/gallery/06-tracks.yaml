title: Tracks
description: Numbered spaces in a snake, round the edge, and in a ring.
components:
  tracks: {size: [170, 60], layout: tracks}
layouts:
  tracks:
    elements:
      race: {track: snake, spaces: 16, from: bottom-left, box: [5, 5, 50, 50], gap: 2.5, radius: 2, link: orange,
             stroke: "#444444", fill: "{{ 'gold' if cell.last else 'white' }}"}
      score: {track: loop, spaces: 20, start: 0, box: [60, 5, 50, 50], stroke: teal,
              fill: "{{ '#cfe8e6' if cell.number is divisibleby 5 }}"}
      weather:
        track: ring
        spaces: [weather-sunny, weather-cloudy, weather-rainy, weather-lightning, weather-snowy, weather-night]
        box: [115, 5, 50, 50]
        gap: 3
        link: lightsteelblue
        numbers: false
        cell:
          sky: {icon: "{{ cell.value }}", inset: 18%, color: steelblue}
