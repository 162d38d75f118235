"""Runs commands under a limit on CPU time, and measures what they use."""

import os
import shlex
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Argument = str | Path
Item = TypeVar("Item")
Value = TypeVar("Value")

# CPU time rather than wall time, so that a busy machine changes no verdict.
DEFAULT_CPU_SECONDS = 120.0


class Failure(Exception):
    """A command went wrong, or gave a wrong result."""


@dataclass(frozen=True)
class Result:
    program: str
    status: int
    stdout: str
    stderr: str
    cpu_seconds: float
    peak_kilobytes: int

    def describe(self) -> str:
        if self.status == -signal.SIGPROF:
            ending = "ran out of time"
        elif self.status < 0:
            ending = f"died of {signal.Signals(-self.status).name}"
        else:
            ending = f"exited with {self.status}"
        return f"{self.program} {ending}\n{self.stderr}".rstrip()


@dataclass(frozen=True)
class Workspace:
    """A folder to run commands in. Its commands.sh repeats them."""

    folder: Path

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text)
        return path

    def run(
        self, *command: Argument, cpu_seconds: float = DEFAULT_CPU_SECONDS
    ) -> Result:
        with open(self.folder / "commands.sh", "a") as log:
            print(shlex.join(map(str, command)), file=log)
        with (
            tempfile.TemporaryFile("w+", errors="replace") as stdout,
            tempfile.TemporaryFile("w+", errors="replace") as stderr,
        ):
            child = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, cpu_seconds),
            )
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            stdout.seek(0)
            stderr.seek(0)
            return Result(
                program=Path(command[0]).name,
                status=child.returncode,
                stdout=stdout.read(),
                stderr=stderr.read(),
                cpu_seconds=usage.ru_utime + usage.ru_stime,
                peak_kilobytes=usage.ru_maxrss,
            )

    def check(
        self, *command: Argument, cpu_seconds: float = DEFAULT_CPU_SECONDS
    ) -> Result:
        """Like run, but any exit status except 0 is a Failure."""
        result = self.run(*command, cpu_seconds=cpu_seconds)
        if result.status:
            raise Failure(result.describe())
        return result


@contextmanager
def temporary_workspace() -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="eze-") as folder:
        yield Workspace(Path(folder))


def parallel_map(
    function: Callable[[Item], Value], items: Iterable[Item], jobs: int
) -> Iterator[Value]:
    # Processes, since preexec_fn is not safe among threads.
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(function, items)
    finally:
        pool.shutdown(cancel_futures=True)
