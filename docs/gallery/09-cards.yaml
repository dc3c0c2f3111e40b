title: Titled cards, backs and reference cards
description: "`titled-card`, `card-back` and `reference-card` from the library."
components:
  spells:
    layout: titled-card
    back: spell-back
    with:
      title_font: Cinzel
      accent: "#5b3f8c"
      stats:
        - {icon: fire, value: "{{ heat }}", label: Heat}
        - {icon: target, value: "{{ reach }}", label: Reach}
    items:
      - {name: Ember Rain, cost: 4, type: Spell, icon: meteor, heat: 3, reach: 2, text: Every beast in reach loses **1** :heart:.}
  aids:
    layout: reference-card
    items:
      - name: Your turn
        icon: timer-sand
        steps: [Draw up to **five** cards., Cast any spells that you can pay for., Move one beast.]
        rows: "Fire | beats ice\nIce | beats water\nWater | beats fire"
        note: The game ends when the deck runs out.
layouts:
  spell-back: {extends: card-back, let: {title: Spells, icon: auto-fix, pattern: star-four-points}}
