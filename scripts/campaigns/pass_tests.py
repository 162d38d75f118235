"""With a pass turned off, one of the tests that name it must fail."""

import re
import subprocess
import sys
from functools import partial

from harness.campaign import Case, Settings
from harness.paths import LLVM_BIN, ROOT
from harness.process import Failure, Workspace
from harness.toolchain import Toolchain

FOLDERS = ["Passes", "CodeGen", "Link", "Libc", "Regressions"]
SUFFIXES = [".c", ".ll", ".mir", ".test"]


def cases(settings: Settings) -> list[Case]:
    toolchain = settings.toolchain
    usage = subprocess.check_output([toolchain.tool("eze-cc"), "--help"], text=True)
    return [
        Case(name, partial(_check, toolchain, name))
        for name in re.findall(r"-fno-eze-([\w-]+)", usage)
    ]


def _check(toolchain: Toolchain, name: str, space: Workspace) -> None:
    tests = [
        toolchain.build / test.relative_to(ROOT)
        for folder in FOLDERS
        for test in sorted((ROOT / "test" / folder).rglob("*"))
        if test.suffix in SUFFIXES
        and "Inputs" not in test.parts
        and (name in test.name or f"eze-{name}" in test.read_text(errors="replace"))
    ]
    if not tests:
        raise Failure("no test names it")
    options = ["-j1", "--max-failures=1", f"-Doff={name}", f"-Dscratch={space.folder}"]
    result = space.run(sys.executable, LLVM_BIN / "lit", *options, *tests)
    if "FAIL: " not in result.stdout:
        raise Failure(f"its {len(tests)} tests pass without it")
