"""A line goes in and a reply comes out. The terminal, JSON lines and the window all use this."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.content import catalogue
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.limits import LINE_CHARACTERS
from game.core.rules import Event
from game.core.spelling import advice
from game.play import keeping
from game.play.orders import Orders
from game.play.session import UNLIMITED, Session
from game.rules.burglary import events as e
from game.saves import shelf
from game.saves.format import Line
from game.text.burglary import describe, forecasts, hints, parser
from game.text.burglary.narrator import narrate
from game.text.burglary.parser import START, TARGETS, Words
from game.text.words import counted


@dataclass(frozen=True, slots=True)
class Reply:
    lines: Sequence[Line]
    ok: bool = True
    events: Sequence[Event] = ()
    quits: bool = False

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


class Console:
    """With no session, it waits at the list of targets."""

    def __init__(
        self,
        orders: Orders,
        session: Session | None = None,
        resumed_from: Path | None = None,
        *,
        in_window: bool = False,
    ) -> None:
        self.orders, self.session = orders, session
        self.autosave = keeping.Autosave(resumed_from)
        self.in_window = in_window
        """The window shows the room and the dials itself, so they go unsaid."""

    def opening(self) -> Reply:
        session = self.session
        if session is None:
            return Reply(describe.targets(self.orders.cased))
        if outcome := session.game.outcome():
            return Reply(describe.result(session, outcome))
        lead = describe.status(session) if session.begun else describe.briefing(session)
        tip = Line("`options` lists your moves, and `help` explains them.", "note")
        return Reply([*lead, *describe.look(session), tip])

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        """Answer a typed line. `vet` may hold a move back, to ask about it first."""
        try:
            if len(line) > LINE_CHARACTERS:
                raise Refused(f"That line is over the limit of {LINE_CHARACTERS:,} characters.")
            command = parser.listed_move(self.session, line) if self.session else None
            if command is None:
                verb, rest = parser.split_verb(line)
                if parser.is_free(verb):
                    return self._free(verb, rest, line)
                command = parser.parse(self._job(), verb, rest)
            return self.play(command) if vet is None or vet(command) else Reply(())
        except (Refused, FileFault) as reason:
            return Reply([Line(str(reason), "warning")], ok=False)

    def play(self, command: Command) -> Reply:
        session = self._job()
        try:
            events = session.play(command)
        except Refused as reason:
            tip = parser.alternatives(session, command) if "`" not in str(reason) else ""
            return Reply([Line(f"{reason} {tip}".strip(), "warning")], ok=False)
        lines = narrate(session, events)
        session.story += lines
        if not self.in_window:
            lines = lines + self._after(session, events)
        return Reply(lines, events=events)

    def _after(self, session: Session, events: Sequence[Event]) -> list[Line]:
        if outcome := session.game.outcome():
            return describe.result(session, outcome)
        moved = any(isinstance(event, e.Moved) for event in events)
        return [
            *(describe.contents(session, people=False) if moved else ()),
            describe.dials(session),
        ]

    def keep(self) -> str:
        """Autosave. Returns a notice if there is one to give."""
        if self.session and (self.session.begun or self.autosave.written):
            return self.autosave.update(self.session)
        return ""

    def completions(self, typed: str) -> list[str]:
        """Whole commands that begin as `typed` does."""
        if self.session is None:
            moves = [f"{START} {id}" for id in catalogue.target_files()]
        else:
            moves = [str(o.command) for o in self.session.options if not o.blocked]
        start = " ".join(parser.words_of(typed)) + " " * typed.endswith(" ")
        known = (*moves, *parser.typing().free)
        return [move for move in known if " ".join(parser.words_of(move)).startswith(start)]

    def _job(self) -> Session:
        if self.session is None:
            raise Refused(f"You are not on a job. Try `{self.completions('')[0]}`.")
        return self.session

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb == "quit":
            return Reply([Line("You fade into the rain.")], quits=True)
        if verb == "help":
            return Reply(_help(rest))
        if verb == "save":
            return self._save("".join(line.strip().split(maxsplit=1)[1:]))
        if verb == START:
            return self._start("_".join(word for word in rest if word != "the"))
        if verb == TARGETS and rest:
            raise Refused("Try `/heist`, `/heist start TARGET` or `/heist abort`.")
        if verb == TARGETS or (self.session is None and verb in ("look", "options", "status")):
            return Reply(describe.targets(self.orders.cased))
        return Reply(self._about_the_job(self._job(), verb, rest))

    def _about_the_job(self, session: Session, verb: str, rest: Words) -> list[Line]:
        if verb == "rewind":
            undone = session.rewind()
            left = (
                ""
                if session.rewinds == UNLIMITED
                else f" {counted(session.rewinds, 'rewind')} left."
            )
            lines = [Line(f"You take back `{undone}`.{left}", "note")]
            session.story += lines
            here = Line(f"You are {session.game.where(session.view.room)}.")
            return lines if self.in_window else [*lines, here, describe.dials(session)]
        if verb == "forecast":
            if not rest:
                raise Refused("Forecast what? Give it a whole command.")
            meant, rest = parser.split_verb(" ".join(rest))
            if parser.is_free(meant):
                return [Line(f"`{meant}` is free: no time, and no noise.")]
            command = parser.parse(session, meant, rest)
            return [Line(forecasts.weigh(session, session.game.option(command)))]
        if verb == "hint":
            hint = hints.pick(session)
            return [Line(hints.word(session, hint, typed=True) if hint else "The job is over.")]
        if verb == "look" and rest:
            parser.parse(session, "look at", rest)
        tell = {
            "look": describe.look,
            "status": describe.status,
            "inventory": describe.inventory,
            "options": describe.options,
        }
        return tell[verb](session)

    def _save(self, typed: str) -> Reply:
        # No shell stands between us and the player, and nobody means a folder called ~.
        typed = os.path.expanduser(typed)  # noqa: PTH111 (it never raises)
        path = Path(typed) if typed else shelf.fresh_name("save")
        keeping.save(self.session or self.orders, path)
        return Reply([Line(f"Saved to {path}.", "note")])

    def _start(self, name: str) -> Reply:
        session = self.session
        ids = [*catalogue.target_files(), *([session.site.target.id] if session else ())]
        typed = {"_".join(parser.words_of(id)): id for id in ids}
        chosen = [typed[name]] if name in typed else [typed[t] for t in typed if name and name in t]
        if len(chosen) != 1:
            raise Refused(f"Start which target? {advice(name, dict.fromkeys(ids))}")
        same = session is not None and session.site.target.id == chosen[0]
        if session and not session.view.over:
            if same and not session.begun:
                return Reply([Line("You are outside, and the clock has not started.", "note")])
            raise Refused("You are on a job already. Finish it, or `/heist abort`.")
        site = session.site if session and same else catalogue.site(chosen[0])
        self.keep()  # The job that is over gives up its autosave.
        self.session, self.autosave = Session.start(site, self.orders), keeping.Autosave()
        return self.opening()


def _cost(turns: int, noise: int) -> str:
    time = counted(turns, "turn") if turns else "No time"
    return f"{time}, {f'{noise} noise' if noise else 'silent'}."


def _help(rest: Words) -> list[Line]:
    rules, free = catalogue.rulebook(), parser.typing().free
    helps = {verb: f"{row.help} {_cost(row.turns, row.noise)}" for verb, row in rules.verbs.items()}
    helps["leave"] = "Sneak out by the nearest open exit."
    helps[START] = "Begin a job. `/heist` by itself lists the targets."
    helps |= {verb: f"{text} Free." for verb, text in free.items()}
    if rest:
        verb = parser.split_verb(" ".join(rest))[0]
        if verb not in helps:
            raise Refused(f"There is no help on `{verb}`. `help` by itself lists every verb.")
        return [Line(f"{verb}: {helps[verb]}")]
    noise = rules.noise
    summary = (
        f"Type a verb and a thing. Noise adds up in each room: above {noise.wakes_above} it wakes "
        f"a sleeper there, each doorway muffles {noise.muffling} of it, and above "
        f"{noise.alarm_above} it raises the alarm. Be out before the watch comes."
    )
    return [Line(summary), *(Line(f"{verb}: {text}", "note") for verb, text in helps.items())]
