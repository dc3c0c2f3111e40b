"""Which column plays which part on a card, going by its heading and then by its cells."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping

from punchboard.core.values import as_text
from punchboard.spec.columns.contents import LINE, Contents
from punchboard.spec.columns.series import series_among, stem_and_mark
from punchboard.spec.columns.words import means, mentions, plain, rank

#: The most characters in a cost: `{2}{G}{G}`, `1.500 €`.
_COST = 9
#: The most characters in a number that is shown large: `-10000`.
_FIGURE = 7
_MOST_STATS = 16
#: Names are seldom longer than this, on average.
_NAME = 28


class Guesser:
    """Gives each column a role. `roles` and `reasons` hold the outcome, by field."""

    def __init__(
        self,
        headings: Mapping[str, str],
        contents: Mapping[str, Contents],
        settled: Mapping[str, str],
        lost: Collection[str] = (),
        unfinished: Collection[str] = (),
    ) -> None:
        """None of the pictures that the `lost` fields name is there, and the `unfinished` ones are art."""
        self._headings, self._contents, self._lost = headings, contents, lost
        self._unfinished = unfinished
        self.roles = dict(settled)
        #: Why a column is not printed.
        self.reasons: dict[str, str] = {}

    def guess(self, *, freely: bool) -> None:
        """Only `freely` may a column with values be left off the card, or go on its back."""
        settled = set(self.roles)
        self._leave_off("It is empty.", lambda _, cells: not cells.texts)
        if freely:
            self._sides()
            self._workings()
        self.roles |= dict.fromkeys(self._headed("choices") if self._asks else (), "line")
        self._by_heading()
        self._series()
        self._by_contents()
        if freely:
            self._by_part_of_heading()
        stats = self._free(lambda _, cells: cells.figures or (cells.numeric and cells.longest <= _FIGURE))
        self.roles |= dict.fromkeys(stats[:_MOST_STATS], "stat")
        self.roles |= dict.fromkeys(self._free(), "line")
        if stats and freely and not self._has("title"):
            self._text_as_title(settled)

    def _text_as_title(self, settled: Collection[str]) -> None:
        """A few words over some numbers are a name, whatever their heading."""
        for name in [name for name, role in self.roles.items() if role == "text" and name not in settled]:
            cells = self._contents[name]
            is_name = cells.worded and cells.mean_length < 20 and cells.variety > 0.5 and not cells.punctuated
            self._take("title", [name] if is_name and not self._asks else [])

    def _free(self, test: Callable[[str, Contents], object] = lambda *_: True) -> list[str]:
        """The columns with no role yet whose heading and cells pass a test."""
        fields = (name for name in self._headings if name not in self.roles)
        return [name for name in fields if test(self._headings[name], self._contents[name])]

    def _headed(self, meaning: str, test: Callable[[Contents], object] = lambda _: True) -> list[str]:
        """The free columns that are headed with a word for `meaning`, the best word first."""
        found = self._free(lambda heading, cells: means(heading, meaning) and test(cells))
        return sorted(found, key=lambda name: rank(self._headings[name], meaning) or 0)

    def _has(self, *roles: str) -> bool:
        return any(role in roles for role in self.roles.values())

    def _take(self, role: str, candidates: list[str]) -> None:
        if candidates and not self._has(role):
            self.roles[candidates[0]] = role

    def _leave_off(self, why: str, test: Callable[[str, Contents], object]) -> None:
        for name in self._free(test):
            self.roles[name], self.reasons[name] = "none", why

    def _sides(self) -> None:
        def side(meaning: str) -> list[str]:
            return self._free(
                lambda heading, cells: mentions(heading, meaning) and cells.pictures and not cells.links
            )

        # With no pictures to print, the other columns make a better card than a grey box does.
        worded = self._has("title", "text") or self._free(
            lambda heading, cells: (
                means(heading, "title", "text") or (mentions(heading, "title", "text") and not cells.pictures)
            )
        )
        for name in (name for name in side("back") if worded and name in self._lost):
            self.roles[name], self.reasons[name] = "none", "None of its pictures is there."
        self._take("back", side("back"))
        as_art = {*self._lost, *self._unfinished} if worded else ()
        self._take("front", [name for name in side("front") if name not in as_art])
        rest = self._free(lambda heading, _: not means(heading, "row-number"))
        if len(rest) == 1 and self._contents[rest[0]].pictures and not self._contents[rest[0]].links:
            self._take("front", rest)  # Pictures with nothing to print beside them are whole cards.
        if any(role == "front" and self._contents[name].filled == 1 for name, role in self.roles.items()):
            self._leave_off("The front is a finished picture.", lambda heading, _: not _is_back_text(heading))
        backs = self._free(
            lambda heading, cells: (
                _is_back_text(heading) and not (cells.templates or cells.links or cells.yes_no)
            )
        )
        if self._headed("question"):
            backs += (answers := self._headed("answer"))
            backs += self._headed("explanation") if answers else []
        if len(backs) < len(self._free()) or self._has("front", "title", "text"):
            self.roles |= dict.fromkeys(backs, "back-text")

    def _workings(self) -> None:
        """Leave off what is in the table for its designer's sake, or another program's."""
        from punchboard.spec.columns.workings import is_code, is_note, is_setting, numbers_rows, translations

        self._leave_off("It names another program's templates.", lambda _, cells: cells.templates)
        if not self._free(lambda _, cells: cells.pictures and not cells.links):
            self._take("art", self._headed("art", lambda cells: cells.links))
        self._leave_off("It holds web addresses, which are never fetched.", lambda _, cells: cells.links)
        named = self._has("title", "text") or self._free(
            lambda heading, cells: (
                not means(heading, "row-number", "number", "note", "tool")
                and (cells.worded or cells.longest > LINE)
                and not means(heading, "color", "type")
            )
        )
        if not named:
            return  # The numbers or the notes are the game.
        if self._others_fill_rows(self._free(numbers_rows)):
            self._leave_off("It numbers the rows.", numbers_rows)
        self._leave_off("It is a setting of another program.", is_setting)
        self._leave_off("It holds colours for another program.", lambda _, cells: cells.color_values)
        self._leave_off("It names another program's files or keys.", lambda _, cells: cells.assets)
        if self._free(lambda _, cells: cells.worded or cells.sentences):
            self._leave_off(
                "It holds drawings in letters, which cards cannot keep in line.",
                lambda _, cells: cells.drawings,
            )
        # Where nothing else says what a card does, even code is better than a blank.
        if self._has("text") or self._free(
            lambda heading, cells: mentions(heading, "text") and cells.sentences
        ):
            self._leave_off("It holds code for a program.", is_code)
        for name, heading in translations({name: self._headings[name] for name in self._free()}).items():
            self.roles[name], self.reasons[name] = "none", f"It is `{heading}` in another language."
        self._leave_off(
            "It says the same of every row.",
            lambda _, cells: cells.constant and (cells.yes_no or "0" in cells.distinct),
        )
        self._repeats()
        others = self._free(lambda heading, cells: not is_note(heading, cells))
        if len(others) > 1:
            self._leave_off("It holds working notes.", is_note)

    def _others_fill_rows(self, numbering: list[str]) -> bool:
        """Where a row has only its number, as 2 to 10 do between Ace and Jack, the number is the card."""
        others = (self._contents[name].values for name in self._headings if name not in numbering)
        return bool(numbering) and all(any(cell != "" for cell in row) for row in zip(*others, strict=False))

    def _repeats(self) -> None:
        """`WHEN_PLAYED` beside `When played`. Numbers and ticks may well agree by chance."""
        first: dict[str, str] = {}
        for name in self._free(
            lambda _, cells: len(cells.distinct) > 2 and cells.worded and not cells.figures
        ):
            words = "\0".join(map(as_text, self._contents[name].values)).casefold().replace("_", " ")
            heading = self._headings[name]
            if first.setdefault(words, name) != name and not means(
                heading, "title", "text", "type", "art", "icon", "color"
            ):
                self.roles[name], self.reasons[name] = "none", f"It repeats `{self._headings[first[words]]}`."

    def _series(self) -> None:
        """`Option 1` is no more the text or the type than `Option 2` is."""
        worded = self._free(lambda _, cells: not (cells.pictures or cells.yes_no))
        series = series_among({name: self._headings[name] for name in worded})
        if series and means(stem_and_mark(self._headings[series[0]])[0], "text-line") and not self._asks:
            self.roles |= dict.fromkeys(series, "text")
            return
        all_figures = all(self._contents[name].figures or self._contents[name].numeric for name in series)
        if len(series) < len(self._free()) or self._has("title", "text"):
            self.roles |= dict.fromkeys([] if all_figures and not self._asks else series, "line")

    @property
    def _asks(self) -> bool:
        return any(means(heading, "question") for heading in self._headings.values())

    def _by_heading(self) -> None:
        # French counts with `nombre`, and Spanish names with it.
        self._take("title", self._headed("title", lambda cells: not cells.numeric))
        self._take("cost", self._headed("cost", lambda cells: cells.longest <= _COST and not cells.yes_no))
        self._take("color", self._headed("color", lambda cells: cells.colors))
        kinds = self._headed("type", lambda cells: cells.longest <= LINE and not cells.yes_no)
        # A bare number at the foot would say nothing, so that keeps its label.
        self._take(
            "type",
            [name for name in kinds if not (self._contents[name].numeric or self._contents[name].records)],
        )
        for meaning in ("question", "text"):
            texts = self._headed(meaning, lambda cells: not cells.yes_no)
            # A ship's `Body` may be a figure, beside its `Description`.
            self._take("text", sorted(texts, key=lambda name: self._contents[name].longest < 4))
        self._take("flavor", self._headed("flavor"))
        art = self._headed("art", lambda cells: not (cells.yes_no or cells.color_codes))
        self._take("art", sorted(art, key=lambda name: not self._contents[name].pictures))
        self._take("icon", self._headed("icon"))
        self._take("type", self._headed("color", lambda cells: cells.worded))

    def _by_contents(self) -> None:
        self._take("art", self._free(lambda _, cells: cells.pictures))
        self._take(
            "art",
            self._free(
                lambda heading, cells: re.search("image|picture", plain(heading)) and not cells.yes_no
            ),
        )
        codes = self._free(lambda _, cells: cells.color_codes)
        self._take("color", sorted(codes, key=lambda name: self._contents[name].filled < 0.5))
        self._take("color", self._free(lambda heading, cells: mentions(heading, "color") and cells.colors))
        if self._has("title", "text") and not self._has("art"):
            signs = self._free(lambda _, cells: cells.emoji and cells.filled > 0.8)
            self._take("icon", signs if len(signs) == 1 else [])
        titles = self._titles()
        # Where all that a card says is one sentence, it is the text, and is set large.
        alone = len(titles) < 3 and not self._free(lambda _, cells: cells.longest > LINE)
        if titles and alone and not self._has("title") and self._contents[titles[0]].punctuated:
            self._take("text", titles)
            titles = self._titles()
        self._take("title", titles)
        for front in self._headed("front"):
            self._take("text", [front])
        texts = self._free(
            lambda heading, cells: mentions(heading, "text") and not (cells.figures or cells.yes_no)
        )
        if len(texts) == 1 and ((cells := self._contents[texts[0]]).longest > LINE or cells.sentences):
            self._take("text", texts)
        prose = self._free(lambda _, cells: cells.longest > LINE and not (cells.links or cells.pictures))
        prose = prose or self._free(lambda _, cells: cells.mean_width > 20 and cells.worded)
        self._take("text", prose if len(prose) == 1 else [])
        rest = self._free()
        if len(rest) == 1 and self._contents[rest[0]].worded and self._contents[rest[0]].variety > 0.5:
            self._take("text", rest if self._contents[rest[0]].mean_width > 12 else [])
        if not self._has("title", "text"):
            self._take("title", self._free(lambda _, cells: cells.longest <= LINE) or self._free())
        self._take("type", self._free(lambda _, cells: _sorts_rows(cells)))

    def _by_part_of_heading(self) -> None:
        """`Text 2` goes on from the text, and `Flavour line` is the flavour."""
        more = self._free(
            lambda heading, cells: (
                stem_and_mark(heading)[1].isdigit()
                and means(stem_and_mark(heading)[0], "text")
                and cells.sentences
            )
        )
        self.roles |= dict.fromkeys(more, "text")
        self._take(
            "flavor", self._free(lambda heading, cells: mentions(heading, "flavor") and cells.sentences)
        )
        self._leave_off("It holds more colour codes.", lambda _, cells: cells.color_codes)

    def _titles(self) -> list[str]:
        """Columns of short words that tell the rows apart, the likeliest first."""

        def merit(name: str) -> tuple[bool, bool, bool]:
            heading, cells = self._headings[name], self._contents[name]
            hinted = mentions(heading, "title", "subject") or means(heading, "card", "front")
            return cells.variety > 0.5, hinted, not cells.figures

        found = self._free(lambda _, cells: cells.worded and cells.filled >= 0.5 and not cells.nested)
        stems = Counter(map(_stem, self._headings.values()))
        # `Option 1` is no more the title than `Option 2` is.
        found = [
            name
            for name in found
            if stems[_stem(self._headings[name])] < 2 or merit(name)[1] or self._heads_text(name)
        ]
        if self._has("text"):  # A card may do without a title, so a poor one is worse than none.
            found = [name for name in found if merit(name)[1] or self._contents[name].mean_length <= _NAME]
            found = [name for name in found if any(merit(name)[:2]) and merit(name)[2]]
        return sorted(found, key=merit, reverse=True)

    def _heads_text(self, name: str) -> bool:
        """As a short `Text 1` does a long `Text 2`."""
        stem = _stem(self._headings[name])
        first, *others = (other for other, heading in self._headings.items() if _stem(heading) == stem)
        long = len(others) == 1 and self._contents[others[0]].longest > LINE
        return name == first and long and means(stem, "text") and self._contents[name].mean_length <= _NAME


def _stem(heading: str) -> str:
    """Without the number or letter that tells it from its like. Unheaded columns are not alike."""
    words = plain(heading)
    return words if words.startswith("column ") else re.sub(r"(^| )([0-9]+|[a-f])$", "", words)


def _is_back_text(heading: str) -> bool:
    return means(heading, "back") or (mentions(heading, "back") and mentions(heading, "text", "title"))


def _sorts_rows(cells: Contents) -> bool:
    """A few words that each stand for many rows, as types do."""
    few = 1 < len(cells.distinct) <= min(12, len(cells.values) / 3)
    return few and cells.filled > 0.9 and cells.worded and cells.mean_length > 2 and cells.longest <= 30
