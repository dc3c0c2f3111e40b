"""A game's components in every variant, each worked out once for the options that it reads."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from punchboard.core import limits
from punchboard.core.budget import Budget
from punchboard.core.cache import Cache, Deferred
from punchboard.core.diagnostics import GameError, Report, error
from punchboard.core.expression import Function, Scope
from punchboard.core.lengths import Size
from punchboard.core.values import BadValueError, Value, as_text
from punchboard.inventory.box import Share, box_pieces, needs, numbering
from punchboard.inventory.items import Lister, bulk, failed_listing
from punchboard.inventory.model import Inventory, Piece, Variant
from punchboard.inventory.pieces import Appearance, Sorter, VariantPieces
from punchboard.inventory.slips.review import Review
from punchboard.inventory.stock import Entry, ItemList, Pile, Stock
from punchboard.inventory.variant_scope import ReportedError, VariantCache, VariantScope
from punchboard.inventory.variants import Marker, all_variants
from punchboard.spec.model import Component, Game

if TYPE_CHECKING:
    from punchboard.inventory.simulations.tables import SimulationTables
    from punchboard.inventory.unmatched_filters import UnmatchedFilters

T = TypeVar("T")


class _Looks(NamedTuple):
    listing: ItemList
    looks: list[tuple[Entry, Appearance]]
    #: The greatest width and height, unless it has no piece or a faulty one.
    size: Size | None
    failed: bool


class Catalogue:
    """Answers what is in the box. Nothing is worked out until it is asked for; faults go to the report."""

    def __init__(self, game: Game, report: Report, draft: bool = False) -> None:
        self._game, self._report, self._draft = game, report, draft
        rows = sum(len(component.table.items) for component in game.components.values())
        self.budget = Budget(rows, math.prod(len(option.values) for option in game.options.values()))
        self.review = Review(game, self._candidates, report)
        # A plain deck has no functions or simulations, and starts sooner without their code.
        self._functions = Deferred(self._deck_functions)
        self._check_vars = {**game.vars, **game.check_vars}
        self._results: defaultdict[tuple[str, str], VariantCache[Value]] = defaultdict(VariantCache)
        self._refused: dict[tuple[str, str], Value] = {}
        self._open: set[tuple[str, str]] = set()
        #: What later stages have worked out from it.
        self.known: Cache[Hashable, Value] = Cache()
        self._boxes: dict[Hashable, Inventory] = {}
        self.variants: tuple[Variant, ...] = ()
        try:
            self.variants = all_variants(game)
        except GameError as fault:
            report.extend(fault.diagnostics)

    @cached_property
    def unmatched(self) -> "UnmatchedFilters":
        from punchboard.inventory.unmatched_filters import UnmatchedFilters

        return UnmatchedFilters(self._game, self._candidates, self._report)

    @cached_property
    def simulations(self) -> "SimulationTables":
        from punchboard.inventory.simulations.tables import SimulationTables

        return SimulationTables(self._game, self._report)

    def _deck_functions(self) -> dict[str, Function]:
        from punchboard.inventory.functions import DeckFunctions

        return DeckFunctions(self.unmatched).table()

    def report_unmatched(self) -> None:
        """Warn of the filters that have never matched. Call it when every variant has run."""
        if "unmatched" in vars(self):
            self.unmatched.settle()

    def editions(self) -> list[Variant]:
        """Each combination of the options that have a default. Raises `GameError` for too many pieces."""
        names = [name for name, option in self._game.options.items() if option.default is not None]
        found = {tuple(as_text(v[n]) for n in names): v for v in self.variants}
        editions: list[Variant] = [{name: variant[name] for name in names} for variant in found.values()]
        pieces = 0
        for variant in found.values() if len(found) > 1 else ():
            pieces += sum(self.stock(variant, name).total for name in self._game.components)
            if pieces > limits.PIECES_OVER_EDITIONS:
                what, place = f"the game, with {len(found):,} editions,", self._game.options[names[0]].place
                hint = "give fewer values to the options that have a `default`, or lower the counts"
                raise limits.exceeded(
                    what, limits.PIECES_OVER_EDITIONS, "pieces over all editions", place, hint
                )
        return editions or [{}]

    def scope(self, variant: Variant) -> VariantScope:
        """What checks, rulebooks and `calc` see. Reading a faulty component raises `ReportedError`."""
        self.budget.top_up(self.budget.variant_steps)
        scope = self._sight(variant, self._check_vars)
        scope.simulations = self.simulations.readers if self._game.simulations else {}
        return scope

    def stock(self, variant: Variant, name: str) -> Stock:
        return self._stock(self._sight(variant, {}), name)

    def box(self, chosen: Mapping[str, Value]) -> Inventory:
        """The full box over the options that are neither chosen nor have a default."""
        settled = {name: chosen.get(name, option.default) for name, option in self._game.options.items()}
        options = {name: value for name, value in settled.items() if value is not None}
        key = tuple((name, as_text(value)) for name, value in options.items())
        if key not in self._boxes:
            edition = {n: v for n, v in options.items() if self._game.options[n].default is not None}
            variants = self._having(options)
            try:
                pieces = tuple(self._pieces(variants, self._having(edition)))
            except GameError as fault:
                self._report.extend(fault.diagnostics)
                pieces = ()
            self.review.box(pieces)
            self._boxes[key] = Inventory(options, variants, pieces)
        return self._boxes[key]

    def ways(self, sight: VariantScope) -> int:
        """How many combinations there are of the options that have been read in a scope."""
        return math.prod(len(self._game.options[name].values) for name in sight.read)

    def _having(self, options: Variant) -> tuple[Variant, ...]:
        wanted = [(name, as_text(value)) for name, value in options.items()]
        return tuple(v for v in self.variants if all(as_text(v[name]) == text for name, text in wanted))

    def _pieces(self, variants: tuple[Variant, ...], edition: tuple[Variant, ...]) -> Iterator[Piece]:
        marker, total = Marker(variants), 0

        @cache
        def scope_of(index: int) -> Scope:
            return self._sight(variants[index], self._game.vars)

        @cache
        def mark_of(members: int) -> str:
            self.budget.take(len(variants) // 4, "marking the full box", component.place)
            return marker.mark(members)

        # One variant of each shows how much work lies ahead, so a refusal comes before most of it.
        for component, variant in itertools.product(self._game.components.values(), edition[:1]):
            self._kinds(variant, component)
        if self._refused:
            return
        for component in self._game.components.values():
            shares = self._shares(component, edition)
            wanted = full = needs(shares)
            if len(variants) < len(edition):
                wanted = needs(self._shares(component, variants))
            total += sum(need.kind.copies for need in wanted.values())
            if total > limits.PIECES:
                what = f"the box, with {total:,} up to `{component.name}`,"
                raise limits.exceeded(what, limits.PIECES, "pieces", component.place, "lower the counts")
            yield from box_pieces(wanted, numbering(shares, full), scope_of, mark_of)

    def _shares(self, component: Component, variants: tuple[Variant, ...]) -> list[Share]:
        self.budget.take(len(variants), "the game", component.place)
        shares: dict[int, Share] = {}
        identities: set[Hashable] = set()
        for index, variant in enumerate(variants):
            kinds = self._kinds(variant, component)
            if id(kinds) not in shares:
                identities.update(kinds.by_identity)
            if len(identities) > limits.PIECES:
                what, hint = f"`{component.name}`, over all variants,", "let fewer of them differ by variant"
                raise limits.exceeded(what, limits.PIECES, "pieces", component.place, hint)
            shares[id(kinds)] = kinds, shares.get(id(kinds), (kinds, 0))[1] | 1 << index
        return list(shares.values())

    def _sight(
        self, variant: Variant, variables: Mapping[str, Value], above: str | None = None
    ) -> VariantScope:
        components = self._game.components
        if above is not None:
            names = list(components)
            components = {name: components[name] for name in names[: names.index(above)]}
        return VariantScope(
            self._game, variant, variables, components, self._stock, self._functions, self.budget
        )

    def _stock(self, reader: VariantScope, name: str) -> Stock:
        component = self._game.components[name]

        def measure() -> Size:
            looks = self._looks(reader, component)
            if looks.failed:
                raise ReportedError
            if looks.size is None:
                raise BadValueError(f"`{name}` has no piece to measure", f"guard it with `count({name}) > 0`")
            return looks.size

        return Stock(component, self._listing(reader, component), measure)

    def _candidates(self, name: str) -> list[Pile]:
        """A component's items before `where` and `count`, in each way that its options make them."""
        piles = (self.stock(variant, name).listing.candidates for variant in self.variants)
        return list({id(pile): pile for pile in piles}.values())

    def _listing(self, reader: VariantScope, component: Component) -> ItemList:
        def work_out(sight: VariantScope) -> tuple[ItemList, int]:
            listing = Lister(self._game, component, sight, self.budget, self._report).listing(self._draft)
            return listing, bulk(len(listing.every), len(listing.pile.fields))

        return self._once("items", component, reader, work_out, lambda: failed_listing(component))

    def _looks(self, reader: VariantScope, component: Component) -> _Looks:
        def work_out(sight: VariantScope) -> tuple[_Looks, int]:
            listing = self._listing(sight, component)
            looks, failed = Sorter(self._game, component, listing, sight, self.budget).looks(
                self._report, self._draft
            )
            sizes = {look.size for _, look in looks}
            size = (max(width for width, _ in sizes), max(height for _, height in sizes)) if sizes else None
            return _Looks(listing, looks, size, failed or listing.failed), self._take(
                len(looks) // 8, component
            )

        return self._once(
            "size", component, reader, work_out, lambda: _Looks(failed_listing(component), [], None, True)
        )

    def _kinds(self, variant: Variant, component: Component) -> VariantPieces:
        def work_out(sight: VariantScope) -> tuple[VariantPieces, int]:
            listing, looks, _, _ = self._looks(sight, component)
            items = self._take(bulk(len(looks), len(listing.pile.fields)) // 2, component)
            return VariantPieces(
                listing, Sorter(self._game, component, listing, sight, self.budget).kinds(looks)
            ), items

        reader = self._sight(variant, {})
        return self._once(
            "pieces", component, reader, work_out, lambda: VariantPieces(failed_listing(component), {})
        )

    def _take(self, items: int, component: Component) -> int:
        self.budget.take(items, f"`{component.name}`", component.place)
        return items

    def _once(
        self,
        aspect: str,
        component: Component,
        reader: VariantScope,
        work_out: Callable[[VariantScope], tuple[T, int]],
        failure: Callable[[], T],
    ) -> T:
        """One aspect of a component in the reader's variant, shared with every variant that agrees.

        `work_out` also says how many items it took, so that too many are refused after one variant.
        """
        key = (aspect, component.name)
        results: VariantCache[T] = self._results[key]
        found = results.find(reader.variant)
        if found is None:
            if key in self._refused:
                refusal: T = self._refused[key]
                return refusal
            if key in self._open:
                message = f"the {aspect} of `{component.name}` cannot be worked out from itself"
                raise GameError(error("bad-value", message, component.place, "give it a plain `size`"))
            sight = self._sight(
                reader.variant, self._game.vars, component.name if aspect == "items" else None
            )
            self.budget.top_up(self.budget.variant_steps)
            self._open.add(key)
            try:
                result, items = work_out(sight)
                to_come = items * max(self.ways(sight) - len(results) - 1, 0)
                self.budget.foresee(key, to_come, f"`{component.name}`", component.place, aspect == "items")
            except (GameError, RecursionError) as fault:
                result = failure()
                if isinstance(fault, RecursionError):
                    what, hint = f"`{component.name}`", "let fewer components depend on each other"
                    fault = limits.exceeded(what, limits.NESTING, "levels of nesting", component.place, hint)
                self._report.extend(fault.diagnostics)
                if self.budget.left < 0 or any(d.code == "limit-exceeded" for d in fault.diagnostics):
                    self._refused[key] = result
            finally:
                self._open.discard(key)
            found = results.keep(sight, result)
        reader.read.update(found[1])
        return found[0]
