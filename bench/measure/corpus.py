"""Compiles the real C that bench/corpus names, from Debian's packages."""

import json
import re
import shutil
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from harness.paths import ROOT, gcc_sources, lua_sources, newlib_sources
from harness.process import Workspace, temporary_workspace

from . import elf
from .compilers import Bench, Compiler

GROUPS = json.loads((ROOT / "bench/corpus/corpus.json").read_text())
# GCC's sizes, each with the best of six sets of flags.
GCC_BEST = json.loads((ROOT / "bench/corpus/gcc.json").read_text())["groups"]
FLAGS = """-std=gnu11 -w -c -DNDEBUG -D__IEEE_LITTLE_ENDIAN -D_LDBL_EQ_DBL
    -isystem newlib/newlib/libc/include""".split()


@dataclass(frozen=True)
class Measurement:
    # Code, plus any data beyond GCC's: moving bytes into tables gains nothing.
    size: int
    cpu_seconds: float


def gcc_size(group: str) -> int:
    return int(GCC_BEST[group]["code"])


def gcc_flags(group: str) -> list[str]:
    return str(GCC_BEST[group]["flags"]).split()


def mean_ratio(sizes: dict[str, int]) -> float:
    return geometric_mean(size / gcc_size(group) for group, size in sizes.items())


def measure_group(bench: Bench, compiler: Compiler, group: str) -> Measurement:
    compiler = compiler.given(*FLAGS, *GROUPS[group]["flags"])
    objects = bench.map(partial(_compile, compiler), _sources(group, _trees()))
    code = sum(sizes.code for sizes, _ in objects)
    data = sum(sizes.data for sizes, _ in objects)
    excess_data = max(0, data - GCC_BEST[group]["data"])
    return Measurement(code + excess_data, sum(seconds for _, seconds in objects))


def _sources(group: str, trees: dict[str, Path]) -> list[Path]:
    entry = GROUPS[group]
    if "header" in entry:
        return [Path("/usr/include", entry["header"])]
    found = set()
    for pattern in entry["files"]:
        name, rest = pattern.split("/", 1)
        # Relative, so that __FILE__ has the same length on every machine.
        found |= {
            name / path.relative_to(trees[name]) for path in trees[name].glob(rest)
        }
    return [
        path for path in found if not re.search(entry.get("exclude", "^$"), path.name)
    ]


def _trees() -> dict[str, Path]:
    return {"gcc": gcc_sources(), "newlib": newlib_sources(), "lua": lua_sources()}


def link_sources(space: Workspace) -> None:
    for name, tree in _trees().items():
        (space.folder / name).symlink_to(tree)
    (space.folder / "empty-config").mkdir()
    space.write("empty-config/config.h", "")


def _compile(compiler: Compiler, source: Path) -> tuple[elf.Sizes, float]:
    with temporary_workspace() as space:
        link_sources(space)
        if source.suffix == ".h":
            # A single-header library, taken away from the host's other headers.
            shutil.copy(source, space.folder / "library.c")
            source = Path("library.c")
        result = compiler.compile(space, source, "-o", "out.o")
        return elf.sizes(space, "out.o"), result.cpu_seconds
