"""`--text`: plain sentences, fit for a screen reader, with history and completion at a prompt."""

from __future__ import annotations

import os
import shutil
import sys
import textwrap
from collections.abc import Callable

from game.play import keeping
from game.text import piped
from game.text.console import BaseConsole, Reply

COLOURS = {"good": "32", "warning": "33", "danger": "1;31", "note": "36"}
WIDEST = 100
WIPE = "\x1b[H\x1b[2J\x1b[3J"
"""The screen, and what has scrolled off it."""


def play(console: BaseConsole) -> None:
    console.at_one_keyboard = True
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        _converse(console)
        if console.autosave.written:
            print(f"To go on: {keeping.load_command(console.autosave.path)} --text")
    else:
        piped.play(console, _transcribe)


def _transcribe(line: str, reply: Reply) -> None:
    if line:
        echo = "".join(c if c.isprintable() else " " for c in line[:WIDEST])
        print(f"\n> {'(face down)' if reply.face_down else echo.strip()}")
    print(reply.text, flush=True)


def _converse(console: BaseConsole) -> None:
    from game.text.prompt import make_prompt

    ask = make_prompt(console)
    reply = console.opening()
    while True:
        _show(reply)
        if notice := console.keep():
            print(notice, file=sys.stderr)
        if reply.quits:
            return
        try:
            line = _once_read(ask) if reply.secret else ""
            while not line.strip():
                line = ask()
        except (EOFError, KeyboardInterrupt):
            return
        reply = console.submit(line)
        if reply.face_down:
            _wipe()
            ask = make_prompt(console)  # A new prompt has no history.


def _once_read(ask: Callable[[], str]) -> str:
    """The next line, even a blank one, takes a secret off the screen. So does leaving."""
    print("Enter wipes the screen.")
    try:
        return ask()
    finally:
        _wipe()


def _wipe() -> None:
    dumb = os.environ.get("TERM") == "dumb"
    print("\n" * shutil.get_terminal_size().lines if dumb else WIPE, end="", flush=True)


def _show(reply: Reply) -> None:
    width = min(WIDEST, max(20, shutil.get_terminal_size().columns - 1))
    coloured = not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb"
    for line in reply.lines:
        text, colour = textwrap.fill(line.text, width), COLOURS.get(line.tone)
        print(f"\x1b[{colour}m{text}\x1b[0m" if coloured and colour else text)
    print()
