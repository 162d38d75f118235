"""Runs programs on four meshes under many seeds, and stops at the first failure.

The first seed is checked for races. One more run checks the call-frame information.
"""

import argparse
import itertools
import shlex
import subprocess
import sys

MESHES = [(1, 1), (1, 3), (4, 4), (8, 8)]
MAX_CYCLES = 50_000_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int)
    parser.add_argument("programs", nargs="+")
    args = parser.parse_args()

    commands = [["check-frames", program, "2"] for program in args.programs]
    for seed, (rows, cols), program in itertools.product(
        range(1, args.seeds + 1), MESHES, args.programs
    ):
        options = f"--rows {rows} --cols {cols} --seed {seed} --max-cycles {MAX_CYCLES}"
        checker = ["--races"] if seed == 1 else []
        commands.append(["eze-run", *options.split(), *checker, program])
    for command in commands:
        if status := subprocess.run(command, check=False).returncode:
            print(f"exit status {status}: {shlex.join(command)}")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
