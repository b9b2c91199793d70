"""Playing from a pipe or a file, a line at a time."""

from __future__ import annotations

import contextlib
import io
import json
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from typing import TextIO

from game.core.limits import LINE_CHARACTERS
from game.core.signals import stops_deferred
from game.text.console import Console, Reply


def lines_in() -> Iterator[str]:
    """Standard input's lines that are not blank, in whatever form an editor saved them."""
    if sys.stdin is None:
        return
    text, enough = _decoded(sys.stdin), LINE_CHARACTERS + 2
    while line := text.readline(enough):
        # An endless line is passed on cut short, and still long enough to be refused.
        tail, blank = line, not line.strip()
        while len(tail) == enough and not tail.endswith("\n"):
            tail = text.readline(enough)
            blank = blank and not tail.strip()
        if not blank:
            yield line.rstrip("\r\n")


def _decoded(stream: TextIO) -> TextIO:
    """A caller of `main` may have put text in place of standard input, or read some already."""
    if isinstance(stream, io.TextIOWrapper):
        # Three bytes hold any BOM. Given more, a stray NUL would be taken for UTF-16.
        start = (
            stream.buffer.peek(3)[:3] if isinstance(stream.buffer, io.BufferedReader) else BOM_UTF8
        )
        with contextlib.suppress(io.UnsupportedOperation):
            stream.reconfigure(encoding=json.detect_encoding(start), errors="replace", newline=None)
    return stream


def play(console: Console, show: Callable[[str, Reply], None]) -> None:
    """`show` is given each line and its reply; the first line is empty."""
    show("", console.opening())
    try:
        for line in lines_in():
            with stops_deferred():
                reply = console.submit(line)
            show(line, reply)
            if reply.quits:
                break
    except (KeyboardInterrupt, OSError):
        keep(console)
        raise
    # Only at the end: a write to disk for each line would slow a bot many times over.
    keep(console)


def keep(console: Console) -> None:
    with stops_deferred():
        if notice := console.keep():
            print(notice, file=sys.stderr)
