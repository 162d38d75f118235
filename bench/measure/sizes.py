"""Our sizes on every benchmark, and their record."""

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from harness.paths import ROOT
from harness.process import temporary_workspace

from . import contest, corpus, elf, linked
from .compilers import Bench, Compiler

KERNELS = sorted(ROOT.glob("bench/kernels/*.c"))
PROGRAMS = sorted(ROOT.glob("bench/programs/*.c"))
RECORD = ROOT / "bench/sizes.json"

# Bytes, by suite and then by benchmark.
Suites = dict[str, dict[str, int]]


def build_each(
    bench: Bench, compiler: Compiler, sources: Sequence[Path]
) -> dict[str, elf.Sizes]:
    built = bench.map(partial(_build, compiler), sources)
    return {source.stem: sizes for source, sizes in zip(sources, built)}


def _build(compiler: Compiler, source: Path) -> elf.Sizes:
    with temporary_workspace() as space:
        compiler.compile(space, source, "-o", "out", "-lm")
        return elf.sizes(space, "out")


@cache
def measure(bench: Bench, *flags: str) -> Suites:
    linking = bench.eze.given("-Oz", *flags)
    compiling = linking.given("-msmall16")
    kernels = build_each(bench, compiling.given("-c"), KERNELS)
    programs = build_each(bench, linking, PROGRAMS)
    return {
        "kernels": {name: sizes.code for name, sizes in kernels.items()},
        "corpus": {
            group: corpus.measure_group(bench, compiling, group).size
            for group in corpus.GROUPS
        },
        "programs": {name: sizes.end for name, sizes in programs.items()},
    }


def _measure_contest(bench: Bench) -> Suites:
    entries = contest.measure(bench)
    return {"contest": {name: c.size for name, (c, _) in entries.items()}}


def _measure_all(bench: Bench) -> Suites:
    programs = {name: each.size for name, each in linked.measure(bench).items()}
    return measure(bench) | _measure_contest(bench) | {"linked": programs}


def record(bench: Bench) -> None:
    RECORD.write_text(json.dumps(_measure_all(bench), indent=2) + "\n")


def check(bench: Bench, only_contest: bool) -> bool:
    """Whether nothing is larger than its recorded size."""
    recorded: Suites = json.loads(RECORD.read_text())
    measured = _measure_contest(bench) if only_contest else _measure_all(bench)
    passed = failed = 0
    for suite, sizes in measured.items():
        for name, size in sizes.items():
            limit = recorded[suite][name]
            if size > limit:
                print(f"FAIL {suite}/{name} grew from {limit} to {size} bytes")
                failed += 1
                continue
            if size < limit:
                print(f"{suite}/{name} shrank from {limit} to {size} bytes")
            passed += 1
    print(f"{passed} passed, {failed} failed")
    return not failed
