title: Parts, inheritance and landscape faces
description: "`badge` is a part with arguments. `fort` extends `unit`, and is drawn turned on the same upright card."
components:
  army:
    size: mini-euro
    layout: "{{ kind }}"
    items:
      - {kind: unit, name: Archer, icon: bow-arrow, attack: 3, guard: 1}
      - {kind: fort, name: Keep, icon: castle, guard: 6}
layouts:
  badge:
    let: {value: 0, paint: navy}
    elements:
      disc: {text: "{{ value }}", fill: "{{ paint }}", radius: 50%, color: white, font_size: 14, bold: true, align: center}
  unit:
    elements:
      band: {shape: rect, box: [0, 0, 100%, 12], fill: "#3b3355"}
      title: {text: "{{ name }}", box: [4, 3, 100% - 8, 8], font_size: 14, color: white, align: center}
      emblem: {icon: "{{ icon }}", size: 56%, at: [50%, 50% + 5], color: "#3b3355"}
      attack: {use: badge, if: attack, box: [3, 100% - 13, 10, 10], with: {value: "{{ attack }}", paint: crimson}}
      guard: {use: badge, box: [100% - 13, 100% - 13, 10, 10], with: {value: "{{ guard }}"}}
  fort:
    extends: unit
    orientation: landscape
    elements:
      band: {fill: "#6b4423"}
