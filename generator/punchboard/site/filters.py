"""The index's questions, by which a group narrows the list of games."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from punchboard.site.game import IndexEntry

_FEWEST_GAMES = 4
_MOST_PLAYERS = 12
_HOURS = {30: "½ hour", 60: "1 hour", 120: "2 hours"}


class Question(NamedTuple):
    name: str
    words: str
    #: Each answer's key and words.
    answers: dict[str, str]


class Filters(NamedTuple):
    questions: list[Question]
    #: For each game, the keys of the answers that keep it on the list.
    kept: list[set[str]]
    #: The sets of answers that leave no game.
    empty: list[tuple[str, ...]]


def filters(games: Sequence[IndexEntry]) -> Filters:
    """A game that does not give its players or its time is kept, whatever the answer."""
    counts = range(1, _MOST_PLAYERS + 1)
    kept = [
        {f"players-{count}" for count in counts if count in game.player_counts or not game.player_counts}
        | {f"time-{most}" for most in _HOURS if not game.minutes or game.minutes.least <= most}
        for game in games
    ]
    seated = {f"players-{n}": str(n) for n in counts if any(n in game.player_counts for game in games)}
    asked = [
        Question("players", "How many are you?", seated),
        Question("time", "How long do you have?", {f"time-{most}": words for most, words in _HOURS.items()}),
    ]
    questions = [
        question
        for question in asked
        if len(games) >= _FEWEST_GAMES and any(question.answers.keys() - keys for keys in kept)
    ]
    chosen = product(*(["", *question.answers] for question in questions))
    answers = (tuple(filter(None, keys)) for keys in chosen)
    return Filters(questions, kept, [keys for keys in answers if not any(map(set(keys).issubset, kept))])
