"""The keys of an element that print, in the language of the edition."""

from punchboard.core.values import BadValueError
from punchboard.inventory.model import Piece
from punchboard.layout.element import Instance
from punchboard.translation.language import Language
from punchboard.translation.printing import Printer


class Translator:
    def __init__(self, language: Language) -> None:
        self.language, self._printer = language, Printer(language)

    def instance(self, instance: Instance, piece: Piece) -> Instance:
        """`translated` joins its values: the language, and each translation in it with its row."""
        element, values, rows = instance.element, dict(instance.values), []
        use = f"{element.layout.name}.{element.name}"
        printed = [key for key in element.kind.printed if key in values]
        for key in printed:
            node = element.nodes[key]
            try:
                value = self._printer.value(node, instance.scope, use, piece.component.name, piece.fields)
                values[key] = element.kind.keys[key](value)
            except BadValueError as fault:
                raise fault.at(self._printer.rows[-1].place if self._printer.rows else node.place) from None
            rows += self._printer.rows
        if rows:
            values["translated"] = self.language.name, tuple((row.translation, row.place) for row in rows)
        signature = (*instance.signature, *(values.get(key) for key in (*printed, "translated")))
        return instance._replace(values=values, signature=signature)
