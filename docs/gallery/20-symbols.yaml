title: Symbols, keywords and lists
description: A game says once what its shorthand means, and every text and the rulebook follow.
styles:
  keyword: {bold: true, small_caps: true, color: "#8c2f39"}
  reminder: {italic: true, font_size: 88%, color: "#555555"}
  sap: {pill: "#2f7d4a"}
  tide: {pill: "#23679a"}
  any: {pill: "#d9d2c3", bold: true}
  timing: {pill: "#33302b", bold: true, font_size: 80%}
  big: {font: Lilita One, font_size: 170%, color: "#b3541e"}
  link: {underline: true}
  marked: {highlight: "#ffe58a"}
symbols:
  "{G}": "[:leaf:]{sap}"
  "{U}": "[:water:]{tide}"
  "{2}": "[2]{any}"
  Flying: "[Flying]{keyword}"
  "Dawn:": "[AT DAWN]{timing}"
components:
  notes:
    size: [54, 44]
    layout: note
    items:
      - text: "Flying [(Only herons and other birds can block it.)]{reminder}\n{2}{G}{U}: Draw a card, then [put it back or pay]{marked} {G}."
      - text: "Dawn: Choose one.\n- Gain {G}{G}, and give a neighbour Flying.\n- Look at the [top two]{link} cards of any deck."
      - text: "Score [3]{big} :star: for each river that reaches the sea, and [1]{big} :star: for any other."
layouts:
  note:
    elements:
      paper: {shape: rect, fill: "#fbf6e9"}
      words: {text: "{{ text }}", inset: 4, font_size: 10, valign: middle, line_height: 1.3, bullets: true,
              paragraph_gap: 0.4, icon_color: "#b8860b", icon_size: 110%}
