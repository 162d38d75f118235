"""Follows a page as its reader would: saves its files, and runs its commands."""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"(?:as\s`(\S+)`:\n\n)?```(\w+)\n(.*?)```", re.S)


def run(command: str, expected: str) -> None:
    """Each expected line must be printed, in order. `...` stands for any text."""
    print("$", command, flush=True)
    output = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", command],
        check=True,
        text=True,
        stdout=subprocess.PIPE,
    ).stdout
    print(output)
    pattern = ".*?".join(
        r"\s+".join(map(re.escape, part.split()))
        for part in re.split(r"\n|\.\.\.", expected)
    )
    if not re.search(pattern, output, re.S):
        sys.exit(f"the page shows:\n{expected}")


for name, language, text in BLOCK.findall(Path(sys.argv[1]).read_text()):
    if name:
        Path(name).write_text(text)
    elif language == "console":
        for step in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.M)[1:]:
            run(*step.split("\n", 1))
