"""Debugs program.c on two cores, through the Debug Adapter Protocol."""

import json
import subprocess
import sys
from typing import Any

program, source = sys.argv[1:]
server = subprocess.Popen(
    ["eze-run", "--dap"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
)
printed = ""


def receive(**wanted: str) -> Any:
    global printed
    assert server.stdout
    while True:
        length = int(server.stdout.readline().split()[1])
        message = json.loads(server.stdout.read(length + 2))
        if message.get("event") == "output":
            printed += message["body"]["output"]
        if wanted.items() <= message.items():
            return message


def ask(command: str, succeeds: bool = True, **arguments: Any) -> Any:
    assert server.stdin
    text = json.dumps(dict(seq=1, type="request", command=command, arguments=arguments))
    server.stdin.write(f"Content-Length: {len(text)}\r\n\r\n{text}".encode())
    server.stdin.flush()
    response = receive(type="response")
    assert response["success"] == succeeds, response
    return response.get("body")


def stop(command: str, **arguments: Any) -> Any:
    ask(command, **arguments)
    thread = receive(event="stopped")["body"]["threadId"]
    return ask("stackTrace", threadId=thread)["stackFrames"]


def variables(reference: int) -> Any:
    listed = ask("variables", variablesReference=reference)["variables"]
    return {each["name"]: each for each in listed}


assert ask("initialize")["supportsStepBack"]
ask("launch", succeeds=False, program="missing.elf")
ask("launch", program=program, cols=2)
receive(event="initialized")
points = [dict(line=10, condition="by == 2"), dict(line=1000)]
placed = ask("setBreakpoints", source=dict(path=source), breakpoints=points)
assert [each["verified"] for each in placed["breakpoints"]] == [True, False]

frames = stop("configurationDone")
assert len(ask("threads")["threads"]) == 2
places = [(frame["name"], frame["line"]) for frame in frames[:2]]
assert places == [("scale", 10), ("main", 18)], places
scope = ask("scopes", frameId=frames[1]["id"])["scopes"][0]["variablesReference"]
point = variables(scope)["at"]["variablesReference"]
assert variables(point)["y"]["value"] == "-4"
assert ask("evaluate", expression="by * 4", frameId=frames[0]["id"])["result"] == "8"
ask("evaluate", succeeds=False, expression="1 +")
ask("setVariable", variablesReference=point, name="x", value="7")

ask("setBreakpoints", source=dict(path=source), breakpoints=[])
assert stop("next", threadId=1)[0]["line"] == 11
assert stop("stepBack", threadId=1)[0]["line"] == 10
assert stop("stepOut", threadId=1)[0]["name"] == "main"
ask("continue", threadId=1)
assert receive(event="exited")["body"]["exitCode"] == 1
assert "walk 28" in printed, printed
ask("disconnect")
assert server.wait() == 0
