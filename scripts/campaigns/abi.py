"""Our code and GCC's must call each other rightly with random signatures."""

from functools import partial

from harness.campaign import Case, Settings, Skip
from harness.paths import GCC, GCC_LINK_SCRIPT, require_gcc
from harness.process import Failure, Workspace
from harness.toolchain import BIG_CORE, Toolchain

from . import abi_program

# Upstream GCC prefixes its symbols.
DIALECT = "-fleading-underscore"


def cases(settings: Settings) -> list[Case]:
    require_gcc()
    return [
        Case(f"{seed}{level}", partial(_check, settings.toolchain, seed, level))
        for seed in settings.seeds
        for level in settings.levels
    ]


def _check(toolchain: Toolchain, seed: int, level: str, space: Workspace) -> None:
    for name, text in abi_program.generate(seed).items():
        space.write(name, text)
    for side in ("caller", "callee"):
        if space.run(GCC, "-Os", "-w", "-c", f"{side}.c", "-o", f"gcc-{side}.o").status:
            raise Skip("GCC cannot compile the program")
    try:
        for ours, theirs in [("caller", "callee"), ("callee", "caller")]:
            inputs = [f"{ours}.c", f"gcc-{theirs}.o"]
            toolchain.compile_and_run(space, level, "-w", DIALECT, *inputs)
    except Failure as failure:
        if not _gcc_agrees_with_itself(toolchain, space):
            raise Skip("GCC's caller fails with GCC's callee too") from failure
        raise


def _gcc_agrees_with_itself(toolchain: Toolchain, space: Workspace) -> bool:
    objects = ["gcc-caller.o", "gcc-callee.o"]
    space.check(GCC, "-T", GCC_LINK_SCRIPT, *objects, "-o", "gcc.elf")
    simulator = toolchain.tool("eze-run")
    return not space.run(simulator, f"--local-memory={BIG_CORE}", "gcc.elf").status
