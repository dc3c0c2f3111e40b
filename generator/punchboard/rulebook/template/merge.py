"""Runs a rulebook's template for several variants at once, and gives what differs for each."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from urllib.parse import quote

from punchboard.core import limits
from punchboard.core.diagnostics import GameError, Place
from punchboard.core.expression import Expression, Scope
from punchboard.core.expression.source import Assignment, Body, Branch, Loop, Verbatim, loop_facts
from punchboard.core.patterns import regex
from punchboard.core.values import BadValueError, as_text, is_true
from punchboard.core.words import Say, untranslated
from punchboard.inventory.labels import by_variant, labels, listed
from punchboard.inventory.model import Variant
from punchboard.rulebook.template.body import (
    PictureTag,
    ends_line,
    interleaved,
    is_picture,
    options_shown,
    pictures_apart,
    turn_keys,
)
from punchboard.rulebook.template.markdown import TABLE_RULE, Line, label_block, shield, suffixed

if TYPE_CHECKING:
    from punchboard.translation.language import Language
    from punchboard.translation.printing import Printer

T = TypeVar("T")

_OPEN_ADDRESS = regex(r"\]\((piece:)?[^()]*$")
_OPEN_ICON = regex(r"(?<![\w)*]):[\w-]*$")


class Case(NamedTuple):
    variant: Variant
    scope: Scope


#: Told of an expression that fails, with the variants in which it does.
OnFault = Callable[[Expression, GameError, list[Variant]], None]


class Merger:
    """Collects `lines`, of which the last is still open."""

    def __init__(self, place: Place, on_fault: OnFault, language: "Language | None" = None) -> None:
        self.lines = [Line("", 1)]
        self._place, self._on_fault = place, on_fault
        self.say: Say = language or untranslated
        self._printer = None
        if language:
            from punchboard.translation.printing import Printer

            self._printer = Printer(language)
        self._length = 0
        self._in_table = False

    def run(self, body: Body, cases: Sequence[Case]) -> None:
        for part in pictures_apart(body) if len(cases) > 1 else body:
            if isinstance(part, PictureTag):
                self._picture(part, cases)
            elif isinstance(part, Verbatim):
                self._write(part.text, part.line)
            elif isinstance(part, Expression):
                self._figure(part, cases)
            elif isinstance(part, Assignment):
                values = self._each(part.value, cases, part.value)
                for case, value in values:
                    case.scope[part.target] = value  # in place, so that it outlasts an `if` around it
                cases = [case for case, _ in values]
            elif isinstance(part, Branch):
                self._alternatives(self._branches(part, cases), cases)
            else:
                self._loop(part, cases)
            if not cases:
                return

    def _write(self, text: str, number: int | None) -> None:
        self._length += len(text)
        first, *rest = text.split("\n")
        last, number = self.lines[-1], number or 1
        check_size(self._length, len(self.lines) - 1 + len(rest), self._place)
        if len(last.text) > limits.TEXT_CHARACTERS:
            place = Place(self._place.file, number)
            raise limits.exceeded("this line", limits.TEXT_CHARACTERS, "characters", place, "split it up")
        self.lines[-1] = Line(last.text + first, last.number if last.text.strip() else number, last.labelled)
        for offset, line in enumerate(rest, 1):
            closed = self.lines[-1].text
            self._in_table = bool(closed.strip(" >")) and (self._in_table or bool(TABLE_RULE.match(closed)))
            self.lines.append(Line(line, number + offset))

    def _each(
        self, source: Expression, cases: Iterable[Case], read: Callable[[Scope], T]
    ) -> list[tuple[Case, T]]:
        """What `read` gives in each case where it works."""
        found, faults = [], []
        for case in cases:
            try:
                found.append((case, read(case.scope)))
            except GameError as fault:
                if any(found.code == "limit-exceeded" for found in fault.diagnostics):
                    raise
                faults += [(fault, case.variant)] if fault.diagnostics else []  # or else reported already
        if faults:
            self._on_fault(source, faults[0][0], [variant for _, variant in faults])
        return found

    def _figure(self, expression: Expression, cases: Sequence[Case]) -> None:
        line = self.lines[-1].text[-2000:]
        address = _OPEN_ADDRESS.search(line)
        # An address and the name of an icon stay as they are in every language.
        printer = None if address or _OPEN_ICON.search(line) else self._printer
        values = self._each(expression, cases, lambda scope: _text(expression, scope, printer))
        texts = list(dict.fromkeys(text for _, text in values))
        if not values:
            self._write("?", expression.place.line)
        elif address:
            self._write(quote(texts[0], safe="" if address[1] else "/:?=&#%@"), expression.place.line)
        elif all(
            expression.source in c.variant and as_text(c.variant[expression.source]) == t for c, t in values
        ):
            self._write(shield(listed(texts, f" {self.say('or')} ")), expression.place.line)
        else:
            self._write(
                shield(by_variant([(c.variant, text) for c, text in values], self.say)), expression.place.line
            )

    def _picture(self, picture: PictureTag, cases: Sequence[Case]) -> None:
        """An address cannot hold a figure for each variant, so each address gets a picture."""
        figures = [part for part in picture.address if isinstance(part, Expression)]
        alike: dict[Hashable, list[Case]] = {}
        for case, key in self._each(figures[0], cases, lambda scope: tuple(_text(f, scope) for f in figures)):
            alike.setdefault(key, []).append(case)
        if not alike:
            return
        names = labels([[case.variant for case in group] for group in alike.values()], say=self.say)
        for index, (group, name) in enumerate(zip(alike.values(), names, strict=True)):
            self._write(" " * (index > 0), figures[0].place.line)
            self.run(picture.caption, group)
            if name:
                bare = self.lines[-1].text.endswith("![")
                self._write(shield(name if bare else f" ({name})"), figures[0].place.line)
            self.run(picture.address, group)

    def _branches(self, branch: Branch, cases: Sequence[Case]) -> list[tuple[list[Case], Body]]:
        """The cases that take each arm of an `if`, `elif` and `else`."""
        truths = self._each(branch.test, cases, lambda scope: is_true(branch.test(scope)))
        yes, no = [case for case, true in truths if true], [case for case, true in truths if not true]
        if no and len(branch.otherwise) == 1 and isinstance(branch.otherwise[0], Branch):
            return [(yes, branch.then), *self._branches(branch.otherwise[0], no)]
        return [(yes, branch.then), (no, branch.otherwise)]

    def _alternatives(self, arms: Sequence[tuple[list[Case], Body]], cases: Sequence[Case]) -> None:
        self._labelled([(some, partial(self.run, body, some)) for some, body in arms if some], cases)

    def _labelled(self, arms: Sequence[tuple[list[Case], Callable[[], None]]], cases: Sequence[Case]) -> None:
        """Write each arm, under the name of its variants unless it has them all."""
        if not arms or len(arms[0][0]) == len(cases):
            for _, write in arms:
                write()
            return
        groups = [[case.variant for case in some] for some, _ in arms]
        taken = {id(variant) for group in groups for variant in group}
        others = [case.variant for case in cases if id(case.variant) not in taken]
        after_words = False
        for (_, write), name in zip(
            arms, labels([*groups, others] if others else groups, say=self.say), strict=False
        ):
            start, before, in_table = len(self.lines) - 1, self.lines[-1].text, self._in_table
            write()
            lines, label = self.lines, shield(name)
            if len(lines) - 1 > start and not before.strip() and not lines[-1].text.strip():
                above = lines[start - 1].text if start else ""
                lines[start:-1] = label_block(lines[start:-1], label, above, in_table)
                self._in_table = self._in_table and bool(lines[-2].text.strip())
            elif (
                any(line.text.strip() for line in lines[start + 1 :])
                or lines[start].text[len(before) :].strip()
            ):
                added = lines[start].text[len(before) :]
                if after_words:
                    apart = before.rstrip().endswith((".", "!", "?")) or added[:1] in ",;"
                    joint = " " if apart else f" {shield(self.say('or'))} "
                    joint = " " if added.lstrip().startswith("![") else joint
                    lines[start] = lines[start]._replace(text=before.rstrip() + joint + added.lstrip())
                end = max(index for index in range(start, len(lines)) if lines[index].text.strip())
                lines[end] = lines[end]._replace(text=suffixed(lines[end].text, label))
                after_words = end == len(lines) - 1

    def _loop(self, loop: Loop, cases: Sequence[Case]) -> None:
        runs = self._each(loop.over, cases, loop.turns)
        keyed = [(case, turns, turn_keys(loop, turns) if len(runs) > 1 else ()) for case, turns in runs]
        whole_lines = not self.lines[-1].text.strip() and ends_line(loop.body)
        if len({keys for _, _, keys in keyed}) > 1 and (whole_lines or is_picture(loop.body)):
            self._rows(loop, keyed, cases)
            return
        alike: dict[Hashable, list[tuple[Case, list[Scope]]]] = {}
        for case, turns, keys in keyed:
            alike.setdefault(keys, []).append((case, turns))

        def writer(group: list[tuple[Case, list[Scope]]]) -> Callable[[], None]:
            def write() -> None:
                for index in range(len(group[0][1])):
                    self.run(loop.body, [Case(case.variant, turns[index]) for case, turns in group])
                if not group[0][1]:
                    self.run(loop.otherwise, [case for case, _ in group])

            return write

        self._labelled([([case for case, _ in group], writer(group)) for group in alike.values()], cases)

    def _rows(
        self,
        loop: Loop,
        keyed: Sequence[tuple[Case, list[Scope], tuple[Hashable, ...]]],
        cases: Sequence[Case],
    ) -> None:
        """A loop of lines or pictures gives each turn once, so the variants share one list, table or row."""
        takers: dict[Hashable, list[Case]] = {}
        for case, turns, keys in keyed:
            for key, turn in zip(keys, turns, strict=True):
                takers.setdefault(key, []).append(Case(case.variant, turn))
        order = interleaved([keys for _, _, keys in keyed])
        every = [case for some in takers.values() for case in some]
        shown = options_shown(loop.body, every) if self._in_table else set()
        for index, key in enumerate(order):
            for case in takers[key]:
                case.scope["loop"] = loop_facts(index, len(order))
            # A row that shows the option which picks it needs no label.
            told = any(_picks(option, takers[key], cases) for option in shown)
            self._alternatives([(takers[key], loop.body)], takers[key] if told else cases)
        self._alternatives([([case for case, turns, _ in keyed if not turns], loop.otherwise)], cases)


def _picks(option: str, some: Sequence[Case], cases: Sequence[Case]) -> bool:
    """Whether this option alone tells these cases from the others."""
    values = {as_text(case.variant[option]) for case in some}
    return sum(as_text(case.variant[option]) in values for case in cases) == len(some)


def check_size(characters: int, lines: int, place: Place) -> None:
    if characters > limits.VALUE_LENGTH:
        raise limits.exceeded("the rulebook", limits.VALUE_LENGTH, "characters", place, "shorten it")
    if lines > limits.RULEBOOK_LINES:
        raise limits.exceeded("the rulebook", limits.RULEBOOK_LINES, "lines", place, "shorten it")


def _text(expression: Expression, scope: Scope, printer: "Printer | None" = None) -> str:
    value = printer.figure(expression, scope, "rulebook") if printer else expression(scope)
    try:
        return as_text(value)
    except BadValueError as fault:
        raise fault.at(expression.place) from None
