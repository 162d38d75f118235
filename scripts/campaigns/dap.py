"""Debugs programs through a client of the protocol that we did not write."""

import subprocess
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings
from harness.paths import CACHE
from harness.process import Workspace
from harness.toolchain import Toolchain

CLIENT = "@vscode/debugadapter-testsupport@1.68.0"
SESSIONS = Path(__file__).with_suffix(".js")
PROGRAM = Path(__file__).with_name("dap_program.c")
NAMES = "breakpoint threads reverse pause fault mistakes".split()


def cases(settings: Settings) -> list[Case]:
    modules = CACHE / "dap/node_modules"
    if not modules.exists():
        subprocess.run(
            ["npm", "install", "--ignore-scripts", "--prefix", modules.parent, CLIENT],
            check=True,
        )
    check = partial(_check, settings.toolchain, modules)
    return [
        Case(f"{name}{level}", partial(check, name, level))
        for name in NAMES
        for level in settings.levels
    ]


def _check(
    toolchain: Toolchain, modules: Path, name: str, level: str, space: Workspace
) -> None:
    toolchain.compile(space, level, "-g", PROGRAM, "-o", "a.elf")
    node = ["env", f"NODE_PATH={modules}", "node"]
    space.check(*node, SESSIONS, name, toolchain.tool("eze-run"), PROGRAM)
