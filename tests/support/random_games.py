"""Small seeded games whose layouts read their values by many routes, and edits to them."""

import random

import yaml

#: Expressions for a word or a number, each of which some cache could overlook.
_READS = [
    *("name", "cost", "item.cost", "item[column]", "players", "word", "given", "own", "game.title"),
    *("piece.copy", "piece.serial", "piece.number", "piece.of", "piece.width", "me.serial", "piece[fact]"),
    *("it.name", "count(tokens)", "tokens.width", "tokens.title", "cost * 2", "(rows | first).word"),
    *("cost if loud else name", "absent | default('none')", "stats.speed", "(piece | list)[0]", "loud"),
]
_COLORS = ["tint", "'#224466'", "'navy' if loud else 'maroon'", "palette[cost % 2]"]
_NAMES = ["Axe", "Bow", "A rather long name for a card"]


def _element(dice, depth=0):
    def text():
        return "{{ " + dice.choice(_READS) + " }} {{ " + dice.choice(_READS) + " }}"

    def color():
        return "{{ " + dice.choice(_COLORS) + " }}"

    def children():
        return {f"e{n}": _element(dice, depth + 1) for n in range(dice.randint(1, 3))}

    kinds = [
        lambda: {"text": text(), "bold": "{{ loud }}", "font_size": 14, "same_size": dice.random() < 0.4},
        lambda: {"text": "Always the same words on each", "align": "{{ 'center' if loud else 'left' }}"},
        lambda: {"shape": "rect", "fill": color(), "radius": "{{ cost }}"},
        lambda: {"icon": "{{ emblem }}", "repeat": "2", "at": ["{{ each * 8 }}", 5], "size": 5},
        lambda: {"image": "{{ art }}"},
        lambda: {"group": children(), "font": "{{ face }}", "fill": color(), "rotate": "{{ cost }}"},
        lambda: {"group": children(), "color": color(), "inset": "{{ cost }}"},
        lambda: {"column": children()},
        lambda: {"use": "part", "with": {"label": text()}},
    ]
    element = dice.choice(kinds if depth < 2 else kinds[:5])()
    if not depth and "at" not in element:
        element["box"] = [5, dice.choice([5, 25, 45]), dice.choice([25, 40]), 18]
    return element


def _layout(dice):
    return {
        "let": {"me": "{{ piece }}", "it": "{{ item }}", "given": "", "own": "{{ name | upper }}"},
        "orientation": "{{ 'landscape' if cost == 3 else 'portrait' }}",
        "elements": {f"e{n}": _element(dice) for n in range(dice.randint(1, 4))},
    }


def _row(dice):
    return {
        "name": dice.choice(_NAMES),
        "cost": dice.choice([1, 2, 3, "1.0"]),
        "loud": dice.choice(["yes", "no"]),
        "tint": dice.choice(["teal", "purple"]),
        "emblem": dice.choice(["sword", "own"]),
        "art": dice.choice(["a.svg", "b.svg"]),
        "face": dice.choice(["Arvo", "Cinzel"]),
        "min": dice.choice([2, 2, 3]),
        "qty": dice.randint(1, 2),
    }


def _picture(dice):
    shape = f'<circle cx="5" cy="5" r="{dice.randint(1, 5)}" fill="#{dice.randrange(4096):03x}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'


class RandomGame:
    def __init__(self, seed, folder):
        self._dice, self.folder = random.Random(seed), folder
        dice = self._dice
        deck = {"layout": "front", "back": "back", "where": "players >= min", "with": {"given": "{{ cost }}"}}
        self._rows = [_row(dice) for _ in range(4)]
        self._spec = {
            "title": "One",
            "icons": "icons",
            "options": {"players": [2, 3]},
            "tables": {"rows": "rows.csv"},
            "vars": {"word": "a", "column": "name", "fact": "copy", "stats": {"speed": 1},
                     "palette": ["red", "blue"]},
            "components": {
                "tokens": {"count": 2, "size": [20, 20], "layout": "part"},
                "cards": {"items": "cards.csv", "size": "{{ [70, 70 + min] }}", **deck},
                "others": {"items": "cards.csv", "size": [70, 72], **deck, "with": {"given": "other"}},
            },
            "layouts": {
                "front": _layout(dice),
                "back": _layout(dice),
                "part": {"let": {"label": "x"}, "elements": {"t": {"text": "{{ label }}", "inset": 4}}},
            },
        }  # fmt: skip
        self._files = {name: _picture(dice) for name in ("a.svg", "b.svg", "icons/own.svg")}
        self._files["rows.csv"] = "word\nfirst\n"
        self._save()

    def edit(self):
        dice, spec = self._dice, self._spec
        number, row = dice.randrange(10, 99), dice.choice(self._rows)
        field, file = dice.choice(list(row)), dice.choice(["a.svg", "icons/own.svg"])
        holder, key, value = dice.choice(
            [
                *[(row, field, _row(dice)[field])] * 3,
                (spec, "title", f"Title {number}"),
                (spec["vars"], "word", number),
                (spec["vars"], "absent", number),
                (spec["vars"]["stats"], "speed", number),
                (spec["components"]["tokens"], "count", number % 5 + 1),
                (spec["components"]["tokens"], "size", [number, 20]),
                (spec["components"]["cards"], "with", {"given": number}),
                (spec["layouts"]["part"]["elements"]["t"], "inset", number % 3 + 3),
                (spec["layouts"]["front"]["elements"], "e0", _element(dice)),
                (self._files, file, _picture(dice) + " " * number),
                (self._files, "rows.csv", f"word\nw{number}\n"),
            ]
        )
        holder[key] = value
        self._save()

    def _save(self):
        lines = [self._rows[0], *(row.values() for row in self._rows)]
        table = "".join(",".join(map(str, line)) + "\n" for line in lines)
        spec = yaml.safe_dump(self._spec, sort_keys=False, default_flow_style=None, width=1000)
        for name, text in {**self._files, "cards.csv": table, "game.yaml": spec}.items():
            (path := self.folder / name).parent.mkdir(exist_ok=True)
            if not path.exists() or path.read_text() != text:
                path.write_text(text)
