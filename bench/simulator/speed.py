#!/usr/bin/env python3
"""Measures the simulator's speed, as ratios of CPU time within one run.

Every case makes the same number of passes of loop.c in all.
"""

import resource
import subprocess
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().with_name("loop.c")
TOOLS = SOURCE.parents[2] / "build/bin"
PASSES = 1 << 27
REPEATS = 3


def cpu_seconds(command: list[str]) -> float:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    subprocess.run(command, check=True)
    return used() - before


def measure(compiler: list[str], runner: list[str], passes: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/loop"
        flags = ["-O2", f"-DPASSES={passes}", str(SOURCE), "-o", program]
        subprocess.run(compiler + flags, check=True)
        return min(cpu_seconds([*runner, program]) for _ in range(REPEATS))


def simulate(
    side: int, busy: int, *options: str, passes: int = PASSES, stores: bool = False
) -> float:
    compiler = [str(TOOLS / "eze-cc"), "-mmax-cores=1024", f"-DBUSY={busy}"]
    compiler += ["-DSTORES"] if stores else []
    runner = [str(TOOLS / "eze-run"), f"--rows={side}", f"--cols={side}", *options]
    return measure(compiler, runner, passes // busy)


def main() -> None:
    native = measure(["gcc"], [], PASSES)
    alone = simulate(1, 1)
    storing = simulate(4, 16, stores=True)
    checked = simulate(4, 16, "--races", stores=True)
    timed = 16 * simulate(1, 1, "--timing", passes=PASSES // 16)
    ratios = {
        "One core, against the host's own code": alone / native,
        "The same with `--timing`": timed / native,
        "`--races` on 16 cores that load and store in each pass": checked / storing,
        "One busy core and 1,023 asleep, against one alone": simulate(32, 1) / alone,
        "1,024 busy cores, against 16": simulate(32, 1024) / simulate(4, 16),
    }
    print("| Case | Time |\n|---|---|")
    for name, ratio in ratios.items():
        print(f"| {name} | {ratio:.2f}x |")


if __name__ == "__main__":
    main()
