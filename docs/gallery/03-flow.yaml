title: Flow, repeats and numbers
description: The emblem takes the room that the text leaves, and `repeat` draws a heart for each point of health.
components:
  beasts:
    size: mini-euro
    layout: beast
    items:
      - {name: Hare, icon: rabbit, health: 1, text: Runs first.}
      - {name: Owl, icon: owl, health: 3, text: "Look at the top three cards, and put them back in any order."}
      - {name: Spider, icon: spider, health: 5, text: "A beast that enters this space stops. It may leave only
          by paying one health, or when the spider moves on. Webs never catch owls."}
layouts:
  beast:
    color: "#24402e"
    elements:
      card:
        inset: 4
        gap: 2
        column:
          title: {text: "{{ name }}", font: Lilita One, font_size: 16}
          emblem: {icon: "{{ icon }}", min: 10, fill: "#e4efe2", radius: 2, padding: 1.5}
          health: {height: 5, row: {heart: {icon: heart, repeat: health, color: crimson}}}
          rules: {text: "{{ text }}", font_size: 8.5}
          number: {text: "{{ piece.number }}/{{ piece.of }}", font_size: 6, align: right}
