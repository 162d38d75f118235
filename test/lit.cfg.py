# ruff: noqa: F821
import os
import sys
from pathlib import Path

import lit.formats

source = Path(config.eze_source_dir)
build = Path(config.eze_build_dir)

config.name = "eze"
config.test_format = lit.formats.ShTest(execute_external=False)
config.suffixes = [".c", ".cpp", ".ll", ".mir", ".s", ".S", ".test"]
config.excludes = ["Inputs", "unit"]
config.test_source_root = str(source / "test")
config.test_exec_root = lit_config.params.get("scratch", str(build / "test"))

path = [str(build / "bin"), config.llvm_tools_dir, os.environ["PATH"]]
path.append(str(build / "test/Sim/unit"))

# The GNU toolchain is a second opinion where it has been built.
cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
gnu = cache / "eze/gnu/bin"
path.append(str(gnu))
if (gnu / "epiphany-elf-ld").exists():
    config.available_features.add("gnu-binutils")
if (gnu.parent / "epiphany-elf/lib/libc.a").exists():
    config.available_features.add("gnu-gcc")
if (build / "bin/eze-board-cc").exists():
    config.available_features.add("board-tools")
config.environment["PATH"] = os.pathsep.join(path)
# Every compilation verifies its code after each pass.
config.environment["EZE_CHECKED"] = "1"

llc = (
    f'llc -load "{build}/lib/libEpiphany.so"'
    " -mtriple=epiphany-unknown-none-elf -verify-machineinstrs"
)
# -Doff=NAME turns a pass off, to show whether its tests notice.
if off := lit_config.params.get("off"):
    llc += f" -eze-off={off}"
    config.substitutions.append((r"(?<![\w/-])eze-cc ", f"eze-cc -fno-eze-{off} "))

host_cc = (
    "clang -Wall -Wextra -Werror -I %build/include -L %build/lib -Wl,-rpath,%build/lib"
)
config.substitutions += [
    ("%llc", llc),
    ("%host-cc", host_cc),
    ("%runs", f'"{source}/test/Inputs/runs.sh" "%t.elf"'),
    ("%root", f'"{source}"'),
    ("%build", f'"{build}"'),
    ("%python", f'"{sys.executable}"'),
]
