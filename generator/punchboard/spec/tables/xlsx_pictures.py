"""The pictures of an Excel workbook: those placed in cells, and those that float over them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from punchboard.spec.tables.archive import Archive, Link

#: Drawings are measured in these, and rows in points.
_UNITS_PER_POINT = 12_700
_USUAL_WIDTH = 64 * 9_525
#: No picture is looked for further than this from its corner.
_REACH = 200


def cell_pictures(archive: Archive, links: Mapping[str, Link]) -> dict[str, str]:
    """The part that holds each picture, by the `vm` of the cells that show it. `links` are the workbook's."""
    parts = {link.kind.lower(): link.part for link in links.values()}
    if not {"sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel"} <= parts.keys():
        return {}
    targets = archive.links(parts["richvaluerel"])
    files = [targets.get(_link_id(rel)) for rel in archive.xml(parts["richvaluerel"])]
    structures = [[key.get("n") for key in entry] for entry in archive.xml(parts["rdrichvaluestructure"])]
    values: list[Link | None] = []
    for value in archive.xml(parts["rdrichvalue"]).iterfind("{*}rv"):
        fields = dict(zip(structures[int(value.get("s", 0))], value.iterfind("{*}v"), strict=False))
        number = fields.get("_rvRel:LocalImageIdentifier")
        values.append(None if number is None else files[int(number.text or 0)])
    metadata = archive.xml(parts["sheetmetadata"])
    kinds = [kind.get("name") for kind in metadata.iterfind("{*}metadataTypes/{*}metadataType")]
    rich = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    return {
        str(number): link.part
        for number, block in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk"), 1)
        for record in block
        if kinds[int(record.get("t", 1)) - 1] == "XLRICHVALUE"
        and (link := values[int(rich[int(record.get("v", 0))].get("i", 0))])
    }


def floating_pictures(archive: Archive, part: str, sheet: Element) -> Iterator[tuple[int, int, str]]:
    """The row and column under the middle of each, and its part. Corners are often a little astray."""
    if (drawing := sheet.find("{*}drawing")) is None or not (
        link := archive.links(part).get(_link_id(drawing))
    ):
        return
    usual = next(
        (float(entry.get("defaultRowHeight", 15)) for entry in sheet.iterfind("{*}sheetFormatPr")), 15
    )
    heights = {
        int(row.get("r", 0)) - 1: float(row.get("ht", usual)) * _UNITS_PER_POINT
        for row in sheet.iterfind("{*}sheetData/{*}row")
    }
    widths = {
        column: (7 * float(entry.get("width", 8.43)) + 5) * 9_525
        for entry in sheet.findall("{*}cols/{*}col")[:_REACH]
        for column in range(int(entry.get("min", 1)) - 1, min(int(entry.get("max", 1)), _REACH))
    }
    files = archive.links(link.part)
    for anchor in archive.xml(link.part):
        blip = anchor.find("{*}pic//{*}blip")
        if blip is not None and anchor.find("{*}from") is not None and (file := files.get(_link_id(blip))):
            row = _middle(anchor, "row", "cy", heights, usual * _UNITS_PER_POINT)
            yield row + 1, _middle(anchor, "col", "cx", widths, _USUAL_WIDTH), file.part


def _middle(anchor: Element, axis: str, extent: str, sizes: Mapping[int, float], usual: float) -> int:
    def corner(name: str) -> tuple[int, int]:
        number, offset = (int(anchor.findtext(f"{{*}}{name}/{{*}}{axis}{part}") or 0) for part in ("", "Off"))
        return number, offset

    (first, start), (last, end) = corner("from"), corner("to")
    if (size := anchor.find("{*}ext")) is not None:
        length = float(size.get(extent, 0))
    else:
        length = sum(sizes.get(n, usual) for n in range(first, min(last, first + _REACH))) + end - start
    # One that is larger than its cell hangs from its corner.
    middle = start + min(length, sizes.get(first, usual)) / 2
    return first + (middle > sizes.get(first, usual))


def _link_id(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith(("}id", "}embed"))), "")
