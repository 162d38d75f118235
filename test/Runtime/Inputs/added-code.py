"""Checks the bytes of code that a program has beyond an empty one."""

import argparse
import json
import subprocess
import sys


def code_of(program: str) -> int:
    report = subprocess.check_output(["eze-size", "--json", program])
    return int(json.loads(report)["inputs"][0]["code"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("empty")
    parser.add_argument("program")
    parser.add_argument("limit", type=int)
    args = parser.parse_args()

    added = code_of(args.program) - code_of(args.empty)
    print(f"{added} bytes; the limit is {args.limit}")
    return 0 if 0 < added <= args.limit else 1


if __name__ == "__main__":
    sys.exit(main())
