"""A game that uses most of Punchboard, and seeded ways to break it."""

import random
import re

FILES = {
    "game.yaml": """\
format: 1
title: Reef
designers: [Ana, Bo]
version: "1.1"
options:
  players: [2, 3]
  lang: {values: [en], default: en}
vars:
  setup: {2: {coins: 1}, 3: {coins: 2}}
checks: checks.yaml
rulebook: {file: rules.md, color: navy}
layouts: [looks.yaml]
icons: [icons]
print: {paper: a5, sides: long-edge, bleed: 1, margin: 7}
silence: [low-resolution]
components:
  boats:
    title: boat cards
    items: {file: boats.csv, separator: ","}
    fields: {worth: cost * 2}
    where: players >= seats
    layout: boat
    back: "{{ 'sea' if cost > 1 else '' }}"
    with: {tone: "{{ color }}"}
    mark: {box: [20, 78, 20, 5]}
  coins:
    size: [20, 20]
    shape: hex
    combine: {value: "{{ range(1, 3) }}"}
    count: setup[players].coins
  tales:
    items: tales.yaml
    print: {sides: fronts}
  board:
    size: [110, 90]
    layout: board
""",
    "looks.yaml": """\
layouts:
  sea:
    orientation: landscape
    elements:
      wash: {shape: rect, fill: {linear: [white, "#9cf 60%"], angle: 45}}
      star: {shape: star, sides: 6, inner: 0.5, at: [50%, 50%], size: 30, rotate: 15, opacity: 0.8}
      wave: {shape: path, d: "M0 5 Q5 0 10 5", view: [10, 10], inset: 9, stroke: navy, dash: [2, 1]}
  badge:
    let: {value: 0}
    elements:
      disc: {text: "{{ value }}", fill: navy, radius: 50%, color: white, align: center, bold: true}
  boat:
    let: {tone: red}
    font_size: 8
    elements:
      cost: {use: badge, box: [4, 4, 10, 10], with: {value: "{{ cost }}"}}
      body:
        box: [5, 16, 100% - 10, 60]
        gap: 2
        column:
          name: {text: "{{ name }} {{ piece.serial }}", same_size: true, color: "{{ tone | shade(0.3) }}"}
          art: {image: "{{ art }}", if: art, fit: cover, focus: [50%, 0%], min: 10, clip: circle}
          pips: {height: 5, justify: center, row: {pip: {icon: eel, repeat: cost}}}
          rules: {text: "{{ text }}", align: justify, line_height: 1.1, padding: 1, stroke: grey}
  board:
    elements:
      map: {grid: hex, rings: 1, box: [5, 5, 40, 40], gap: 1, cell: {n: {text: "{{ cell.ring }}", inset: 3}}}
      score: {track: snake, spaces: 6, columns: 3, box: [55, 5, 45, 30], link: grey}
      ways:
        network: {a: [5, 5], b: [30, 20]}
        lines: [{through: [a, b], arrow: true, smooth: true}]
        box: [5, 50, 40, 30]
      costs: {table: [[a, 1], [b, 2]], header: [What, Cost], widths: [2, 1], box: [55, 45, 45, 30]}
""",
    "checks.yaml": """\
vars: {stated: 2}
checks:
  - name: Enough boats
    expect: count(boats, cost=1) == stated and total(boats, 'worth') > mean(boats, 'cost')
  - name: Fair odds
    expect: chance(boats, draw=1, at_least=1, name='Punt') > dice('2d6').above(11)
    when: players >= 2
  - name: Cheap
    each: boats
    expect: item.cost < 2
    waived: Not yet.
""",
    "boats.csv": """\
Name,Qty,Cost,Seats,Color,Art,Text
Punt,2,1,2,teal,art.svg,"**Draw** 1, then :anchor: *rest*."
Barge,1,3,3,#803030,,Slow.\\nSure.
""",
    "tales.yaml": "- {title: Storm, type: Event, cost: 2, text: Lose a boat., flavor: Wet., tags: [a, b]}\n",
    "rules.md": """\
# Reef

## Components

- {{ count(boats) }} boat cards
- One board

## Play

{% set n = count(coins) %}Take {{ n }} coins{% if players > 2 %}, then *pass*{% endif %}. :eel:

![A punt](piece:boats?name=Punt&width=20) ![](art.svg)

| Boat | Cost |
|---|--:|
{% for boat in boats %}
| {{ boat.name }} | {{ boat.cost }} |
{% endfor %}

> 1. Sail.
""",
    "art.svg": '<svg viewBox="0 0 4 3" width="40"><rect x="1" width="2" height="3" fill="#08c"/></svg>',
    "icons/eel.svg": '<svg viewBox="0 0 9 9"><path transform="rotate(5)" d="M2 2H6A3 3 0 0 1 2 6Z"/></svg>',
}
_WEIGHTS = [8, 14, 2, 3, 1, 3, 1, 1]
_WORD = re.compile(r'"[^"\n]*"|\[[^][\n]*\]|[\w.#%-]+')
_VALUE = re.compile(r'(?<=: )(?:"[^"\n]*"|\[[^][\n]*\]|\{[^{}\n]*\}|[^,{}\n]+)')
_ODD = [
    *("0", "-1", "0.001", "-0.5", "40", "1e999", "nan", "0%", "-50%", "900%", "9" * 30, "1/0", "٣"),
    *(
        '""',
        "~",
        "true",
        "false",
        "none",
        "[]",
        "{}",
        "[0, 0]",
        "[0, 0, 0, 0]",
        "[[]]",
        "[[0, 0]]",
        "{a: {}}",
    ),
    *('"{{ boats }}"', '"{{ item }}"', '"{{ [] }}"', '"{{ none }}"', '"{{ 10 ** 90 }}"', '"{{ piece }}"'),
    *("\"{{ dice('d6') }}\"", '"\\0"', '"\\u200b"', '" "', '"\\n"', "שלום", "../x", "*a", "{{", ":x:"),
]


def mangled(seed):
    """The files with one to three faults, as bytes."""
    dice = random.Random(seed)
    files = {name: text.encode() for name, text in FILES.items()}
    for name in dice.choices(list(FILES), _WEIGHTS, k=dice.choice([1, 1, 2, 3])):
        change = dice.choice([_line, _byte, _token, _token, _value, _value, _value, _value])
        files[name] = change(files[name], dice)
    return files


def _line(data, dice):
    lines = data.split(b"\n")
    index = dice.randrange(len(lines))
    line = lines[index]
    lines[index : index + 1] = dice.choice(
        [[], [line, line], [b"  " + line], [line[2:]], [dice.choice(lines)]]
    )
    return b"\n".join(lines)


def _byte(data, dice):
    at = dice.randrange(len(data) + 1)
    return data[:at] + dice.choice([b"", dice.randbytes(1) + data[at + 1 :], data[at + 1 :]])


def _token(data, dice, pattern=_WORD):
    text = data.decode(errors="surrogateescape")
    if not (found := list(pattern.finditer(text)) or list(_WORD.finditer(text))):
        return data
    old, new = dice.choice(found), dice.choice([dice.choice(found)[0], *dice.choices(_ODD, k=2)])
    return (text[: old.start()] + new + text[old.end() :]).encode(errors="surrogateescape")


def _value(data, dice):
    return _token(data, dice, _VALUE)
