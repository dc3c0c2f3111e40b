title: Two languages
description: One layout prints both editions. Keywords follow, and long words break by each language's rules.
options:
  lang: {values: [en, de], default: en}
translations: {de: de.csv}             # written by `punchboard translate`, and model-translated
styles:
  keyword: {bold: true, color: "#8c2f39"}
symbols:
  Smuggler: "[Smuggler]{keyword}"
components:
  ships:
    size: [44, 62]
    layout: ship
    items:
      - {name: Salt barge, cost: 2, text: "Smuggler. Skip the harbour inspection, and keep your cargo."}
layouts:
  ship:
    elements:
      band: {shape: rect, box: [0, 0, 100%, 13], fill: "#24527a"}
      name: {text: "{{ name | upper }}", box: [4, 4, 36, 7], bold: true, font_size: 13, color: white}
      body:
        box: [4, 15, 36, 43]
        gap: 2
        column:
          emblem: {icon: sail-boat, color: "#24527a"}
          text: {text: "{{ text }}", hyphenate: "{{ lang }}"}
          price: {text: "Costs {{ cost }} :cash:", italic: true}
