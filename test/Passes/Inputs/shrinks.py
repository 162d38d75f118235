"""shrinks.py PASS SOURCE OBJECT [FLAG...]: fails unless the pass saves bytes."""

import subprocess
import sys

name, source, output, *others = sys.argv[1:]


def text_bytes(*flags: str) -> int:
    compile_ = ["eze-cc", "-Oz", "-msmall16", "-mllvm", "-verify-machineinstrs", "-c"]
    subprocess.run([*compile_, *others, *flags, source, "-o", output], check=True)
    table = subprocess.check_output(["llvm-size", output], text=True)
    return int(table.splitlines()[1].split()[0])


on, off = text_bytes(), text_bytes(f"-fno-eze-{name}")
if on >= off:
    sys.exit(f"{on} bytes with {name}, {off} without")
