"""Markdown tables, and their places in docs/benchmarks.md."""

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
    before, start, rest = PAGE.read_text().partition(f"<!-- {name} -->\n")
    _, end, after = rest.partition("<!-- end -->")
    if not end:
        raise SystemExit(f"{PAGE} has no place for the table {name}")
    PAGE.write_text(before + start + text + end + after)
