title: Lantern Bay
designers: [Ada Quill, Ben Marsh]
version: "1.2"
description: Race your boats home before the last light goes out.
rulebook: {file: rules.md, title_font: Marcellus, color: "#17556b"}

options:
  players: [2, 3, 4]

vars:
  paint: {fish: "#2b6f9e", grain: "#a8741a", timber: "#3f7d4a"}
  purse: {2: 5, 3: 4, 4: 4}

components:
  boats:
    title: boat cards
    items:
      - {name: Skiff, hold: 1, speed: 4, badge: sail-boat, least: 2, count: 4, text: "Sails **twice** in a calm."}
      - {name: Salt barge, hold: 5, speed: 1, badge: ferry, least: 2, count: 4, text: "Pay 1 :fish: | or drift."}
      - {name: Cutter, hold: 2, speed: 3, badge: ship-wheel, least: 3, count: 4, text: "May *pass* a boat."}
      - {name: Galleon, hold: 6, speed: 2, badge: anchor, least: 4, count: 4, text: "# Blocks the channel."}
    where: players >= least
    layout: boat
    back: boat-back
  goods:
    title: goods tokens
    size: [20, 20]
    shape: circle
    combine: {kind: [fish, grain, timber]}
    fields:
      badge: "{'fish': 'fish', 'grain': 'barley', 'timber': 'pine-tree'}[kind]"
    count: 2 * players
    layout: token
  chart:
    title: sea chart
    size: [320, 240]
    layout: chart

layouts:
  boat:
    elements:
      band: {shape: rect, box: [0, 0, 100%, 18], fill: "#17556b"}
      title: {text: "{{ name }}", box: [5, 5, 53.5, 10], font_size: 16, color: white, align: center}
      badge: {icon: "{{ badge }}", box: [15.75, 24, 32, 32]}
      rules: {text: "{{ text }}", box: [5, 62, 53.5, 18], font_size: 11, align: center}
  boat-back:
    elements:
      sea: {shape: rect, box: [0, 0, 100%, 100%], fill: "#17556b"}
      light: {icon: lighthouse-on, box: [13.75, 26, 36, 36], color: white}
  token:
    elements:
      disc: {shape: rect, box: [0, 0, 100%, 100%], fill: "{{ paint[kind] }}"}
      badge: {icon: "{{ badge }}", box: [5, 4, 10, 10], color: white}
  chart:
    elements:
      sea: {shape: rect, box: [0, 0, 100%, 100%], fill: "#dcecf2"}
      rose: {icon: compass-rose, box: [100, 60, 120, 120], color: "#17556b"}
