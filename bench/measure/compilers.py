"""Our compiler and GCC behind one interface, so that both are measured alike."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from harness.paths import GCC, GCC_LINK_SCRIPT, require_gcc
from harness.process import Argument, Item, Result, Value, Workspace, parallel_map
from harness.toolchain import BIG_CORE, Toolchain


def get_cycles(run: Result) -> int:
    """Of the slowest core, from what --stats has printed."""
    return max(map(int, re.findall(r"cycles: (\d+)", run.stderr)))


@dataclass(frozen=True)
class Compiler:
    command: tuple[Argument, ...]
    # What links for a core of BIG_CORE bytes.
    big_core_flags: tuple[Argument, ...]

    def given(self, *flags: str) -> "Compiler":
        return replace(self, command=self.command + flags)

    def compile(self, space: Workspace, *arguments: Argument) -> Result:
        return space.check(*self.command, *arguments)


@dataclass(frozen=True)
class Bench:
    toolchain: Toolchain
    jobs: int

    @property
    def eze(self) -> Compiler:
        plain = Compiler(
            (self.toolchain.tool("eze-cc"),), (f"-mlocal-memory={BIG_CORE}",)
        )
        return plain.given(*self.toolchain.extra_flags)

    @property
    def gcc(self) -> Compiler:
        require_gcc()
        return Compiler((GCC, "-mshort-calls"), ("-T", GCC_LINK_SCRIPT))

    def map(
        self, function: Callable[[Item], Value], items: Iterable[Item]
    ) -> list[Value]:
        return list(parallel_map(function, items, self.jobs))

    def run(self, compiler: Compiler, space: Workspace, source: Path) -> Result:
        """Builds a program and simulates it with timing; it must exit with 0."""
        compiler.compile(space, *compiler.big_core_flags, source, "-lm", "-o", "a.elf")
        options = ["--stats", f"--local-memory={BIG_CORE}"]
        return self.toolchain.simulate(space, *options, "a.elf")

    def pass_names(self, space: Workspace) -> list[str]:
        """Each NAME that -fno-eze-NAME accepts."""
        usage = self.eze.compile(space, "--help").stdout
        return re.findall(r"-fno-eze-([a-z][a-z0-9-]*)", usage)
