"""eze-check must notice a nop in place of any instruction of bench/contest."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings, Skip
from harness.paths import ROOT
from harness.process import Failure, Workspace
from harness.toolchain import Toolchain

INSTRUCTION = re.compile(r"^(\w+:)?\t[a-z].*$")

# Mutants that cannot be caught, by kernel and line.
SURVIVORS = {
    "parity-13": "it matters only for an array at an address with bit 31 set",
    "spinlock-10": "it only lengthens a delay loop, whose counter is on the stack",
}


def cases(settings: Settings) -> list[Case]:
    return [
        Case(
            f"{path.stem}-{index + 1}",
            partial(_check, settings.toolchain, path, index),
        )
        for path in sorted(ROOT.glob("bench/contest/*/*.s"))
        for index, line in enumerate(path.read_text().splitlines())
        if INSTRUCTION.match(line)
    ]


def _check(
    toolchain: Toolchain, path: Path, index: int, space: Workspace
) -> Counter[str]:
    lines = path.read_text().splitlines()
    lines[index] = INSTRUCTION.sub(r"\1\tnop", lines[index])
    mutant = space.write(path.name, "\n".join(lines) + "\n")
    command = (toolchain.tool("eze-check"), path.with_suffix(".c"), mutant)
    ways: dict[str, list[str]] = {
        "the kernel's test shows it": ["--with", f"{path.with_suffix('')}-test.c"],
        "generated inputs show it": [],
    }
    caught: Counter[str] = Counter()
    for way, options in ways.items():
        result = space.run(*command, *options)
        if result.status not in (0, 1):
            raise Failure(result.describe())
        caught[way] = result.status

    reason = SURVIVORS.get(space.folder.name)
    if reason and caught.total():
        raise Failure("it is listed as a survivor, but is caught")
    if reason:
        raise Skip(reason)
    if not caught.total():
        raise Failure("no difference was found")
    return caught
