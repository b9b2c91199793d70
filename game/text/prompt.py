"""The terminal's prompt. Imported late: prompt_toolkit is slow to load, and pipes never need it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.patch_stdout import patch_stdout
from prompt_toolkit.shortcuts import CompleteStyle, clear

from game.core.streams import safe, safe_streams, unfiltered


class Completing(Protocol):
    def completions(self, typed: str) -> list[str]: ...


class MoveCompleter(Completer):
    def __init__(self, console: Completing) -> None:
        self.console = console

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for move in self.console.completions(typed):
            yield Completion(safe(move), start_position=-len(typed))


@contextmanager
def printing_above() -> Iterator[None]:
    """Whatever is printed meanwhile goes above the line that is being typed."""
    with redirect_stdout(unfiltered(sys.stdout)), patch_stdout(raw=True), safe_streams():
        yield


def make_prompt(console: Completing) -> Callable[[], str]:
    # A list printed under the line can be read aloud; a pop-up menu cannot.
    with redirect_stdout(unfiltered(sys.stdout)):
        session: PromptSession[str] = PromptSession(
            "> ",
            completer=MoveCompleter(console),
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
        )
    return session.prompt


def clear_screen() -> None:
    """In whatever way this terminal is cleared. The old Windows console takes no escapes."""
    with redirect_stdout(unfiltered(sys.stdout)):
        clear()
