"""`--text` and `--json` online: an answer to each line, and word of each change to the table."""

from __future__ import annotations

import contextlib
import json
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.core import packs
from game.core.reasons import Reason
from game.core.streams import unfiltered
from game.online.sitting import Sitting
from game.online.vetting import NONSENSE
from game.saves.format import Line
from game.text import json_lines, terminal
from game.text.console import Reply, refusal
from game.text.online.console import TableConsole
from game.text.online.lines import piped_lines, typed_lines
from game.text.online.wording import say

PATIENCE_MINUTES = 10
"""For the answer to one line."""
SETTLE_SECONDS = 5
"""For the bots, before what has happened so far is told without them."""
Show = Callable[[str | None, Reply], None]
"""Given the line that is answered, if any."""
_ARRIVAL, _END = object(), object()


def play(sit: Callable[..., Sitting], *, as_json: bool) -> Reason | None:
    """Until the input ends. Returns why, if the sitting ended before that."""
    inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
    sitting = sit(wake=lambda: inbox.put(_ARRIVAL))
    console = TableConsole(sitting)
    conversing = not as_json and bool(
        sys.stdin and sys.stdin.isatty() and unfiltered(sys.stdout).isatty()
    )

    def show(line: str | None, reply: Reply) -> None:
        if as_json:
            more = {"line": line, "invite": str(sitting.key.invitation)}
            print(json.dumps(json_lines.report(console, reply) | more), flush=True)
        elif line is None and not reply.lines:
            return
        elif conversing:
            _show_wrapped(reply, but=str(sitting.key.invitation))
        else:
            terminal.transcribe(line or "", reply)

    with (
        contextlib.closing(sitting),
        packs.borrowing(sitting.loan),
        contextlib.ExitStack() as stack,
    ):
        try:
            while sitting.latest is None and not sitting.ended:
                _pass_on_news(console, show, seconds=1)
            if not sitting.ended:
                lines = typed_lines(console, stack) if conversing else piped_lines(stack)
                _converse(console, lines, inbox, show)
        except NONSENSE:
            sitting.give_up()  # Nothing is shown here but what a server sent.
    return sitting.ended


def _show_wrapped(reply: Reply, but: str) -> None:
    """A line that is to be copied stays whole."""
    for whole, lines in groupby(reply.lines, lambda line: but in line.text):
        part = Reply(list(lines))
        print(f"{part.text}\n", flush=True) if whole else terminal.show(part)


def _converse(
    console: TableConsole, lines: Iterator[str], inbox: queue.SimpleQueue[object], show: Show
) -> None:
    wanted = threading.Semaphore()

    def read() -> None:
        """A line at a time, so that an endless input is never held in memory."""
        with contextlib.suppress(OSError):
            while wanted.acquire() and (line := next(lines, None)) is not None:
                inbox.put(line)
        inbox.put(_END)

    threading.Thread(target=read, daemon=True).start()
    while not console.sitting.ended:
        with contextlib.suppress(queue.Empty):  # Windows takes no Ctrl+C during an endless wait.
            item = inbox.get(timeout=1)
            while _pass_on_news(console, show):
                pass
            if item is _END or (isinstance(item, str) and _answer(console, item, show).quits):
                return
            if isinstance(item, str):
                wanted.release()


class Settled(NamedTuple):
    reply: Reply
    answers: bool
    """A request."""
    matters: bool
    """It has something to tell, or the table has changed."""


def _settled(console: TableConsole, seconds: float) -> Settled | None:
    """The next arrival, with the bots' moves that follow it."""
    sitting, told, answers = console.sitting, None, False
    before, enough = sitting.latest, time.monotonic() + seconds + SETTLE_SECONDS
    while heard := sitting.poll(seconds):
        reply, answers = console.tell(heard), answers or bool(heard.answered)
        told = reply if told is None else replace(told.then(reply), ok=told.ok and reply.ok)
        seconds = enough - time.monotonic()
        if sitting.ended or heard.refusal or not sitting.expects_more or seconds <= 0:
            break
    if told is None or sitting.latest is None or sitting.ended:
        return None
    reply, was = console.sum_up(told), before and before.company
    return Settled(reply, answers, bool(reply.lines or reply.events) or was != sitting.company)


def _pass_on_news(console: TableConsole, show: Show, seconds: float = 0) -> bool:
    if (news := _settled(console, seconds)) and news.matters:
        show(None, news.reply)
    return news is not None


def _answer(console: TableConsole, line: str, show: Show) -> Reply:
    sitting, give_up = console.sitting, time.monotonic() + 60 * PATIENCE_MINUTES
    reply = console.submit(line)
    while sitting.unanswered:
        if time.monotonic() > give_up:
            sitting.ended = Reason("online.no_answer", minutes=PATIENCE_MINUTES)
        if sitting.ended:
            reply = refusal(sitting.ended)
            break
        if (news := _settled(console, 1)) and news.answers:
            reply = replace(news.reply, lines=news.reply.lines or [Line(say("done"), "note")])
        elif news and news.matters:
            show(None, news.reply)
    show(line, reply)
    return reply
