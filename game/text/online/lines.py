"""Typed lines, for a thread that may still be waiting for one when the sitting ends."""

from __future__ import annotations

import contextlib
import io
import sys
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text import piped

if TYPE_CHECKING:
    from game.text.prompt import Completing


def piped_lines(stack: contextlib.ExitStack) -> Iterator[str]:
    """Python aborts on its way out if a thread is reading its own `stdin`, so this is another."""
    with contextlib.suppress(AttributeError, io.UnsupportedOperation):
        own = open(sys.stdin.fileno(), closefd=False)  # noqa: SIM115 (the thread holds it)
        stack.callback(setattr, sys, "stdin", sys.stdin)
        sys.stdin = own
    return piped.lines_in()


def typed_lines(console: Completing, stack: contextlib.ExitStack) -> Iterator[str]:
    """As the stack unwinds, a prompt that is open is closed, to leave the terminal as it was."""
    from prompt_toolkit.application import get_app_or_none

    from game.text.prompt import make_prompt, printing_above

    stack.enter_context(printing_above())
    ask, asking = make_prompt(console), threading.Lock()

    def lines() -> Iterator[str]:
        with contextlib.suppress(EOFError, KeyboardInterrupt):
            while True:
                with asking:
                    line = ask()
                if line.strip():
                    yield line

    def leave_the_prompt() -> None:
        if (app := get_app_or_none()) and app.is_running and not app.is_done:
            app.exit(exception=EOFError)

    def close() -> None:
        for _ in range(20):
            if asking.acquire(timeout=0.1):
                return
            if (app := get_app_or_none()) and app.loop:
                app.loop.call_soon_threadsafe(leave_the_prompt)

    stack.callback(close)
    return lines()
