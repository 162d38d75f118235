"""Prints the cycles of a callgrind file: in all, by function, and by call."""

import sys
from collections import Counter
from pathlib import Path

own: Counter[str] = Counter()
counts: Counter[str] = Counter()
inclusive: Counter[str] = Counter()
function = callee = edge = ""

for line in Path(sys.argv[1]).read_text().splitlines():
    key, _, value = line.partition("=")
    if key == "fn":
        function = value
    elif key == "cfn":
        callee = value
    elif key == "calls":
        edge = f"{function} {callee}"
        counts[edge] += int(value.split()[0])
    elif line.startswith("0x"):
        (inclusive if edge else own)[edge or function] += int(line.split()[2])
        edge = ""

print("total", sum(own.values()))
for name, cycles in own.items():
    print("self", name, cycles)
for name, cycles in inclusive.items():
    print("calls", name, counts[name], cycles)
