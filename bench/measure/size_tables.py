"""The tables of sizes: against GCC and assembly, and with each pass off."""

from harness.process import temporary_workspace

from . import chart, corpus, sizes
from .compilers import Bench
from .page import DOCS, Row, table

# ezesdk's published notify is a fragment of 38 bytes; saving its registers and
# returning take 20 more.
HAND_ASSEMBLY = {"barrier": 88, "notify": 58}


def kernels(bench: Bench) -> str:
    gcc = bench.gcc.given("-Os", "-msmall16", "-c")
    theirs = sizes.build_each(bench, gcc, sizes.KERNELS)
    rows: list[Row] = [
        [name, theirs[name].code, HAND_ASSEMBLY[name], size]
        for name, size in sizes.measure(bench)["kernels"].items()
    ]
    return table(["Kernel", "GCC", "ezesdk's hand assembly", "eze"], rows)


def real_code(bench: Bench) -> str:
    ours = sizes.measure(bench)["corpus"]
    ratios = {group: size / corpus.gcc_size(group) for group, size in ours.items()}
    chart.draw_ratios(DOCS / "size.svg", "Code size at -Oz", ratios)
    rows: list[Row] = [
        [group, corpus.gcc_size(group), ours[group], ratios[group]] for group in ours
    ]
    rows.append(["**geometric mean**", "", "", corpus.mean_ratio(ours)])
    return table(["Group", "GCC", "eze", "Ratio"], rows)


def programs(bench: Bench) -> str:
    gcc = bench.gcc.given("-Os", "-Wl,--gc-sections")
    theirs = sizes.build_each(bench, gcc, sizes.PROGRAMS)
    rows: list[Row] = [
        [name, theirs[name].total, size, size / theirs[name].total]
        for name, size in sizes.measure(bench)["programs"].items()
    ]
    return table(["Program", "GCC", "eze", "Ratio"], rows)


def passes(bench: Bench) -> str:
    with temporary_workspace() as space:
        names = bench.pass_names(space)
    all_on = _totals(sizes.measure(bench))
    rows: list[Row] = [["**size with every pass on**", *all_on.values()]]
    for name in names:
        off = _totals(sizes.measure(bench, f"-fno-eze-{name}"))
        if off != all_on:
            rows.append([f"`{name}`", *(f"{off[k] - all_on[k]:+,}" for k in all_on)])
    return table(["Pass turned off", *all_on], rows)


def _totals(suites: sizes.Suites) -> dict[str, int]:
    sums = {suite: sum(suites[suite].values()) for suite in ("corpus", "programs")}
    return suites["kernels"] | sums
