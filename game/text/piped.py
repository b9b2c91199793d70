"""Playing from a pipe or a file, a line at a time."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from typing import cast

from game.core.limits import LINE_CHARACTERS
from game.text.console import Console, Reply


def lines_in() -> Iterator[str]:
    """Standard input's lines that are not blank, in whatever form an editor saved them."""
    if sys.stdin is None:
        return
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    wide = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    text = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", errors="replace")
    enough = LINE_CHARACTERS + 2
    while line := text.readline(enough):
        # An endless line is passed on cut short, and still long enough to be refused.
        tail = line
        while len(tail) == enough and not tail.endswith("\n"):
            tail = text.readline(enough)
        if line.strip():
            yield line.rstrip("\n")


def play(console: Console, show: Callable[[str, Reply], None]) -> None:
    """`show` is given each line and its reply; the first line is empty."""
    show("", console.opening())
    for line in lines_in():
        reply = console.submit(line)
        show(line, reply)
        if reply.quits:
            break
    if notice := console.keep():
        print(notice, file=sys.stderr)
