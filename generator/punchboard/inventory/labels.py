"""Names for groups of variants, in a player's words: "6–7, 9 players"."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from punchboard.core.values import Value, as_text
from punchboard.core.words import Say, untranslated
from punchboard.inventory.model import Variant

_SWITCH = {"yes": "with", "true": "with", "on": "with", "no": "without", "false": "without", "off": "without"}


def by_variant(values: Sequence[tuple[Variant, str]], say: Say = untranslated) -> str:
    """A figure for each group of variants that share it: "8 (2 players), 12 (3), 16 (4)"."""
    groups: dict[str, list[Variant]] = {}
    for variant, text in values:
        groups.setdefault(text, []).append(variant)
    if len(groups) == 1:
        return next(iter(groups))
    names = labels(list(groups.values()), brief=True, say=say)
    separator = "; " if any(", " in text for text in groups) else ", "
    return separator.join(f"{text or '–'} ({name})" for text, name in zip(groups, names, strict=True))


def how_many(counts: Sequence[tuple[Variant, int]], say: Say = untranslated) -> str:
    """A count in each variant: "3 for each player" where it goes by the player, else as `by_variant`."""
    seats = [as_text(variant.get("players", "")) for variant, _ in counts]
    if len(set(seats)) > 1 and all(_is_whole(players) and int(players) for players in seats):
        (each, left), *others = {divmod(n, int(p)) for (_, n), p in zip(counts, seats, strict=True)}
        if each and not left and not others:
            return say("{{ count }} for each player", count=each)
    return by_variant([(variant, str(count)) for variant, count in counts], say)


def labels(groups: Sequence[Sequence[Variant]], *, brief: bool = False, say: Say = untranslated) -> list[str]:
    """A name for each group, from the options that tell them apart. `brief` names a lone option once."""
    options = _deciding(groups)
    named = []
    for index, group in enumerate(groups):
        bare = brief and index > 0 and len(options) == 1
        clauses = _clauses(list(dict.fromkeys(_row(variant, options) for variant in group)))
        phrases = (
            ", ".join(
                _phrase(option, values, bare, say) for option, values in zip(options, clause, strict=True)
            )
            for clause in clauses
        )
        named.append("; ".join(phrases))
    return named


def listed(values: Iterable[Value], last: str = ", ") -> str:
    """Each value once, with runs of whole numbers joined: "2–4, 6"."""
    texts = list(dict.fromkeys(map(as_text, values)))
    if all(map(_is_whole, texts)):
        runs: list[list[str]] = []
        for text in sorted(texts, key=int):
            if runs and int(runs[-1][-1]) + 1 == int(text):
                runs[-1].append(text)
            else:
                runs.append([text])
        texts = [run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}" for run in runs]
    return last.join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def _is_whole(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 16


def _row(variant: Variant, options: Iterable[str]) -> tuple[str, ...]:
    return tuple(as_text(variant[option]) for option in options)


def _deciding(groups: Sequence[Sequence[Variant]]) -> list[str]:
    """The options that are left when each that makes no difference is dropped."""
    options = list(groups[0][0])
    for option in reversed(options.copy()):
        others = [other for other in options if other != option]
        seen: dict[Hashable, int] = {}
        if all(seen.setdefault(_row(v, others), n) == n for n, group in enumerate(groups) for v in group):
            options = others
    return options


def _clauses(rows: Sequence[tuple[str, ...]]) -> list[tuple[tuple[str, ...], ...]]:
    """Rows of option values, merged into products: (2, a), (3, a) gives ((2, 3), (a,))."""
    clauses: list[tuple[tuple[str, ...], ...]] = [tuple((value,) for value in row) for row in rows]
    for column in range(len(rows[0])):
        merged: dict[tuple[tuple[str, ...], ...], list[str]] = {}
        for clause in clauses:
            merged.setdefault(clause[:column] + clause[column + 1 :], []).extend(clause[column])
        clauses = [(*rest[:column], tuple(values), *rest[column:]) for rest, values in merged.items()]
    return clauses


def _phrase(option: str, values: Sequence[str], bare: bool, say: Say) -> str:
    name = option.replace("_", " ")
    if all(value.lower() in _SWITCH for value in values):
        ways = {_SWITCH[value.lower()] for value in values}
        if len(ways) > 1:
            return say("with or without {{ option }}", option=say(name))
        return say("with {{ option }}" if ways == {"with"} else "without {{ option }}", option=say(name))
    numbers = all(map(_is_whole, values))
    text = listed(values, ", ") if numbers else listed(map(say, values), f" {say('or')} ")
    if bare:
        return text
    if name == "players":
        return say("{{ count }} player" if text == "1" else "{{ count }} players", count=text)
    if numbers and not name.endswith("s"):
        return f"{say(name)} {text}"
    return f"{text} {say(name.removesuffix('s') if text == '1' else name)}"


def varying(variants: Sequence[Variant]) -> Mapping[str, list[Value]]:
    """The options that have several values among these variants, with those values."""
    values = {name: list({as_text(v[name]): v[name] for v in variants}.values()) for name in variants[0]}
    return {name: found for name, found in values.items() if len(found) > 1}
