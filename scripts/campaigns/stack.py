"""The worst-case stack must agree with the depth that the simulator measures."""

import json
import re
from collections import Counter
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings
from harness.paths import ROOT
from harness.process import Failure, Workspace
from harness.toolchain import BIG_CORE, Toolchain

from . import csmith


def cases(settings: Settings) -> list[Case]:
    programs: list[tuple[Path, list[str]]] = [
        (path, []) for path in sorted(ROOT.glob("test/Programs/*.c*"))
    ]
    programs += [(path, csmith.CHIP_FLAGS) for path in csmith.sources(settings)]
    return [
        Case(path.stem + level, partial(_check, settings.toolchain, path, flags, level))
        for path, flags in programs
        if path.suffix != ".cfg"
        for level in settings.levels
    ]


def _check(
    toolchain: Toolchain, source: Path, flags: list[str], level: str, space: Workspace
) -> Counter[str]:
    memory = f"-mlocal-memory={BIG_CORE}"
    toolchain.compile(space, level, memory, *flags, source, "-o", "a.elf")
    report = space.check(toolchain.tool("eze-size"), "--json", "a.elf").stdout
    stack = json.loads(report)["inputs"][0]["stack"]
    statistics = toolchain.simulate(space, "--stats", "a.elf").stderr
    found = re.search(r"stack bytes: (\d+)", statistics)
    bound, depth = stack["bytes"], int(found[1]) if found else 0

    if stack["known"] and bound < depth:
        raise Failure(f"the worst case is {bound} bytes, but the run took {depth}")
    if not stack["known"] and bound > depth:
        raise Failure(f"the least is {bound} bytes, but the run took {depth}")
    kind = "a known bound" if stack["known"] else "a lower bound"
    relation = "is" if bound == depth else "is above" if bound > depth else "is below"
    return Counter([f"{kind} {relation} the depth"])
