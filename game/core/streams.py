"""The one place where text is made safe for a terminal.

Maps, saves and rules files come from strangers, and a control character in one could retitle
the window or write to the clipboard.
"""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, Any, TextIO

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_REORDERING = (*range(0x202A, 0x202F), *range(0x2066, 0x206A))
_STAND_INS = dict.fromkeys((*range(0x20), *range(0x7F, 0xA0), *_REORDERING), "\ufffd")
_STAND_INS |= {ord("\n"): "\n", ord("\t"): " ", ord("\r"): ""}


def safe(text: str) -> str:
    return text.translate(_STAND_INS)


class SafeStream(io.TextIOBase):
    """It claims to be no terminal, so that no library sends its own escapes through it."""

    def __init__(self, stream: TextIO | None) -> None:
        self.stream = stream or io.StringIO()

    def write(self, text: str) -> int:
        self.stream.write(safe(text))
        return len(text)

    def flush(self) -> None:
        self.stream.flush()

    def close(self) -> None:
        """The stream is not ours to close."""


def unfiltered(stream: Any) -> TextIO:
    real: TextIO = stream.stream if isinstance(stream, SafeStream) else stream
    return real


@contextmanager
def safe_streams() -> Iterator[None]:
    """Everything printed meanwhile is safe, on both streams."""
    with redirect_stdout(SafeStream(sys.stdout)), redirect_stderr(SafeStream(sys.stderr)):
        yield


def styled(stream: TextIO, **options: Any) -> Console:
    """A rich console whose own styles reach the terminal, and whose text is safe and literal."""
    from rich.console import Console

    class SafeConsole(Console):
        def render_str(self, text: str, **how: Any) -> Text:
            return super().render_str(safe(text), **how)

        def on_broken_pipe(self) -> None:
            """The command deals with it, as for any other output."""
            self.quiet = True
            raise BrokenPipeError

    return SafeConsole(
        file=unfiltered(stream), markup=False, emoji=False, highlight=False, **options
    )
