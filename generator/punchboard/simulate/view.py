"""The `game` that a script gets. It notes what is read, and lets no run change it for the next.

Neither class has a public name of its own, since that would hide a field or a var.
"""

from collections.abc import Callable
from typing import Any, NoReturn

#: The copies and the fields of each item.
Rows = list[tuple[int, dict[str, Any]]]
#: Each name that was read, with the fields that were read of it. `*` is the list of them all.
Reads = dict[str, set[str]]


class ReadOnlyError(TypeError):
    pass


class UnknownNameError(AttributeError, KeyError):
    def __init__(self, message: str, wanted: str, known: list[str]) -> None:
        super().__init__(message)
        self.wanted, self.known = wanted, known

    def __str__(self) -> str:
        return str(self.args[0])


def _refuse(*args: object) -> NoReturn:
    raise ReadOnlyError("the game's own values cannot be changed, since every run shares them")


class _No(str):
    """`no` and `false` are false in a condition, as they are in an expression."""

    def __bool__(self) -> bool:
        return False


class _Mapping(dict[Any, Any]):
    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise UnknownNameError(f"there is no key `{name}`", name, list(map(str, self)))
        return self[name]


def _read_only(kind: type, methods: str) -> Any:
    """Its copies are free to change."""
    refusals = dict.fromkeys(f"__setitem__ __delitem__ clear pop {methods}".split(), _refuse)
    return type(
        kind.__name__, (kind,), refusals | {"__reduce_ex__": lambda self, _: kind(self).__reduce_ex__(2)}
    )


_FixedList = _read_only(list, "__iadd__ __imul__ append extend insert remove reverse sort")
_FixedMapping = _read_only(_Mapping, "__ior__ popitem setdefault update")


def _fixed(value: Any) -> Any:
    if isinstance(value, list):
        return _FixedList(map(_fixed, value))
    if isinstance(value, dict):
        return _FixedMapping({key: _fixed(entry) for key, entry in value.items()})
    return _No(value) if isinstance(value, str) and value.lower() in ("no", "false") else value


def _pieces(table: str, rows: Rows, read: set[str]) -> list[Any]:
    """An entry for every copy. The copies of an item are one object, and so are equal."""
    known = list(rows[0][1]) if rows else []

    class Piece:
        __setattr__ = __delattr__ = _refuse

        def __getattr__(self, name: str) -> Any:
            """Only the first read of a field comes here. After it, the field is a plain attribute."""
            if not name.startswith("__"):
                read.add(name)
            if name not in known:
                raise UnknownNameError(f"`{table}` has no field `{name}`", name, known)
            for piece, (_, fields) in zip(pieces, rows, strict=True):
                object.__setattr__(piece, name, _fixed(fields[name]))
            return getattr(self, name)

        def __getitem__(self, name: str) -> Any:
            return getattr(self, name)

        def __contains__(self, name: str) -> bool:
            return hasattr(self, name)

        def __iter__(self) -> Any:
            """Its fields as pairs, for `dict(card)`."""
            read.add("*")
            return ((name, getattr(self, name)) for name in known)

        def __hash__(self) -> int:
            # Not its address, which would order a set differently each time.
            return numbers[id(self)]

        def __deepcopy__(self, memo: object = None) -> "Piece":
            return self

        __copy__ = __deepcopy__

        def __repr__(self) -> str:
            titles = (getattr(self, name) for name in ("name", "title") if name in known)
            return f"<{next(titles, None) or ', '.join(f'{name}={value}' for name, value in self)}>"

    pieces = [Piece() for _ in rows]
    numbers = {id(piece): number for number, piece in enumerate(pieces)}
    return [piece for piece, (copies, _) in zip(pieces, rows, strict=True) for _ in range(copies)]


def game_view(values: dict[str, Any], tables: dict[str, Rows], reads: Reads) -> Any:
    def always(make: Callable[[Any], Any], value: Any) -> property:
        return property(lambda game: make(value))

    class Game:
        __setattr__ = __delattr__ = _refuse

        def __getattr__(self, name: str) -> Any:
            """Only the first read of a name comes here."""
            read = set() if name.startswith("__") else reads.setdefault(name, set())
            value: Any
            if name in tables:
                value = _pieces(name, tables[name], read)
            elif name in values:
                value = _fixed(values[name])
            else:
                message = f"the game has no option, var or component `{name}`"
                raise UnknownNameError(message, name, [*values, *tables])
            if isinstance(value, list | dict):
                value = always(list if isinstance(value, list) else _Mapping, value)
            setattr(Game, name, value)
            return getattr(self, name)

        def __getitem__(self, name: str) -> Any:
            return getattr(self, name)

    return Game()
