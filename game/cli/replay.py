"""`heist replay`."""

from __future__ import annotations

import argparse
import json
import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import modes
from game.cli import playing
from game.core.errors import FileFault
from game.play.recording import Replay
from game.saves import shelf
from game.saves.disk import previous
from game.saves.settings import load_settings
from game.seats.opening import recorded, seat_at
from game.text import json_lines
from game.text.console import Reply


def run(args: argparse.Namespace) -> int:
    if not os.path.lexists(args.file) and os.path.lexists(kept := shelf.recordings() / args.file):
        args.file = kept
    try:
        replay = Replay(args.file)
    except FileFault as fault:
        if not _opens(older := previous(args.file)):
            raise
        raise FileFault(
            args.file, *fault.faults, f"the previous one still opens: {older}"
        ) from fault
    if playing.typed(args):
        _print(replay, as_json=args.client == "json")
    else:
        from game.gui import router

        watch = partial(router.watch, recorded=recorded(replay))
        if status := playing.in_window(*load_settings(), watch, f"heist replay {args.file}"):
            return status
    if not replay.verified:
        raise FileFault(args.file, replay.verdict())
    return 0


def _opens(file: Path) -> bool:
    try:
        Replay(file)
    except FileFault:
        return False
    return True


def _print(replay: Replay, *, as_json: bool) -> None:
    console = modes.part(replay.job.mode, "console")(seat_at(replay.job, watched=True))

    def show(heading: str, reply: Reply) -> None:
        print(json.dumps(json_lines.report(console, reply)) if as_json else heading + reply.text)

    show("", console.opening())
    for command, sender in replay.moves():
        reply = console.play(command, sender)
        afterword = console.afterword() if replay.job.over else []
        show(f"\n> {command}\n", replace(reply, lines=[*reply.lines, *afterword]))
    if as_json:
        print(json.dumps({"verified": replay.verified, "differs_at": replay.differs_at}))
    elif replay.verified:
        print(f"\n{replay.verdict()}")
