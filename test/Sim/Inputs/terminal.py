"""Runs a command on a terminal, types as a script says, and prints the screen.

    terminal.py SCRIPT COMMAND...

Each line of the script is "wait TEXT", "type LINE", "ctrl-c" or "ctrl-d". "asleep"
waits until the command blocks, and "busy" until it has computed for a while.
Other lines are comments.
"""

import os
import pty
import signal
import sys
import time
from pathlib import Path

KEYS = {"ctrl-c": b"\x03", "ctrl-d": b"\x04"}

child, terminal = pty.fork()
if child == 0:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.execvp(sys.argv[2], sys.argv[2:])
# Ending this process hangs up the terminal, and so ends the command too.
signal.alarm(120)


def show_more() -> bytes:
    """Returns nothing once the command has ended."""
    try:
        text = os.read(terminal, 4096).replace(b"\r", b"")
    except OSError:
        return b""
    os.write(sys.stdout.fileno(), text)
    return text


def state() -> tuple[str, int]:
    """The command's state letter, and the clock ticks that it has used."""
    fields = Path(f"/proc/{child}/stat").read_text().rpartition(") ")[2].split()
    return fields[0], int(fields[11])


unseen = b""
for line in Path(sys.argv[1]).read_text().splitlines():
    action, _, operand = line.partition(" ")
    if action == "wait":
        while operand.encode() not in unseen:
            unseen += show_more() or sys.exit(f"never saw '{operand}'")
        unseen = unseen.partition(operand.encode())[2]
    elif action == "asleep":
        while state()[0] != "S":
            time.sleep(0.01)
    elif action == "busy":
        goal = state()[1] + 5
        while state()[1] < goal:
            time.sleep(0.01)
    elif action == "type":
        os.write(terminal, operand.encode() + b"\n")
    elif action in KEYS:
        os.write(terminal, KEYS[action])

while show_more():
    pass
print("status", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
