"""A spec that uses every key."""

SPEC = """\
format: 1
title: Reef
designers: [Ana, Bo]
version: 1.10
description: A small game.
options:
  players: [2, 3]
  lang: {values: [en, de], default: en}
vars:
  kinds: [eel, ray]
tables:
  fleet: {file: boats.csv, separator: ";"}
checks: rules/checks.yaml
rulebook: {file: "rules-{{ lang }}.md", font: Body, title_font: Body, color: navy}
print: {paper: Letter, sides: fold, bleed: 0.1in, margin: 5}
fonts:
  Body: {regular: a.ttf, bold: a.ttf, italic: a.ttf, bold_italic: a.ttf}
  Title: a.ttf
icons: [icons]
silence: [quantity-column]
layouts: [looks.yaml]
components:
  reef_fish:
    size: [20, "{{ 10 * players }}"]
    shape: hex
    combine:
      Kind: kinds
      depth: [1, "{{ players }}"]
      side: "{{ range(2) }}"
    fields:
      worth: depth * 2
      label: "{{ kind }} at {{ depth }}"
      spots: [1, "{{ a }}"]
      code: 007
    where: players > 2
    count: 2
    layout: fish
    back: "{{ kind }}-back"
    with: {tone: "{{ kind }}"}
    mark: false
    assembly: Fold it.
    print: {sides: fronts}
    image_bleed: 3
  boats:
    title: boat cards
    items: {file: boats.csv, encoding: utf-8, separator: ";", header: true, count: Made}
  orders:
    items:
      - {name: Cod, Qty: players - 1}
      - {name: Mast, qty: 2}
      - {name: Rope, qty: players - 1}
"""
CHECKS = """\
format: 1
vars: {stated: 4}
checks:
  - name: Boats float
    expect: item.made < stated
    when: players > 2
    each: boats
    waived: Not yet.
"""
FILES = {
    "rules/checks.yaml": CHECKS,
    "looks.yaml": "format: 1\nlayouts:\n  fish: {let: {tone: red}, elements: {}}\n",
    "boats.csv": "name;made\nSkiff;3\n",
    "a.ttf": b"",
    "icons/eel.svg": "<svg/>",
}
