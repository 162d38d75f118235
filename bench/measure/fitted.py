"""Runs the programs of bench/fit, which are too big for a core, under -feze-fit."""

import json
import shutil
from functools import partial
from statistics import geometric_mean

from harness.paths import ROOT
from harness.process import Failure, temporary_workspace
from harness.toolchain import BIG_CORE

from . import elf, linked
from .compilers import Bench, get_cycles
from .page import Row, table

FOLDER = ROOT / "bench/fit"
PROGRAMS = json.loads((FOLDER / "programs.json").read_text())
# What main is given for the profile's run, and for the measured one.
TRAINING, MEASURED = "0", "1"
PROFILED = ["-feze-fit", "-fprofile-use=a.prof"]
BUILDS = {
    "No profile": ["-feze-fit"],
    "With one": PROFILED,
    "And 15 idle cores": [*PROFILED, "-feze-idle-cores=1-15"],
}


def cycles(bench: Bench) -> str:
    results = bench.map(partial(_measure, bench), PROGRAMS)
    rows: list[Row] = [
        [name, *sizes, *(f"{ratio:.2f}" for ratio in ratios)]
        for name, (sizes, ratios) in zip(PROGRAMS, results)
    ]
    means = map(geometric_mean, zip(*(ratios for _, ratios in results)))
    rows.append(["**geometric mean**", "", "", *(f"{mean:.2f}" for mean in means)])
    return table(["Program", "Bytes", "Heap", *BUILDS], rows)


def _measure(bench: Bench, name: str) -> tuple[list[int], list[float]]:
    entry = PROGRAMS[name]
    with temporary_workspace() as space:
        compiler = linked.prepare(bench, space)
        for copy, original in entry.get("files", {}).items():
            shutil.copy(original, space.folder / copy)
        # A library may have a source of the program's name.
        driver = shutil.copy(FOLDER / f"{name}.c", space.folder / "driver.c")
        sources = [driver, f"-I{FOLDER}", *entry.get("arguments", "").split()]
        space.check(*compiler.command, "-c", *sources, cpu_seconds=600)
        objects = sorted(space.folder.glob("*.o"))
        link = partial(space.check, *compiler.command, *objects, cpu_seconds=900)
        run = partial(space.check, bench.toolchain.tool("eze-run"), cpu_seconds=900)

        link(f"-mlocal-memory={BIG_CORE}", "-o", "big.elf")
        reference = run("--stats", "big.elf", MEASURED)
        ratios: list[float] = []
        for flags in BUILDS.values():
            link(*flags, "-o", "a.elf")
            if not ratios:
                run("--profile-data=a.prof", "a.elf", TRAINING)
            result = run("--stats", "a.elf", MEASURED)
            ratios.append(get_cycles(result) / get_cycles(reference))
            lines = reference.stdout.splitlines()
            if result.stdout != reference.stdout:
                raise Failure(f"{name} prints something else with {flags}")
            if flags[-1].startswith("-feze-idle"):
                continue
            all_cores = run("--rows=4", "--cols=4", "a.elf", MEASURED)
            if sorted(all_cores.stdout.splitlines()) != sorted(lines * 16):
                raise Failure(f"{name} prints something else on 16 cores with {flags}")
        sizes = elf.sizes(space, "big.elf")
        heap = json.loads((space.folder / "a.prof").read_text())["heap_bytes"]
    return [sizes.total, heap], ratios
