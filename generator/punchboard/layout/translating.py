"""The keys of an element that print, in the language of the edition."""

from punchboard.core.expression import Scope
from punchboard.core.values import BadValueError, Value
from punchboard.inventory.model import Piece
from punchboard.layout.element import Instance
from punchboard.spec.nodes import Node
from punchboard.translation.language import Language
from punchboard.translation.printing import Printer
from punchboard.translation.table import Row


class Translator:
    def __init__(self, language: Language) -> None:
        self.language, self._printer = language, Printer(language)

    def instance(self, instance: Instance, piece: Piece) -> Instance:
        """`translated` joins its values: the language, and each translation in it with its row."""
        element, values = instance.element, dict(instance.values)
        rows: list[Row] = []
        use = f"{element.layout.name}.{element.name}"
        printed = [key for key in element.kind.printed if key in values]

        def translated(node: Node, scope: Scope) -> Value:
            value = self._printer.value(node, scope, use, piece.component.name, piece.fields)
            rows.extend(self._printer.rows)
            return value

        columns = element.columns
        for key in printed:
            node = element.nodes.get(key) or (columns and columns.headings)
            assert node
            try:
                if columns and key == "table":
                    value = columns.rows(instance.scope, lambda cell, row: translated(cell.node, row))
                else:
                    value = translated(node, instance.scope)
                values[key] = element.kind.keys[key](value)
            except BadValueError as fault:
                raise fault.at(self._printer.rows[-1].place if self._printer.rows else node.place) from None
        if rows:
            values["translated"] = self.language.name, tuple((row.translation, row.place) for row in rows)
        signature = (*instance.signature, *(values.get(key) for key in (*printed, "translated")))
        return instance._replace(values=values, signature=signature)
