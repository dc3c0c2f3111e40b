title: Tuck boxes and score sheets
description: The box takes its size from the deck, and the sheet its columns from the number of players.
options:
  players: [4]
components:
  cards: {size: mini-euro, items: [{name: Lantern, count: 40}]}
  box:
    layout: tuck-box
    with: {deck: "{{ cards }}", title: Night Market, icon: lamp, text: A quick game of haggling.}
  scores:
    size: [90, 110]
    layout: score-sheet
    with: {title: Night Market, rows: 6, columns: "{{ players }}"}
