"""A theme's values, for a game whose own layout extends `automatic` in the themes' place."""

from collections.abc import Mapping

from punchboard.core.values import Value, as_text

_KEPT = ("title", "kind", "cost", "text", "flavor", "art", "icon", "accent", "ornament")


def in_lines(values: Mapping[str, Value]) -> dict[str, Value]:
    """That layout has a strip of stats, and prints all else as labelled lines."""

    def filled(name: str) -> list[tuple[Value, Value]]:
        labelled = values.get(name, [])
        pairs = labelled.items() if isinstance(labelled, Mapping) else labelled
        return [(label, value) for label, value in pairs if value != ""]

    plain = [*values.get("tags", []), *values.get("keywords", [])]
    groups = [("", plain), *filled("tag_groups"), ("", values.get("badges", []))]
    tags = [(label, names) for label, some in groups if (names := list(filter(None, some)))]
    lines = (
        f"**{label}:** {as_text(value)}" if label else as_text(value)
        for label, value in (*filled("entries"), *filled("facts"), *filled("sections"), *tags)
    )
    values = {**values, "ornament": values.get("title_icon") or values.get("ornament", "")}
    return {name: as_text(values[name]) for name in _KEPT if values.get(name, "") != ""} | {
        "stats": list(map(list, filled("stats"))),
        "details": "\n".join(lines),
    }
