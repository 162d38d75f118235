"""The sizes of an ELF file's allocated sections."""

import json
from dataclasses import dataclass

from harness.paths import LLVM_BIN
from harness.process import Workspace

SHF_ALLOC = 2
SHF_EXECINSTR = 4
SHT_PROGBITS = 1


@dataclass(frozen=True)
class Sizes:
    code: int
    # Initialised data and constants, without unwind tables.
    data: int
    # Every allocated byte, bss included.
    total: int
    # The first address above every section.
    end: int


def sizes(space: Workspace, name: str) -> Sizes:
    listing = space.check(
        LLVM_BIN / "llvm-readobj", "--elf-output-style=JSON", "--sections", name
    )
    code = data = total = end = 0
    for entry in json.loads(listing.stdout)[0]["Sections"]:
        section = entry["Section"]
        size, flags = section["Size"], section["Flags"]["Value"]
        if not size or not flags & SHF_ALLOC:
            continue
        total += size
        end = max(end, section["Address"] + size)
        if flags & SHF_EXECINSTR:
            code += size
        elif section["Type"]["Value"] == SHT_PROGBITS:
            data += 0 if section["Name"]["Name"].startswith(".eh_frame") else size
    return Sizes(code, data, total, end)
