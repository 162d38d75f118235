"""Csmith's random programs must print the checksum that they print on the host."""

import hashlib
import re
import shutil
from functools import partial
from pathlib import Path

from harness.campaign import Case, Settings
from harness.paths import CACHE
from harness.process import Failure, Workspace, parallel_map, temporary_workspace
from harness.toolchain import Toolchain

# Every kind of construct stays on; only the sizes are below Csmith's defaults.
GENERATOR = """csmith --concise --no-argc --max-funcs 6 --max-block-depth 3
    --max-block-size 5 --max-expr-complexity 6 --max-array-len-per-dim 4""".split()
# At -Og, GCC 12 disagrees with its own -O0, and with Clang, on some unions.
# Unions also expose where 64-bit members lie, which is at multiples of 8 on the chip.
HOST_COMPILER = "gcc -m32 -funsigned-char -malign-double -O0 -pipe".split()
FLAGS = ["-w", "-I/usr/include/csmith"]
# Clang makes errors of two things that Csmith writes and GCC warns about.
CHIP_FLAGS = [*FLAGS, "-Wno-incompatible-pointer-types", "-Wno-int-conversion"]
# Shorter programs do next to nothing, and slower ones mostly never end.
MIN_SOURCE_BYTES = 4000
MAX_HOST_SECONDS = 0.05

RECIPE = hashlib.sha256(repr((GENERATOR, HOST_COMPILER)).encode()).hexdigest()
PROGRAMS = CACHE / "csmith" / RECIPE[:12]


def cases(settings: Settings) -> list[Case]:
    return [
        Case(f"{seed}{level}", partial(_check, settings.toolchain, seed, level))
        for seed in _usable_seeds(settings)
        for level in settings.levels
    ]


def sources(settings: Settings) -> list[Path]:
    return [_source(seed) for seed in _usable_seeds(settings)]


def _source(seed: int) -> Path:
    return PROGRAMS / f"{seed}.c"


def _expected_output(seed: int) -> Path:
    return PROGRAMS / f"{seed}.out"


def _usable_seeds(settings: Settings) -> list[int]:
    PROGRAMS.mkdir(parents=True, exist_ok=True)
    usable: list[int] = []
    start = settings.first_seed
    while len(usable) < settings.count:
        batch = range(start, start + settings.count - len(usable))
        verdicts = parallel_map(_is_usable, batch, settings.jobs)
        usable += [seed for seed, good in zip(batch, verdicts) if good]
        start = batch.stop
    return usable


def _is_usable(seed: int) -> bool:
    """Fills the cache, where an empty output marks a program of no use."""
    if not _expected_output(seed).exists():
        with temporary_workspace() as space:
            _expected_output(seed).write_text(_generate_and_run(space, seed))
    return bool(_expected_output(seed).read_text())


def _generate_and_run(space: Workspace, seed: int) -> str:
    program = space.run(*GENERATOR, "--seed", str(seed))
    if program.status or len(program.stdout) < MIN_SOURCE_BYTES:
        return ""
    _source(seed).write_text(_adapt(program.stdout))
    space.check(*HOST_COMPILER, *FLAGS, _source(seed), "-o", "host")
    host = space.run("./host", cpu_seconds=MAX_HOST_SECONDS)
    return "" if host.status else host.stdout


def _adapt(text: str) -> str:
    # A plain pointer to a packed member is undefined, and here it would fault.
    if re.search(r"&[\w\[\]]+\.f\d", text):
        text = re.sub(r"^#pragma pack.*\n", "", text, flags=re.M)
    # With static variables the optimiser would leave the backend little to do.
    return re.sub(r"^static (?=.*\bg_\d+.*=)", "", text, flags=re.M)


def _check(toolchain: Toolchain, seed: int, level: str, space: Workspace) -> None:
    shutil.copy(_source(seed), space.folder / "program.c")
    result = toolchain.compile_and_run(space, level, *CHIP_FLAGS, "program.c")
    expected = _expected_output(seed).read_text()
    if result.stdout != expected:
        raise Failure(f"printed {result.stdout!r}; the host printed {expected!r}")
