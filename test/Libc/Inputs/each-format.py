"""Links one program for each format, and compares its output with the host's."""

import subprocess
import sys
from pathlib import Path

CALLS = [
    '"%i", -7',
    '"%u", -7',
    '"%X", 0xbeef',
    '"%#o", 8',
    '"%#x", 0xab',
    '"%p", (void *)0xabc',
    '"%+d", 0',
    '"%.3d", 5',
    '"%*d|", -4, 5',
    '"%.*s", 2, "text"',
    '"%-3c|", 65',
    '"%hhd", 200',
    '"%lld", -1ll << 40',
    '"%jx", (intmax_t)1 << 40',
    '"%zu", sizeof(int)',
    '"%ls", L"wide"',
    '"%f", -0.0000005',
    '"%08.2F", -1.0 / 0',
    '"%E", 12345.678',
    '"%g", 1e-5',
    '"%a", 0.1',
]


def build_and_run(compiler: str, runner: list[str], body: str, stem: Path) -> str:
    source = Path(f"{stem}.c")
    source.write_text(
        f"#include <stdint.h>\n#include <stdio.h>\nint main(void) {{ {body} }}\n"
    )
    subprocess.run([compiler, "-w", "-fno-builtin", source, "-o", stem], check=True)
    return subprocess.check_output([*runner, stem], text=True)


def main() -> int:
    stem = Path(sys.argv[1])
    everything = "".join(f'printf({call}); puts("");' for call in CALLS)
    expected = build_and_run("clang", [], everything, stem).splitlines()
    failures = 0
    for call, wanted in zip(CALLS, expected, strict=True):
        printed = build_and_run("eze-cc", ["eze-run"], f"printf({call});", stem)
        if printed != wanted:
            print(f"printf({call}) gives {printed!r}, not {wanted!r}")
            failures += 1
    return failures


if __name__ == "__main__":
    sys.exit(main())
