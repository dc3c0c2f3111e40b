"""The hint for a key that an element does not take."""

from collections.abc import Collection, Mapping

from punchboard.core.key_hints import key_hint, likely_keys
from punchboard.layout.element import COMMON_KEYS, CONTROL_KEYS


def element_key_hint(key: str, kind: str, keys_of: Mapping[str, Collection[str]]) -> str:
    """`keys_of` has the keys of each kind of element."""
    known = [name for name in keys_of[kind] if name != kind]
    own = [name for name in known if name not in COMMON_KEYS and name not in CONTROL_KEYS]
    listed = f"`{kind}` takes " + "".join(f"{name}, " for name in own) + "and " * bool(own)
    hint = key_hint(key, known, f"{listed}the keys of every element, such as box, rotate and opacity")
    every = dict.fromkeys(name for keys in keys_of.values() for name in keys)
    for meant in [key] if likely_keys(key, known) else likely_keys(key, every)[:1]:
        if kinds := [f"`{name}`" for name, keys in keys_of.items() if meant in keys and name != meant]:
            others = " and ".join(filter(None, [", ".join(kinds[:-1]), kinds[-1]]))
            return f"`{meant}` is a key of {others}; {hint}"
    return hint
