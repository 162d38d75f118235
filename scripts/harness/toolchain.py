"""The tools under test, and the command-line options that choose them."""

import argparse
import os
from dataclasses import dataclass
from pathlib import Path

from .paths import ROOT
from .process import Argument, Result, Workspace

# Test programs written for other machines do not fit a real core.
BIG_CORE = "896K"


@dataclass(frozen=True)
class Toolchain:
    build: Path
    extra_flags: tuple[str, ...] = ()

    def tool(self, name: str) -> Path:
        return self.build / "bin" / name

    def compile(self, space: Workspace, *arguments: Argument) -> Result:
        return space.check(self.tool("eze-cc"), *arguments, *self.extra_flags)

    def simulate(self, space: Workspace, *arguments: Argument) -> Result:
        return space.check(self.tool("eze-run"), *arguments, cpu_seconds=60)

    def compile_and_run(self, space: Workspace, *arguments: Argument) -> Result:
        """Links for a big core; the program must exit with 0."""
        self.compile(space, f"-mlocal-memory={BIG_CORE}", *arguments, "-o", "a.elf")
        return self.simulate(space, "a.elf")


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build",
        type=Path,
        default=ROOT / "build",
        metavar="DIR",
        help="the build folder whose tools to use (default: build)",
    )
    parser.add_argument(
        "--flag",
        action="append",
        default=[],
        dest="flags",
        metavar="FLAG",
        help="one more flag for eze-cc, as in --flag=-fno-eze-low-regs",
    )
    parser.add_argument(
        "-j",
        "--jobs",
        type=int,
        default=os.cpu_count(),
        metavar="N",
        help="commands to run at once (default: one for each processor)",
    )


def from_options(options: argparse.Namespace) -> Toolchain:
    toolchain = Toolchain(options.build.resolve(), tuple(options.flags))
    if not toolchain.tool("eze-cc").exists():
        raise SystemExit(f"no eze-cc in {options.build}/bin: run scripts/build")
    return toolchain
