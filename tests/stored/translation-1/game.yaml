title: Harbour
options:
  lang: {values: [en, de], default: en}
translations: {de: de.csv}
components:
  ships:
    layout: card
    items:
      - {name: Draw, text: "+1 card", cost: 2}
      - {name: Barge, text: Draw, cost: 3}
layouts:
  card:
    elements:
      words: {text: "{{ name | upper }}\n{{ text }}\nCosts {{ cost }}", inset: 5}
