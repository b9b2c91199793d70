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

from game.core.reasons import Reason
from game.core.streams import unfiltered
from game.online.sitting import Sitting
from game.saves.format import Line
from game.text import json_lines, piped, terminal
from game.text.console import Reply
from game.text.online.console import TableConsole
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
        elif conversing:
            terminal.show(reply)
        else:
            terminal.transcribe(line or "", reply)

    with contextlib.closing(sitting), contextlib.ExitStack() as stack:
        try:
            while sitting.latest is None and not sitting.ended:
                _pass_on_news(console, show, seconds=1)
            if not sitting.ended:
                lines = _typed(console, stack) if conversing else piped.lines_in()
                _converse(console, lines, inbox, show)
        except (LookupError, ValueError, TypeError, ArithmeticError, StopIteration):
            sitting.give_up()  # Nothing is shown here but what a server sent.
    return sitting.ended


def _typed(console: TableConsole, stack: contextlib.ExitStack) -> Iterator[str]:
    from game.text.prompt import make_prompt, printing_above

    stack.enter_context(printing_above())
    return _until_the_end(make_prompt(console))


def _until_the_end(ask: Callable[[], str]) -> Iterator[str]:
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            if (line := ask()).strip():
                yield line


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


def _settled(console: TableConsole, seconds: float) -> tuple[Reply, bool] | None:
    """The next arrival with the bots' moves that follow it, and whether it answers a request."""
    sitting, told, answers = console.sitting, None, False
    while heard := sitting.poll(seconds):
        reply, answers = console.tell(heard), answers or bool(heard.answered)
        told = reply if told is None else replace(told.then(reply), ok=told.ok and reply.ok)
        seconds = SETTLE_SECONDS
        if sitting.ended or heard.refusal or not sitting.expects_more:
            break
    if told is None or sitting.latest is None or sitting.ended:
        return None
    return console.sum_up(told), answers


def _pass_on_news(console: TableConsole, show: Show, seconds: float = 0) -> bool:
    if (settled := _settled(console, seconds)) and (settled[0].lines or settled[0].events):
        show(None, settled[0])
    return settled is not None


def _answer(console: TableConsole, line: str, show: Show) -> Reply:
    sitting, give_up = console.sitting, time.monotonic() + 60 * PATIENCE_MINUTES
    reply = console.submit(line)
    while sitting.unanswered:
        if time.monotonic() > give_up:
            sitting.ended = Reason("online.no_answer", minutes=PATIENCE_MINUTES)
        if sitting.ended:
            return reply
        if (settled := _settled(console, 1)) and settled[1]:
            reply = settled[0] if settled[0].lines else Reply([Line(say("done"), "note")])
        elif settled and settled[0].lines:
            show(None, settled[0])
    show(line, reply)
    return reply
