"""`--json`: one object for each line. Every key here is promised for good; add, never change."""

from __future__ import annotations

import json
from typing import Any, Protocol

import msgspec

from game.text import piped
from game.text.console import Console, Json, Reply


def play(console: Console) -> None:
    piped.play(console, lambda line, reply: print(json.dumps(report(console, reply)), flush=True))


class Reporting(Protocol):
    def as_json(self) -> tuple[list[Json], Json]: ...


def report(console: Reporting, reply: Reply) -> dict[str, Any]:
    options, view = console.as_json()
    return {
        "ok": reply.ok,
        "text": reply.text,
        "events": msgspec.to_builtins(list(reply.events)),
        "options": options,
        "view": view,
    }
