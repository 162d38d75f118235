"""llvm-stress's random IR must compile, with the machine verifier on."""

from functools import partial

from harness.campaign import Case, Settings
from harness.paths import LLVM_BIN
from harness.process import Workspace
from harness.toolchain import Toolchain

INSTRUCTIONS = 100
# llc has no size levels: those are attributes of the function.
SIZE_ATTRIBUTES = {"-Os": "optsize", "-Oz": "minsize optsize"}


def cases(settings: Settings) -> list[Case]:
    return [
        Case(f"{seed}{level}", partial(_check, settings.toolchain, seed, level))
        for seed in settings.seeds
        for level in settings.levels
    ]


def _check(toolchain: Toolchain, seed: int, level: str, space: Workspace) -> None:
    generator = [f"-seed={seed}", f"-size={INSTRUCTIONS}"]
    module = space.check(LLVM_BIN / "llvm-stress", *generator).stdout
    if level in SIZE_ATTRIBUTES:
        module = module.replace(") {\n", f") {SIZE_ATTRIBUTES[level]} {{\n")
        level = "-O2"
    space.write("module.ll", module)
    space.check(
        LLVM_BIN / "llc",
        f"-load={toolchain.build}/lib/libEpiphany.so",
        "-mtriple=epiphany-unknown-none-elf",
        "-verify-machineinstrs",
        "-filetype=obj",
        level,
        "module.ll",
    )
