"""Prints the longer slices of a Chrome trace, and checks that each track's nest."""

import json
import sys
from pathlib import Path

events = json.loads(Path(sys.argv[1]).read_text())["traceEvents"]
names = {
    (event["name"], event["pid"], event["tid"]): event["args"]["name"]
    for event in events
    if event["ph"] == "M"
}
slices = [event for event in events if event["ph"] == "X"]
open_until: dict[int, list[int]] = {}

for event in sorted(slices, key=lambda e: (e["tid"], e["ts"], -e["dur"])):
    end = event["ts"] + event["dur"]
    ends = [e for e in open_until.get(event["tid"], []) if e > event["ts"]]
    assert all(end <= outer for outer in ends), f"{event} overlaps another slice"
    open_until[event["tid"]] = [*ends, end]
    if event["dur"] >= int(sys.argv[2]):
        track = names["thread_name", event["pid"], event["tid"]]
        print(hex(event["pid"]), track, event["name"], event["args"].get("bytes", ""))
