"""The tables of sizes: against GCC and assembly, and with each pass off."""

from statistics import geometric_mean

from harness.process import temporary_workspace

from . import chart, contest, corpus, linked, sizes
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


def against_assembly(bench: Bench) -> str:
    entries = contest.measure(bench)
    halves: list[list[Row]] = []
    for folder in ("first/", "second/"):
        pairs = {
            name.removeprefix(folder): (c.size, assembly.size)
            for name, (c, assembly) in entries.items()
            if name.startswith(folder)
        }
        mean = geometric_mean(c / assembly for c, assembly in pairs.values())
        halves.append([[name, c, s, c / s] for name, (c, s) in pairs.items()])
        halves[-1].append(["**geometric mean**", "", "", mean])
    heads = ["C", "Assembly", "Ratio"]
    slower = geometric_mean(c.cycles / s.cycles for c, s in entries.values())
    return (
        table(["First", *heads, "Second", *heads], [[*a, *b] for a, b in zip(*halves)])
        + f"\nThe test programs take {slower:.2f} times the cycles with the C.\n"
    )


def linked_programs(bench: Bench) -> str:
    release, ours = linked.read_release(), linked.measure(bench)
    searched = linked.measure(bench, "-feze-search")
    ratios = {
        name: [
            ours[name].code / old.code,
            searched[name].code / old.code,
            ours[name].size / old.size,
            ours[name].cycles / old.cycles,
        ]
        for name, old in release.items()
    }
    rows: list[Row] = [[name, ours[name].code, *ratios[name]] for name in ratios]
    rows.append(["**geometric mean**", "", *map(geometric_mean, zip(*ratios.values()))])
    heads = ["Program", "Code", "Ratio", "With `-feze-search`", "With data", "Cycles"]
    return table(heads, rows)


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
