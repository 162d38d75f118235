"""check-encodings.py SOURCE OBJECT: compares the object's code with the hexadecimal
words that end the source's lines, as in `nop ; 01a2`."""

import re
import subprocess
import sys
from pathlib import Path


def main(source: str, obj: str) -> int:
    command = ["llvm-objcopy", "-O", "binary", "-j", ".text", obj, "-"]
    code = subprocess.run(command, check=True, capture_output=True).stdout
    for number, line in enumerate(Path(source).read_text().splitlines(), 1):
        if match := re.fullmatch(r"[^;]+;((?: (?:[0-9a-f]{4}){1,2})+)", line):
            for word in match[1].split():
                size = len(word) // 2
                found, code = code[:size][::-1].hex(), code[size:]
                if found != word:
                    print(f"{source}:{number}: found '{found}' for: {line}")
                    return 1
    if code:
        print(f"{source}: {len(code)} bytes more than expected")
    return 1 if code else 0


sys.exit(main(*sys.argv[1:]))
