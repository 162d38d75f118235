"""zlib, built by eze-cc, must compress and restore a file on the simulator."""

import zlib
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings
from harness.paths import gcc_sources
from harness.process import Failure, Workspace
from harness.toolchain import Toolchain

DRIVER = Path(__file__).with_suffix(".c")
MODULES = "adler32 crc32 deflate inffast inflate inftrees trees zutil".split()


def cases(settings: Settings) -> list[Case]:
    sources = gcc_sources() / "zlib"
    return [
        Case(f"zlib{level}", partial(_check, settings.toolchain, sources, level))
        for level in settings.levels
    ]


def _check(toolchain: Toolchain, sources: Path, level: str, space: Workspace) -> str:
    original = (sources / "zlib.h").read_bytes()
    (space.folder / "original").write_bytes(original)
    modules = [sources / f"{name}.c" for name in MODULES]
    toolchain.compile_and_run(space, level, "-w", f"-I{sources}", DRIVER, *modules)

    compressed = (space.folder / "compressed").read_bytes()
    if (space.folder / "restored").read_bytes() != original:
        raise Failure("the restored file differs from the original")
    if zlib.decompress(compressed) != original:
        raise Failure("the host's zlib restores something else")
    return f"{len(original)} bytes to {len(compressed)} and back"
