"""has-fields.py OLD: fails unless the JSON on standard input has all of OLD's fields.

Sizes must be equal too. How code is classified, and the stack, may be corrected.
"""

import json
import sys
from collections.abc import Iterator

CORRECTABLE = {"purposes", "wide_causes", "stack"}


def differences(old: object, new: object, path: str, exact: bool) -> Iterator[str]:
    if type(old) is not type(new):
        yield f"{path}: {new!r} is not of the type of {old!r}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            is_exact = exact and key not in CORRECTABLE
            yield from differences(value, new.get(key), f"{path}.{key}", is_exact)
    elif isinstance(old, list) and isinstance(new, list):
        if exact and len(old) != len(new):
            yield f"{path}: {len(new)} entries, not {len(old)}"
        for index, (before, now) in enumerate(zip(old, new)):
            yield from differences(before, now, f"{path}[{index}]", exact)
    elif exact and old != new:
        yield f"{path}: {new!r}, not {old!r}"


with open(sys.argv[1]) as released:
    found = list(differences(json.load(released), json.load(sys.stdin), "", True))
sys.exit("\n".join(found) or None)
