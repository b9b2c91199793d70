"""A line goes in and a reply comes out. The terminal, JSON lines and the window all use this."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.limits import LINE_CHARACTERS
from game.core.reasons import Reason
from game.saves import shelf
from game.saves.format import Line
from game.seats.seat import AnySeat
from game.text.reading import Words, words_of

Json = dict[str, Any]
OPENING_TIP = Line("`options` lists your moves, and `help` explains them.", "note")
QUOTES = ('""', "''", "“”", "‘’")


@dataclass(frozen=True, slots=True)
class Reply:
    lines: Sequence[Line]
    ok: bool = True
    events: Sequence[Event] = ()
    quits: bool = False
    secret: bool = False
    """It is for one seat's eyes: wipe it once it has been read, and keep it in no story."""
    face_down: bool = False
    """So is the line that was typed: wipe it before showing this, and keep it in no history."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def then(self, later: Reply) -> Reply:
        """Both, as one."""
        lines, events = [*self.lines, *later.lines], [*self.events, *later.events]
        return replace(later, lines=lines, events=events)


def refusal(reason: object) -> Reply:
    return Reply([Line(str(reason).strip(), "warning")], ok=False)


def json_options(seat: AnySeat, forecast: Callable[[Any], Json]) -> list[Json]:
    """`forecast` converts that of an open move."""
    return [
        {
            "command": str(move.command),
            "blocked": move.blocked,
            "forecast": None if move.blocked else forecast(move.forecast),
        }
        for move in seat.options
    ]


def json_fields(source: object, names: Iterable[str]) -> Json:
    return {name: getattr(source, name) for name in names}


def help_lines(moves: dict[str, str], free: dict[str, str], verb: str = "") -> list[Line]:
    """The help on one verb or, with none, on each move and then on each free command."""
    helps = moves | {command: f"{text} Free." for command, text in free.items()}
    if not verb:
        return [Line(f"{command}: {text}", "note") for command, text in helps.items()]
    if verb not in helps:
        raise Refused(f"There is no help on `{verb}`. `help` by itself lists every verb.")
    return [Line(f"{verb}: {helps[verb]}")]


class Console(ABC):
    """What is the same in every mode."""

    mode: ClassVar[str]
    seat: AnySeat | None
    campaign: Console | None = None
    """The one that a job belongs to, if any."""
    at_one_keyboard = False
    """Whether all the people read one transcript, so that a secret needs a hand-over."""

    def __init__(self, seat: AnySeat | None, *, in_window: bool = False) -> None:
        self.seat = seat
        self.in_window = in_window
        """The window shows the room and the dials itself, so they go unsaid."""

    @abstractmethod
    def opening(self) -> Reply: ...

    @abstractmethod
    def play(self, command: Command, sender: int | None = None) -> Reply: ...

    @abstractmethod
    def as_json(self) -> tuple[list[Json], Json]:
        """The options and the view. Every key is promised for good; add, never change."""

    @abstractmethod
    def _read(self, line: str) -> Command | Reply:
        """The move that a line means, or the answer to a free command. Raises `Refused`."""

    @abstractmethod
    def _typeable(self) -> Iterable[str]:
        """Every whole command that would be accepted now."""

    def aside(self, line: str) -> Reply | None:
        """A campaign's answer to a line typed in one of its jobs, if the line is for it."""
        return None

    def afterword(self) -> list[Line]:
        """For the end of a replay."""
        return []

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        """Answer a typed line. `vet` may hold a move back, to ask about it first."""
        try:
            if len(line) > LINE_CHARACTERS:
                raise Refused(f"That line is over the limit of {LINE_CHARACTERS:,} characters.")
            meant = (self.campaign and self.campaign.aside(line)) or self._read(line)
            if isinstance(meant, Reply):
                return meant
            return self.play(meant) if vet is None or vet(meant) else Reply(())
        except (Refused, FileFault) as reason:
            return refusal(reason)

    def keep(self) -> str:
        """Autosave. Returns a notice if there is one to give."""
        return self.seat.host.keep() if self.seat else ""

    def completions(self, typed: str) -> list[str]:
        """Whole commands that begin as `typed` does."""
        start = " ".join(words_of(typed)) + " " * typed.endswith(" ")
        return [move for move in self._typeable() if " ".join(words_of(move)).startswith(start)]

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        """`quit`, `save` or `record`. A mode answers its other free commands itself."""
        if verb == "quit":
            return Reply([Line("You fade into the rain.")], quits=True)
        path = _file_named(line)
        if verb == "save":
            return self._save(path or shelf.fresh_name("save"))
        if self.seat is None:
            raise Refused(Reason("core.no_job_to_record"))
        written = self.seat.host.record(path)
        return Reply([Line(f"Recorded to {written}. `heist replay` plays it.", "note")])

    def _save(self, path: Path) -> Reply:
        self.save(path)
        return Reply([Line(f"Saved to {path}.", "note")])

    def save(self, path: Path) -> None:
        """Raises `FileFault`."""
        assert self.seat
        self.seat.host.save(path)


def _file_named(line: str) -> Path | None:
    """Whatever follows the verb, spaces and capitals included, less any quotes around it."""
    typed = "".join(line.strip().split(maxsplit=1)[1:])
    if len(typed) > 1 and typed[0] + typed[-1] in QUOTES:
        typed = typed[1:-1]
    # No shell stands between us and the player, and nobody means a folder called ~.
    return Path(os.path.expanduser(typed)) if typed else None  # noqa: PTH111 (it never raises)
