"""`--text`: plain sentences, fit for a screen reader, with history and completion at a prompt."""

from __future__ import annotations

import re
import sys
import textwrap
from collections.abc import Callable

from game.core.signals import stops_deferred
from game.core.streams import styled, unfiltered
from game.seats.opening import load_command
from game.text import piped
from game.text.console import Console, Reply

STYLES = {"good": "green", "warning": "yellow", "danger": "bold red", "note": "cyan"}
WIDEST = 100
NO_BREAK = "\N{NO-BREAK SPACE}"
ERASE_SCROLLBACK = "\x1b[3J"


def play(console: Console) -> None:
    console.at_one_keyboard = True
    conversing = sys.stdin and sys.stdin.isatty() and unfiltered(sys.stdout).isatty()
    if conversing:
        _converse(console)
    else:
        piped.play(console, transcribe)
    if console.seat and (file := console.seat.host.autosave):
        command = f"{load_command(file)} --text"
        if console.seat.view.over:
            print(f"To go back to before the end: {command}")
        elif conversing:
            print(f"To go on: {command}")


def transcribe(line: str, reply: Reply) -> None:
    if line:
        echo = "".join(c if c.isprintable() else " " for c in line[:WIDEST])
        print(f"\n> {'(face down)' if reply.face_down else echo.strip()}")
    print(reply.text, flush=True)


def _converse(console: Console) -> None:
    from game.text.prompt import make_prompt

    ask = make_prompt(console)
    reply = console.opening()
    piped.keep(console)
    while True:
        show(reply)
        if reply.quits:
            return
        try:
            line = _once_read(ask) if reply.secret else ""
            if reply.secret and not line.strip():
                print("Wiped. Type your move, or `cards` to look again.")
            while not line.strip():
                line = ask()
        except (EOFError, KeyboardInterrupt):
            return
        with stops_deferred():
            reply = console.submit(line)
            piped.keep(console)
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
    from game.text.prompt import clear_screen

    screen = styled(sys.stdout)
    if screen.is_dumb_terminal:
        print("\n" * screen.height, end="", flush=True)
        return
    clear_screen()
    # The old Windows console knows no escapes, and clearing it leaves nothing to scroll to.
    if not screen.legacy_windows:
        print(ERASE_SCROLLBACK, end="", file=screen.file, flush=True)


def wrapped(text: str, width: int) -> str:
    """A `command` stays on one line, so that it can be copied."""
    joined = re.sub("`[^`\n]*`", lambda command: command[0].replace(" ", NO_BREAK), text)
    return textwrap.fill(joined, width, break_on_hyphens=False).replace(NO_BREAK, " ")


def show(reply: Reply) -> None:
    screen = styled(sys.stdout, soft_wrap=True)
    width = min(WIDEST, max(20, screen.width - 1))
    for line in reply.lines:
        style = None if screen.no_color else STYLES.get(line.tone)
        screen.print(wrapped(line.text, width), style=style)
    screen.line()
