"""The compiler's output must not depend on where its heap puts things."""

from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings
from harness.paths import ROOT, newlib_sources
from harness.process import Argument, Failure, Workspace
from harness.toolchain import Toolchain

HEAPS = ["tcache_count=0", "tcache_count=7", "tcache_count=1000", "mxfast=0"]


def cases(settings: Settings) -> list[Case]:
    newlib = newlib_sources() / "newlib"
    libm: list[Argument] = ["-c", "-D__IEEE_LITTLE_ENDIAN", "-D__OBSOLETE_MATH=1"]
    libm += ["-fno-builtin", f"-I{newlib}/libm/common"]
    inputs = [(path, libm) for path in newlib.glob("libm/math/[ek]f_*.c")]
    inputs += [(path, []) for path in ROOT.glob("test/Programs/*.c")]
    return [
        Case(
            f"{source.stem}{level}",
            partial(_check, settings.toolchain, source, [level, *flags]),
        )
        for source, flags in sorted(inputs)
        for level in settings.levels
    ]


def _check(
    toolchain: Toolchain, source: Path, flags: list[Argument], space: Workspace
) -> None:
    outputs = set()
    for heap in HEAPS:
        setting = f"GLIBC_TUNABLES=glibc.malloc.{heap}"
        compiler = toolchain.tool("eze-cc")
        space.check("env", setting, compiler, "-w", *flags, source, "-o", "out")
        outputs.add((space.folder / "out").read_bytes())
    if len(outputs) > 1:
        raise Failure(f"{len(HEAPS)} compilations gave {len(outputs)} results")
