"""Reads the dg- directives of a GCC test, as DejaGnu would for this target."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from typing import Union

# A Tcl word: text, or a list in braces.
Word = Union[str, list["Word"]]

TARGET = "epiphany-unknown-elf"
# Any effective target not named here is one that we lack.
EFFECTIVE_TARGETS = set(
    """alloca c99_runtime double64plus fileio indirect_jumps int32 int32plus
    label_values longlong64 return_address stdint_types trampolines
    untyped_assembly unwrapped""".split()
)


@dataclass
class Directives:
    options: list[str] = field(default_factory=list)
    skip_reason: str | None = None


def read(source: str, level: str) -> Directives:
    found = Directives()
    for line in re.findall(r"\{\s*(dg-.*)\}", source):
        name, *words = _parse(iter(re.findall(r'"[^"]*"|[{}]|[^\s{}]+', line)))
        if name in ("dg-options", "dg-additional-options"):
            if all(_selects(selector) for selector in words[1:]):
                found.options += _flatten(words[0])
        elif name == "dg-require-effective-target" and not _selects(words[0]):
            found.skip_reason = f"the test requires {words[0]}"
        elif name == "dg-skip-if" and _skips(words[1:], level):
            found.skip_reason = f"the test excludes this target: {words[0]}".rstrip(
                ": "
            )
    return found


def _parse(tokens: Iterator[str]) -> list[Word]:
    words: list[Word] = []
    for token in tokens:
        if token == "}":
            break
        words.append(_parse(tokens) if token == "{" else token.strip('"'))
    return words


def _flatten(word: Word) -> list[str]:
    if isinstance(word, str):
        return word.split()
    return [text for part in word for text in _flatten(part)]


def _skips(words: list[Word], level: str) -> bool:
    selector, *option_lists = words
    only_with = _flatten(option_lists[0]) if option_lists else ["*"]
    return _selects(selector) and any(fnmatch(level, option) for option in only_with)


def _selects(selector: Word) -> bool:
    match selector:
        case str():
            return selector in EFFECTIVE_TARGETS or fnmatch(TARGET, selector)
        case ["target", *rest]:
            return _selects(rest)
        case ["!", operand]:
            return not _selects(operand)
        case [left, "&&", right]:
            return _selects(left) and _selects(right)
    # Alternatives stand side by side, or with || between them.
    return any(map(_selects, selector))
