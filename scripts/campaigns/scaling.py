"""Ten times the input may cost at most twelve times the time and the memory."""

from collections.abc import Callable
from functools import partial

from harness.campaign import Case, Settings
from harness.process import Failure, Result, Workspace
from harness.toolchain import BIG_CORE, Toolchain

GROWTH = 10
LIMIT = 12
FUNCTIONS_IN_SMALL_FILE = 200
OBJECTS_IN_SMALL_LINK = 30
FUNCTIONS_IN_OBJECT = 5

# Builds an input of the given scale, and returns the command that is measured.
Workload = Callable[[Toolchain, str, Workspace, int], Result]


def cases(settings: Settings) -> list[Case]:
    workloads = {"functions": _compile_file, "objects": _link_objects}
    return [
        Case(f"{name}{level}", partial(_check, workload, settings.toolchain, level))
        for name, workload in workloads.items()
        for level in settings.levels
    ]


def _check(
    workload: Workload, toolchain: Toolchain, level: str, space: Workspace
) -> str:
    small = workload(toolchain, level, space, 1)
    large = workload(toolchain, level, space, GROWTH)
    time = large.cpu_seconds / small.cpu_seconds
    memory = large.peak_kilobytes / small.peak_kilobytes
    summary = f"{time:.1f} times the time, {memory:.1f} times the memory"
    if max(time, memory) > LIMIT:
        raise Failure(summary)
    return summary


def _function(number: int) -> str:
    """Has a loop and a branch, and calls its predecessor; no two are equal."""
    return f"""
int step{number - 1}(int *, int);
__attribute__((noinline)) int step{number}(int *values, int count) {{
  int sum = {number};
  for (int i = 0; i < count; i++)
    if (values[i] > sum)
      sum += values[i] >> {number % 7};
    else
      values[i] = sum ^ {number * 31};
  return sum + {f"step{number - 1}(values, count - 1)" if number > 1 else "count"};
}}
"""


def _functions(numbers: range) -> str:
    return "".join(map(_function, numbers))


def _compile_file(
    toolchain: Toolchain, level: str, space: Workspace, scale: int
) -> Result:
    space.write("file.c", _functions(range(1, FUNCTIONS_IN_SMALL_FILE * scale + 1)))
    return toolchain.compile(space, level, "-c", "file.c")


def _link_objects(
    toolchain: Toolchain, level: str, space: Workspace, scale: int
) -> Result:
    last = OBJECTS_IN_SMALL_LINK * scale * FUNCTIONS_IN_OBJECT
    sources = {
        f"part{first}": _functions(range(first, first + FUNCTIONS_IN_OBJECT))
        for first in range(1, last, FUNCTIONS_IN_OBJECT)
    }
    sources[
        "main"
    ] = f"""
int values[4], step{last}(int *, int);
int main(void) {{ return step{last}(values, values[0]); }}
"""
    for name, text in sources.items():
        toolchain.compile(space, level, "-c", space.write(f"{name}.c", text))
    objects = [f"{name}.o" for name in sources]
    return toolchain.compile(space, level, f"-mlocal-memory={BIG_CORE}", *objects)
