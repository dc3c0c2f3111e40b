"""The built-in icons: Material Design Icons, as path data in a frame of 24 × 24."""


def icon_path(name: str) -> str | None:
    """The `d` of the icon with this name, such as `hand-coin`."""
    import material_design_icons_pack as pack

    # The pack's own `get_icon` writes a warning to the terminal for `apple` and other logos.
    icon = getattr(pack, name.upper().replace("-", "_"), None) if name.isascii() else None
    return icon.svg.partition(' d="')[2].partition('"')[0] if isinstance(icon, pack.Icon) else None


def icon_names() -> list[str]:
    import material_design_icons_pack as pack

    return [name.lower().replace("_", "-") for name in dir(pack) if name.isupper()]
