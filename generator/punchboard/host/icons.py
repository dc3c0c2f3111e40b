"""The built-in icons: Material Design Icons, as path data in a frame of 24 × 24."""

import json
from functools import cache
from pathlib import Path

from punchboard.host import IN_BROWSER

#: A browser has the pack here in shares, so that it fetches few. `names.json` says which holds each path.
SHARES = Path(__file__).with_name("icon-shares")


def icon_path(name: str) -> str | None:
    """The `d` of the icon with this name, such as `hand-coin`."""
    if not name.isascii():
        return None
    if IN_BROWSER:
        name = name.lower().replace("_", "-")
        return _read(share)[name] if (share := _read("names").get(name)) else None
    import material_design_icons_pack as pack

    # The pack's own `get_icon` writes a warning to the terminal for `apple` and other logos.
    icon = getattr(pack, name.upper().replace("-", "_"), None)
    return icon.svg.partition(' d="')[2].partition('"')[0] if isinstance(icon, pack.Icon) else None


def icon_names() -> list[str]:
    if IN_BROWSER:
        return list(_read("names"))
    import material_design_icons_pack as pack

    return [name.lower().replace("_", "-") for name in dir(pack) if name.isupper()]


@cache
def _read(share: str) -> dict[str, str]:
    found: dict[str, str] = json.loads((SHARES / f"{share}.json").read_bytes())
    return found
