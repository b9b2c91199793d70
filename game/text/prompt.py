"""The terminal's prompt. Imported late: prompt_toolkit is slow to load, and pipes never need it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle, clear

from game.core.streams import safe, unfiltered
from game.text.console import Console


class MoveCompleter(Completer):
    def __init__(self, console: Console) -> None:
        self.console = console

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for move in self.console.completions(typed):
            yield Completion(safe(move), start_position=-len(typed))


def make_prompt(console: Console) -> Callable[[], str]:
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
