"""Runs a campaign's cases, and keeps the folder of each one that fails."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path

from .process import Failure, Workspace, parallel_map
from .toolchain import Toolchain

SHOWN_LINES = 4
PROGRESS_STEP = 250

Finding = str | Counter[str]


class Skip(Exception):
    """The case says nothing about our tools, for the given reason."""


class Verdict(Enum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Settings:
    toolchain: Toolchain
    levels: Sequence[str]
    first_seed: int
    count: int
    jobs: int

    @property
    def seeds(self) -> range:
        return range(self.first_seed, self.first_seed + self.count)


@dataclass(frozen=True)
class Case:
    name: str
    # Passes by returning, perhaps with a figure to show or with counts of events.
    check: Callable[[Workspace], Finding | None]


def run(cases: Sequence[Case], kept: Path, jobs: int, expect_events: bool) -> bool:
    """Prints the failures, the reasons for skipping and a closing count.

    With expect_events, an event that cases count must happen in one of them.
    """
    events: Counter[str] = Counter()
    verdicts: Counter[Verdict] = Counter()
    skip_reasons: Counter[str] = Counter()
    outcomes = parallel_map(partial(_run_case, kept), cases, jobs)
    for case, (verdict, message) in zip(cases, outcomes):
        verdicts[verdict] += 1
        if isinstance(message, Counter):
            events.update(message)
        elif verdict is Verdict.SKIPPED:
            skip_reasons[message] += 1
        elif verdict is Verdict.FAILED:
            excerpt = "\n".join(message.splitlines()[:SHOWN_LINES])
            print(f"FAIL {case.name}\n{textwrap.indent(excerpt, '    ')}", flush=True)
        elif message:
            print(f"{case.name}: {message}", flush=True)
        if verdicts.total() % PROGRESS_STEP == 0:
            print(f"[{verdicts.total()}/{len(cases)}]", flush=True)

    for event, count in events.items():
        print(f"{count:5} in which {event}")
    for reason, count in skip_reasons.most_common():
        print(f"{count:5} skipped: {reason}")
    if verdicts[Verdict.FAILED]:
        print(f"Each failure's files and commands are in {kept}")
    print(", ".join(f"{verdicts[verdict]} {verdict.value}" for verdict in Verdict))
    if expect_events and not all(events.values()):
        print("FAIL: an event that the cases are made for never happened")
        return False
    return not verdicts[Verdict.FAILED]


def _run_case(kept: Path, case: Case) -> tuple[Verdict, Finding]:
    space = Workspace(kept / case.name)
    shutil.rmtree(space.folder, ignore_errors=True)
    space.folder.mkdir(parents=True)
    try:
        outcome = Verdict.PASSED, case.check(space) or ""
    except Skip as skip:
        outcome = Verdict.SKIPPED, str(skip)
    except Failure as failure:
        space.write("failure.txt", f"{failure}\n")
        return Verdict.FAILED, str(failure)
    shutil.rmtree(space.folder)
    return outcome
