"""`--json`: one object for each line. Every key here is promised for good; add, never change."""

from __future__ import annotations

import json
from typing import Any

import msgspec

from game.text import piped
from game.text.console import Console, Reply


def play(console: Console) -> None:
    piped.play(console, lambda line, reply: print(json.dumps(report(console, reply)), flush=True))


def report(console: Console, reply: Reply) -> dict[str, Any]:
    options, view = console.as_json()
    return {
        "ok": reply.ok,
        "text": reply.text,
        "events": msgspec.to_builtins(list(reply.events)),
        "options": options,
        "view": view,
    }
