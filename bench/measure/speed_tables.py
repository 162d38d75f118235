"""The tables of speed: instructions at -Oz, compile time, and the DSP kernels."""

import re
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from harness.paths import ROOT
from harness.process import Failure, temporary_workspace

from . import chart, corpus
from .compilers import Bench, Compiler
from .page import DOCS, Row, table

SELF_CHECKING_SUITES = ["bench/programs", "bench/dsp", "test/Programs"]
DSP_SETS = {
    "First": sorted(ROOT.glob("bench/dsp/*.c")),
    "Later": sorted(ROOT.glob("bench/dsp/later/*.c")),
}
FAST_FLAG_SETS = [
    (level, f"-mfp-mode={mode}")
    for level in ("-O2", "-O3")
    for mode in ("caller", "round-nearest", "truncate", "int")
]
MATRIX_MULTIPLY_ADDS = 32**3
MESH_PROGRAM = ROOT / "bench/dsp/mesh/matrix-multiply.c"
MESH_MULTIPLY_ADDS_PER_CORE = 128**3 // 16


def instructions(bench: Bench) -> str:
    rows: list[Row] = []
    for suite in SELF_CHECKING_SUITES:
        sources = sorted((ROOT / suite).glob("*.c"))
        measured = bench.map(partial(_instruction_ratio, bench), sources)
        ratios = {path.stem: ratio for path, ratio in zip(sources, measured) if ratio}
        worst = max(ratios, key=ratios.__getitem__)
        rows.append(
            [
                f"`{suite}`",
                f"{len(ratios)} of {len(sources)}",
                geometric_mean(ratios.values()),
                f"{ratios[worst]:.3f} ({worst})",
            ]
        )
    return table(["Suite", "Right under GCC", "Geometric mean", "Worst"], rows)


def _instruction_ratio(bench: Bench, source: Path) -> float | None:
    ours = _executed(bench, bench.eze.given("-Oz"), source)
    try:
        return ours / _executed(bench, bench.gcc.given("-Os"), source)
    except Failure:
        return None


def _executed(bench: Bench, compiler: Compiler, source: Path) -> int:
    with temporary_workspace() as space:
        statistics = bench.run(compiler, space, source).stderr
    return int(re.findall(r"^instructions: (\d+)", statistics, re.M)[0])


def compile_time(bench: Bench) -> str:
    eze = bench.eze.given("-Oz", "-msmall16")
    ours = theirs = 0.0
    for group in corpus.GROUPS:
        gcc = bench.gcc.given(*corpus.gcc_flags(group))
        ours += corpus.measure_group(bench, eze, group).cpu_seconds
        theirs += corpus.measure_group(bench, gcc, group).cpu_seconds
    return (
        f"The corpus takes **{ours / theirs:.2f}** times GCC's CPU time to compile.\n"
    )


def dsp(bench: Bench) -> str:
    sources = [source for members in DSP_SETS.values() for source in members]
    measured = bench.map(partial(_compare, bench), sources)
    cycles = {source.stem: pair for source, pair in zip(sources, measured)}
    ratios = {name: ours / theirs for name, (theirs, ours) in cycles.items()}
    chart.draw_ratios(DOCS / "speed.svg", "Cycles of the DSP kernels", ratios)

    text = ""
    for title, members in DSP_SETS.items():
        names = [source.stem for source in members]
        rows: list[Row] = [[name, *cycles[name], ratios[name]] for name in names]
        mean = geometric_mean(ratios[name] for name in names)
        rows.append(["**geometric mean**", "", "", mean])
        text += table([f"{title} set", "GCC", "eze", "Ratio"], rows) + "\n"
    shares = ", ".join(
        f"{name} **{MATRIX_MULTIPLY_ADDS / ours:.0%}**"
        for name, (_, ours) in cycles.items()
        if name.startswith("matrix-multiply")
    )
    return (
        f"{text}The mean of all is **{geometric_mean(ratios.values()):.3f}**.\n"
        f"Shares of peak: {shares}.\n"
    )


def _compare(bench: Bench, source: Path) -> tuple[int, int]:
    """The cycles under GCC at its best, and ours at our best."""
    theirs = []
    for flags in FAST_FLAG_SETS:
        try:
            theirs.append(_cycles(bench, bench.gcc.given(*flags), source))
        except Failure:
            continue  # GCC crashes, or is wrong, in some FPU modes.
    ours = [_cycles(bench, bench.eze.given(*flags), source) for flags in FAST_FLAG_SETS]
    return min(theirs), min(ours)


def _cycles(bench: Bench, compiler: Compiler, source: Path) -> int:
    with temporary_workspace() as space:
        return int(bench.run(compiler.given("-ffast-math"), space, source).stdout, 16)


def mesh(bench: Bench) -> str:
    with temporary_workspace() as space:
        bench.eze.compile(space, "-O3", "-ffast-math", MESH_PROGRAM, "-o", "a.elf")
        options = ["--timing", "--rows", "4", "--cols", "4"]
        printed = bench.toolchain.simulate(space, *options, "a.elf").stdout
    cycles = max(int(line, 16) for line in printed.split())
    share = MESH_MULTIPLY_ADDS_PER_CORE / cycles
    return f"It takes {cycles:,} cycles, which is **{share:.0%}** of the chip's peak.\n"
