"""Our own random programs must print what they print under the host's GCC."""

import random
import re
import shutil
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings, Skip
from harness.process import Failure, Workspace
from harness.toolchain import Toolchain

from . import linkage_program, loops_program
from .program import Program

SUPPORT = Path(__file__).with_name("support")
HOST_COMPILER = "gcc -m32 -funsigned-char -O0 -pipe -w -fcommon".split()
# The exit status of a program whose floats may have been rounded.
INEXACT = 3

Generator = Callable[[random.Random, str], Program]


def linkage_cases(settings: Settings) -> list[Case]:
    return _cases(settings, [linkage_program.generate], ticking=False)


def loops_cases(settings: Settings) -> list[Case]:
    return _cases(settings, [loops_program.generate], ticking=False)


def interrupts_cases(settings: Settings) -> list[Case]:
    generators: list[Generator] = [linkage_program.generate, loops_program.generate]
    return _cases(settings, generators, ticking=True)


def _cases(
    settings: Settings, generators: list[Generator], ticking: bool
) -> list[Case]:
    cases = []
    for seed in settings.seeds:
        generate = generators[seed % len(generators)]
        for level in settings.levels:
            check = partial(_check, settings.toolchain, generate, seed, level, ticking)
            cases.append(Case(f"{seed}{level}", check))
    return cases


def _check(
    toolchain: Toolchain,
    generate: Generator,
    seed: int,
    level: str,
    ticking: bool,
    space: Workspace,
) -> Counter[str]:
    program = generate(random.Random(seed), level)
    shutil.copytree(SUPPORT, space.folder, dirs_exist_ok=True)
    for source in program.sources:
        space.write(source.name, f'#include "support.h"\n{source.text}')
    expected = _run_on_host(program, space)

    flags = ["-w", *program.flags, *([f"-DTICKING={seed}"] if ticking else [])]
    inputs = []
    for source in program.sources:
        if source.own_flags:
            toolchain.compile(space, *flags, *source.own_flags, "-c", source.name)
        inputs.append(source.name[:-1] + "o" if source.own_flags else source.name)
    inputs += ["report.c", *(["ticking.c"] if ticking else [])]
    link = [level, *flags, *program.link_flags, "-mllvm", "-stats", "-o", "a.elf"]
    counters = toolchain.compile(space, *link, *inputs).stderr
    _compare(toolchain.simulate(space, "a.elf").stdout, expected)

    fired = set(re.findall(r"^ *\d+ eze-([\w-]+)", counters, flags=re.M))
    return Counter({f"{name} fired": int(name in fired) for name in program.passes})


def _run_on_host(program: Program, space: Workspace) -> str:
    names = [source.name for source in program.sources]
    space.check(*HOST_COMPILER, *names, "report.c", "-o", "host")
    result = space.run("./host")
    if result.status == INEXACT:
        raise Skip("its floats are too large to be exact")
    if result.status:
        raise Failure(result.describe())
    return result.stdout


def _compare(printed: str, expected: str) -> None:
    ours, theirs = printed.split() + ["nothing"], expected.split() + ["nothing"]
    for line, (our, their) in enumerate(zip(ours, theirs), 1):
        if our != their:
            raise Failure(f"line {line} is {our}; the host printed {their}")
