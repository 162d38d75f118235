"""Each flag of `eze-cc --help` or of Clang's driver must work or be refused."""

import re
import subprocess
from functools import partial

from harness.campaign import Case, Settings
from harness.paths import LLVM_BIN
from harness.process import Argument, Failure, Workspace
from harness.toolchain import Toolchain

# The last is the target that stands in for ours in Clang.
INTERNAL = r"internal error|Cannot select|in backend|has crashed|Bad machine|\barc\b"
PROGRAM = """
struct pair { int first; long long second; };
volatile int three = 3;
float samples[8];
static struct pair make(int n) { struct pair p = {n, n * 5LL}; return p; }
struct pair (*volatile maker)(int) = make;
int main(void) {
  char text[12] = "abcdef";
  int i, sum = 0;
  for (i = 0; i < three; i++) {
    samples[i] += (float)i;
    switch (text[i]) {
    case 'a': sum += 1; break;
    case 'b': sum += (int)maker(three).second / three; break;
    case 'c': sum += (int)samples[i]; break;
    default: return 1;
    }
  }
  return sum != 8;
}
"""


def cases(settings: Settings) -> list[Case]:
    flags = sorted({*_own_flags(settings.toolchain), *_clang_flags()})
    return [
        Case(
            re.sub(r"[^\w=+-]", "_", f"flag{flag}{level}"),
            partial(_check, settings.toolchain, flag, level),
        )
        for flag in flags
        for level in settings.levels
    ]


def _output(*command: Argument) -> str:
    return subprocess.check_output(command, text=True)


def _own_flags(toolchain: Toolchain) -> list[str]:
    return re.findall(r"(?<=\s)-[\w-]+", _output(toolchain.tool("eze-cc"), "--help"))


def _complete(prefix: str) -> list[str]:
    listing = _output(LLVM_BIN / "clang", f"--autocomplete={prefix}")
    return [line.split("\t")[0] for line in listing.splitlines() if line]


def _clang_flags() -> list[str]:
    flags = []
    # There are a thousand warnings, and none reaches the backend.
    for flag in (flag for flag in _complete("-") if not flag.startswith("-W")):
        if flag.startswith(("-f", "-g")) and flag.endswith("="):
            flags += [flag + value for value in _complete(flag)[:8] or ["8"]]
        else:
            flags.append(flag + "8" if flag.endswith("=") else flag)
    return flags


def _check(toolchain: Toolchain, flag: str, level: str, space: Workspace) -> None:
    space.write("program.c", PROGRAM)
    command = [level, "program.c", "-g", "-o", "a.elf", flag]
    result = space.run(toolchain.tool("eze-cc"), *command, cpu_seconds=20)
    is_refusal = result.status == 1 and "error" in result.stderr
    if result.status and not is_refusal or re.search(INTERNAL, result.stderr):
        raise Failure(result.describe())
    is_link = flag not in ("-c", "-r", "--compile", "-nostartfiles", "-nostdlib")
    output = space.folder / "a.elf"
    if is_link and output.exists() and output.read_bytes().startswith(b"\x7fELF"):
        toolchain.simulate(space, "--max-cycles=100000", "a.elf")
