"""A recording played through a console, which only watches."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.core.command import Command
from game.play.debrief import Debrief
from game.play.match import Match
from game.play.orders import Orders
from game.play.recording import Replay
from game.text import json_lines
from game.text.bank.console import BankConsole
from game.text.burglary import debrief
from game.text.burglary.console import Console
from game.text.console import BaseConsole, Json, Reply


class WatchedBurglary(Console):
    def keep(self) -> str:
        return ""


class WatchedBank(BankConsole):
    """The bots' moves are in the recording with everyone else's."""

    def keep(self) -> str:
        return ""

    def bot_move(self) -> Command | None:
        return None


def replies(replay: Replay) -> Iterator[tuple[str, Reply, Callable[[], Json]]]:
    """Each command, its reply, and the same for `--json`. The first command is empty."""
    job = replay.job
    console: BaseConsole
    console = WatchedBank(job) if isinstance(job, Match) else WatchedBurglary(Orders(), job)

    def told(line: str, reply: Reply) -> tuple[str, Reply, Callable[[], Json]]:
        return line, reply, lambda: json_lines.report(console, reply)

    yield told("", console.opening())
    for command in replay.moves():
        reply = console.play(command)
        if job.view.over and not isinstance(job, Match):
            lesson = debrief.timeline(Debrief(job))[-1]
            reply = Reply([*reply.lines, lesson], reply.ok, reply.events)
        yield told(str(command), reply)
