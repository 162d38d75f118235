"""Where the repository, the GNU peer toolchain and Debian's sources lie."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "eze"
LLVM_BIN = Path("/usr/lib/llvm-22/bin")

GCC = CACHE / "gnu/bin/epiphany-elf-gcc"
GCC_LINK_SCRIPT = ROOT / "scripts/peer/flat.ld"


def require_gcc() -> None:
    if not (CACHE / "gnu/epiphany-elf/lib/libc.a").exists():
        raise SystemExit("GCC is not built: run scripts/peer/build-gnu-toolchain")


def gcc_sources() -> Path:
    """The parts of GCC's tree that serve as test input."""
    parts = ["zlib", "libiberty", "include", "gcc/testsuite/gcc.c-torture/execute"]
    return _unpack("gcc", "gcc-12/gcc-12*.tar.xz", parts)


def newlib_sources() -> Path:
    return _unpack("newlib", "newlib/newlib-*.tar.xz", ["newlib"])


def lua_sources() -> Path:
    tree = next(Path("/usr/share/cargo/registry").glob("lua52-sys-*/lua/src"), None)
    if tree is None:
        raise SystemExit("no librust-lua52-sys-dev: run scripts/build")
    return tree


def _unpack(name: str, tarball_pattern: str, parts: list[str]) -> Path:
    tree = CACHE / "sources" / name
    if tree.exists():
        return tree
    tarball = next(Path("/usr/src").glob(tarball_pattern), None)
    if tarball is None:
        raise SystemExit(f"no /usr/src/{tarball_pattern}: run scripts/build")
    tree.parent.mkdir(parents=True, exist_ok=True)
    # Unpacked aside, so that an interrupted run leaves no half of a tree.
    with tempfile.TemporaryDirectory(dir=tree.parent) as scratch:
        partial = Path(scratch) / name
        partial.mkdir()
        options = ["--strip-components=1", "--wildcards", "--no-wildcards-match-slash"]
        members = [f"*/{part}" for part in parts]
        subprocess.run(
            ["tar", "-xf", tarball, "-C", partial, *options, *members], check=True
        )
        shutil.move(partial, tree)
    return tree
