"""Torture and Csmith from a code cache so small that it evicts all the time."""

from dataclasses import replace

from harness.campaign import Case, Settings
from harness.process import Workspace

from . import csmith, torture
from .generated import SUPPORT

# Their behaviour is undefined, so main is empty and runs into what follows it.
EMPTY = ("20031003-1-", "921202-1-")


def cases(settings: Settings) -> list[Case]:
    return _cases(settings)


def ticking_cases(settings: Settings) -> list[Case]:
    folder = settings.toolchain.build / "campaign"
    folder.mkdir(exist_ok=True)
    sources = [SUPPORT / "ticking.c", SUPPORT / "always-ticking.c"]
    handler = folder / "always-ticking.o"
    flags = ["-r", "-Oz", "-DTICKING=1", "-Dtick=campaign_tick"]
    settings.toolchain.compile(Workspace(folder), *flags, *sources, "-o", handler)
    return _cases(settings, str(handler))


def _cases(settings: Settings, *inputs: str) -> list[Case]:
    flags = (*settings.toolchain.extra_flags, "-feze-cache-size=0", *inputs)
    small = replace(settings, toolchain=replace(settings.toolchain, extra_flags=flags))
    named = {"csmith": csmith.cases(small), "torture": torture.cases(small)}
    return [
        replace(case, name=f"{kind}-{case.name}")
        for kind, found in named.items()
        for case in found
        if not case.name.startswith(EMPTY)
    ]
