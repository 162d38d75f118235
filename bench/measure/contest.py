"""Runs each C kernel of bench/contest against its assembly, and measures both."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from harness.paths import LLVM_BIN, ROOT
from harness.process import Failure, Workspace, temporary_workspace

from . import elf
from .compilers import Bench, get_cycles

KERNELS = sorted(ROOT.glob("bench/contest/*/*.s"))
FRAME_ROUTINES = ("__eze_save_", "__eze_prologue_", "__eze_leave_", "__eze_return_")


@dataclass(frozen=True)
class Entry:
    # Code and constants, and for the C the helpers that only it brings in.
    size: int
    # Of the whole test program.
    cycles: int


@cache
def measure(bench: Bench, *flags: str) -> dict[str, tuple[Entry, Entry]]:
    """The C's entry and the assembly's, by folder and name."""
    names = [f"{path.parent.name}/{path.stem}" for path in KERNELS]
    return dict(zip(names, bench.map(partial(_measure, bench, flags), KERNELS)))


def _measure(
    bench: Bench, flags: tuple[str, ...], assembly: Path
) -> tuple[Entry, Entry]:
    sizes, cycles, helpers, checksums = [], [], [], set()
    with temporary_workspace() as space:
        test = assembly.with_name(f"{assembly.stem}-test.c")
        bench.eze.compile(space, "-Oz", "-c", test, "-o", "test.o")
        for source in (assembly.with_suffix(".c"), assembly):
            compiler = bench.eze.given("-Oz", "-msmall16", *flags)
            compiler.compile(space, "-c", source, "-o", "kernel.o")
            bench.eze.compile(
                space, "-fno-whole-program", "test.o", "kernel.o", "-o", "a.elf"
            )
            own = elf.sizes(space, "kernel.o")
            result = bench.toolchain.simulate(space, "--stats", "a.elf")
            sizes.append(own.code + own.data)
            cycles.append(get_cycles(result))
            helpers.append(_helpers(space))
            checksums.add(result.stdout)
    if len(checksums) != 1:
        raise Failure(f"{assembly.stem}: the C and the assembly give other results")
    sizes[0] += sum(size for name, size in helpers[0].items() if name not in helpers[1])
    return Entry(sizes[0], cycles[0]), Entry(sizes[1], cycles[1])


def _helpers(space: Workspace) -> dict[str, int]:
    listing = space.check(LLVM_BIN / "llvm-nm", "-S", "--defined-only", "a.elf").stdout
    return {
        row[3]: int(row[1], 16)
        for row in map(str.split, listing.splitlines())
        if row[3].startswith("__") and not row[3].startswith(FRAME_ROUTINES)
    }
