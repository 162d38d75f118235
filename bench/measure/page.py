"""Markdown tables, and their places in docs/benchmarks.md."""

import re
from collections.abc import Sequence

from harness.paths import ROOT

DOCS = ROOT / "docs"
PAGE = DOCS / "benchmarks.md"

Row = Sequence[str | int | float]


def table(header: Sequence[str], rows: Sequence[Row]) -> str:
    rule = ["---"] + ["---:"] * (len(header) - 1)
    lines = [header, rule, *([_cell(value) for value in row] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def _cell(value: str | int | float) -> str:
    if isinstance(value, float):
        return f"{value:.3f}"
    return f"{value:,}" if isinstance(value, int) else value


def replace_section(name: str, text: str) -> None:
    """Puts the text between the page's comments <!-- NAME --> and <!-- end -->."""
    pattern = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.S)
    updated, count = pattern.subn(lambda _: text, PAGE.read_text())
    if count != 1:
        raise SystemExit(f"{PAGE} needs exactly one <!-- {name} -->")
    PAGE.write_text(updated)
