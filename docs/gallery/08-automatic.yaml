title: The automatic layout
description: With no `layout`, each column finds its place, from two columns to many.
components:
  orders:
    items:
      - {name: Anchor, text: Your ship cannot be moved this round.}
  crew:
    items:
      - {name: Navigator, cost: 3, type: Officer, icon: compass-rose, sail: 2, fight: 0, trade: 1, home: Lisbon,
         text: "Before you sail, look at the top **two** weather cards.", flavor: The stars do not haggle.}
  coins:
    size: [24, 24]
    shape: circle
    items: [{name: Gold, value: 5, color: goldenrod}]
