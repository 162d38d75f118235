"""Copies a folder's files as a Windows editor saves them: with a BOM and CRLF."""

import sys
from pathlib import Path

source, target = map(Path, sys.argv[1:])
target.mkdir()
for file in source.iterdir():
    text = file.read_text(encoding="utf-8")
    (target / file.name).write_text(text, encoding="utf-8-sig", newline="\r\n")
