title: Tiles, counters and standees
description: "`hex-tile`, `counter` and `standee` from the library."
components:
  land: {layout: hex-tile, shape: hex, size: [60, 69.3], items: [{name: Forest, icon: pine-tree, value: 8}]}
  wounds: {layout: counter, shape: circle, size: 20, items: [{icon: water, label: Wound, color: firebrick}]}
  gold: {layout: counter, size: 18, with: {solid: true}, items: [{icon: gold, value: 5, color: "#8a6100"}]}
  heroes: {layout: standee, items: [{name: Wizard, icon: wizard-hat, color: indigo}]}
