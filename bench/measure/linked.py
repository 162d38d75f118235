"""Links and runs the whole programs of bench/linked."""

import json
from dataclasses import asdict, dataclass
from functools import cache, partial

from harness.paths import ROOT
from harness.process import Failure, Workspace, temporary_workspace
from harness.toolchain import BIG_CORE

from . import corpus, elf
from .compilers import Bench, Compiler, get_cycles

FOLDER = ROOT / "bench/linked"
PROGRAMS = json.loads((FOLDER / "programs.json").read_text())
# What release 70ec47d made of them, and what they printed.
RELEASE = FOLDER / "release.json"
HEADERS = ["stb", "qoi.h", "jsmn.h", "xxhash.h"]


@dataclass(frozen=True)
class Measurement:
    code: int
    # With constants and initialised data.
    size: int
    cycles: int
    output: str


def read_release() -> dict[str, Measurement]:
    recorded = json.loads(RELEASE.read_text())
    return {name: Measurement(**fields) for name, fields in recorded.items()}


def record_release(bench: Bench) -> None:
    measured = bench.map(partial(_measure, bench, ()), PROGRAMS)
    recorded = dict(zip(PROGRAMS, map(asdict, measured)))
    RELEASE.write_text(json.dumps(recorded, indent=2) + "\n")


@cache
def measure(bench: Bench, *flags: str) -> dict[str, Measurement]:
    measured = dict(zip(PROGRAMS, bench.map(partial(_measure, bench, flags), PROGRAMS)))
    for name, earlier in read_release().items():
        if measured[name].output != earlier.output:
            raise Failure(f"{name} prints something else than under the release")
    return measured


def prepare(bench: Bench, space: Workspace) -> Compiler:
    """Brings Debian's sources into reach of the compiler that it returns."""
    corpus.link_sources(space)
    # Taken away from the host's other headers.
    (space.folder / "include").mkdir()
    for header in HEADERS:
        (space.folder / "include" / header).symlink_to(f"/usr/include/{header}")
    return bench.eze.given("-Oz", "-w", "-DNDEBUG", "-Iinclude")


def _measure(bench: Bench, flags: tuple[str, ...], name: str) -> Measurement:
    entry = PROGRAMS[name]
    # A program for a group has the eSDK's script, and cores of the real size.
    side = str(entry.get("side", 1))
    memory = "32K" if "side" in entry else BIG_CORE
    with temporary_workspace() as space:
        prepare(bench, space).given(*flags).compile(
            space,
            f"-mlocal-memory={memory}",
            FOLDER / f"{entry.get('source', name)}.c",
            *entry.get("arguments", "").split(),
            *["-lm", "-o", "a.elf"],
        )
        options = [f"--local-memory={memory}", "--rows", side, "--cols", side]
        result = bench.toolchain.simulate(space, "--stats", *options, "a.elf")
        sizes = elf.sizes(space, "a.elf")
    size = sizes.code + sizes.data
    return Measurement(sizes.code, size, get_cycles(result), result.stdout)
