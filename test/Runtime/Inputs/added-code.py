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
    parser.add_argument("limit", help="a number of bytes, or another program")
    args = parser.parse_args()

    base = code_of(args.empty)
    added = code_of(args.program) - base
    limit = int(args.limit) if args.limit.isdigit() else code_of(args.limit) - base
    print(f"{added} bytes; the limit is {limit}")
    return 0 if 0 < added <= limit else 1


if __name__ == "__main__":
    sys.exit(main())
