"""Ten times the input may cost little more than ten times the time and memory."""

import random
from collections.abc import Callable
from functools import partial

from harness.campaign import Case, Settings
from harness.process import Failure, Result, Workspace
from harness.toolchain import BIG_CORE, Toolchain

GROWTH = 10
LIMIT = 12
# Within one function, some of LLVM's analyses take n log n or a little more.
LIMIT_IN_FUNCTION = 20
FUNCTIONS_IN_SMALL_FILE = 200
OBJECTS_IN_SMALL_LINK = 30
FUNCTIONS_IN_OBJECT = 5

# Long functions: how many pieces the small one has, and the text of piece {n}.
SHAPES = {
    "straight": (
        300,
        "{x} += ({y} << {small}) ^ table[{n} % 50]; table[{small}] = {z};",
    ),
    "branches": (200, "if ({x} >> {small} & 1) {{ {y} ^= {z} + {n}; port = {z}; }}"),
    "exits": (200, "{y} += port; if ({x} == {n}) return {y} + {small};"),
    "switch": (300, "case {n}: {x} -= {y} >> {small}; port = {z} + {n}; break;"),
    "calls": (500, "{x} ^= helper({y}, {n});"),
    "loops": (
        30,
        "for (int i = 0; i < count; i++) wave[i + {n}] += wave[i]; port = {n};",
    ),
    "locals": (200, "{{ unsigned l[2] = {{{x}, {n}}}; {y} += consume(l); }}"),
}
VARIABLES = "pqrstuvw"

# Builds an input of the given scale, and returns the command that is measured.
Workload = Callable[[Toolchain, str, Workspace, int], Result]


def cases(settings: Settings) -> list[Case]:
    workloads: dict[str, tuple[Workload, int]] = {
        "functions": (_compile_file, LIMIT),
        "objects": (_link_objects, LIMIT),
    }
    for shape in SHAPES:
        workloads[shape] = partial(_compile_shape, shape), LIMIT_IN_FUNCTION
    return [
        Case(f"{name}{level}", partial(_check, *workload, settings.toolchain, level))
        for name, workload in workloads.items()
        for level in settings.levels
    ]


def _check(
    workload: Workload, limit: int, toolchain: Toolchain, level: str, space: Workspace
) -> str:
    small = workload(toolchain, level, space, 1)
    large = workload(toolchain, level, space, GROWTH)
    time = large.cpu_seconds / small.cpu_seconds
    memory = large.peak_kilobytes / small.peak_kilobytes
    summary = f"{time:.1f} times the time, {memory:.1f} times the memory"
    if max(time, memory) > limit:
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


def _compile_shape(
    shape: str, toolchain: Toolchain, level: str, space: Workspace, scale: int
) -> Result:
    count, piece = SHAPES[shape]
    dice = random.Random(0)
    body = "\n".join(
        piece.format(
            n=n, small=dice.randint(1, 9), **dict(zip("xyz", dice.sample(VARIABLES, 3)))
        )
        for n in range(count * scale)
    )
    if shape == "switch":
        body = f"while (count--) switch (port) {{\n{body}\n}}"
    text = f"""
volatile unsigned port;
unsigned table[50];
float wave[1000];
__attribute__((noinline)) unsigned helper(unsigned a, unsigned b) {{
  return port = a - b;
}}
__attribute__((noinline)) unsigned consume(volatile unsigned *l) {{ return *l; }}
int main(int count) {{
  unsigned {", ".join(f"{name} = port" for name in VARIABLES)};
  {body}
  return {" + ".join(VARIABLES)};
}}
"""
    memory = f"-mlocal-memory={BIG_CORE}"
    return toolchain.compile(space, level, "-w", memory, space.write("long.c", text))
