"""GCC's gcc.c-torture/execute tests (top level and ieee/) must run to success."""

import re
import tomllib
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings, Skip
from harness.paths import gcc_sources
from harness.process import Failure, Workspace
from harness.toolchain import Toolchain

from . import dejagnu

# GCC 12 only warns about these habits of old C.
FLAGS = """-w -Wno-implicit-function-declaration -Wno-implicit-int
    -Wno-incompatible-pointer-types -Wno-int-conversion -Wno-parentheses
    -Wno-return-mismatch""".split()
# As ieee.exp adds.
IEEE_FLAGS = ["-fno-inline"]
# Options that steer GCC's own passes, and leave a program's meaning alone.
GCC_TUNING = set(
    """-fexpensive-optimizations -fmodulo-sched -fno-dce -fno-early-inlining
    -fno-ipa-cp -fno-ira-share-spill-slots -fno-tree-bit-ccp -fno-tree-coalesce-vars
    -fno-vect-cost-model -foptimize-strlen -ftree-loop-distribution
    -ftree-vectorize""".split()
)


@dataclass(frozen=True)
class Excuse:
    """An entry of torture-exceptions.toml."""

    cause: str
    symptom: str
    tests: list[str]
    # Those at which the tests fail; by default all.
    levels: str = "0123sz"

    def covers(self, test: str, level: str) -> bool:
        return test in self.tests and level[-1] in self.levels


def cases(settings: Settings) -> list[Case]:
    folder = gcc_sources() / "gcc/testsuite/gcc.c-torture/execute"
    listing = Path(__file__).with_name("torture-exceptions.toml").read_text()
    excuses = [Excuse(**entry) for entry in tomllib.loads(listing)["exception"]]
    found = []
    for level in settings.levels:
        for source in sorted(folder.glob("*.c")) + sorted(folder.glob("ieee/*.c")):
            name = str(source.relative_to(folder).with_suffix(""))
            own = [excuse for excuse in excuses if excuse.covers(name, level)]
            check = partial(_check, settings.toolchain, source, level, own)
            found.append(Case(f"{name}{level}", check))
    return found


def _check(
    toolchain: Toolchain,
    source: Path,
    level: str,
    excuses: list[Excuse],
    space: Workspace,
) -> None:
    directives = dejagnu.read(source.read_text(errors="replace"), level)
    if directives.skip_reason:
        raise Skip(directives.skip_reason)
    flags = FLAGS + [flag for flag in directives.options if flag not in GCC_TUNING]
    if source.parent.name == "ieee":
        flags += IEEE_FLAGS
    try:
        # Our level comes last, to override one that the test names.
        toolchain.compile_and_run(space, *flags, level, source)
    except Failure as failure:
        for excuse in excuses:
            if re.search(f"(^|error: ){excuse.symptom}$", str(failure), re.M):
                raise Skip(excuse.cause) from failure
        raise
    if excuses:
        raise Failure(f"it passes, though excused because {excuses[0].cause}")
