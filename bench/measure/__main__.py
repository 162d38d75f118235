"""Measures eze against GCC, and rewrites the tables of docs/benchmarks.md."""

import argparse

from harness import toolchain
from harness.process import Failure

from . import fitted, linked, page, size_tables, sizes, speed_tables
from .compilers import Bench

SECTIONS = {
    "kernels": size_tables.kernels,
    "contest": size_tables.against_assembly,
    "corpus": size_tables.real_code,
    "programs": size_tables.programs,
    "linked": size_tables.linked_programs,
    "fit": fitted.cycles,
    "passes": size_tables.passes,
    "instructions": speed_tables.instructions,
    "compile-time": speed_tables.compile_time,
    "dsp": speed_tables.dsp,
    "mesh": speed_tables.mesh,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--only",
        action="append",
        choices=SECTIONS,
        help="measure this table alone; may be repeated",
    )
    action.add_argument(
        "--check",
        nargs="?",
        choices=["all", "contest"],
        const="all",
        help="only fail if a size exceeds its entry in bench/sizes.json",
    )
    action.add_argument(
        "--record", action="store_true", help="only rewrite bench/sizes.json"
    )
    action.add_argument(
        "--record-release",
        action="store_true",
        help="only rewrite bench/linked/release.json, with --build naming the release",
    )
    toolchain.add_options(parser)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    bench = Bench(toolchain.from_options(options), options.jobs)
    if options.check:
        return 0 if sizes.check(bench, options.check == "contest") else 1
    if options.record:
        sizes.record(bench)
        return 0
    if options.record_release:
        linked.record_release(bench)
        return 0
    for name in options.only or SECTIONS:
        text = SECTIONS[name](bench)
        print(text, flush=True)
        page.replace_section(name, text)
    return 0


try:
    raise SystemExit(main())
except Failure as failure:
    raise SystemExit(f"bench/run: {failure}") from None
