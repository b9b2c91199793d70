"""The burglary's console: its moves, and its free commands."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import catalogue
from game.content.site import Site
from game.core import packs
from game.core.command import Command
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.spelling import advice
from game.hosts.burglary import BurglaryHost
from game.play.orders import UNLIMITED, Orders
from game.rules.burglary import events as e
from game.saves.format import Line
from game.seats import opening
from game.seats.burglary import BurglarySeat
from game.text.burglary import (
    as_json,
    daily,
    debrief,
    describe,
    forecasts,
    helping,
    hints,
    outlook,
    par,
    parser,
)
from game.text.burglary.hint import NO_AIMS
from game.text.burglary.narrator import narrate
from game.text.burglary.parser import START, TARGETS
from game.text.console import OPENING_TIP, Console, Json, Reply, refusal
from game.text.reading import Words, words_of
from game.text.starting import start_notice
from game.text.words import counted

if TYPE_CHECKING:
    from game.play.reloading import MapWatch


SURPRISES = {"job_ended", "failed", "interrupted", "spotted", "seen", "woke", "caught"}
SURPRISES |= {"alarm_raised", "watch_arrived", "halted"}


class BurglaryConsole(Console):
    """With no seat, it waits at the list of targets."""

    mode = "burglary"
    seat: BurglarySeat | None
    aims = NO_AIMS

    def __init__(
        self, seat: BurglarySeat | None, orders: Orders | None = None, *, in_window: bool = False
    ) -> None:
        """`orders` are for any job that it starts."""
        super().__init__(seat, in_window=in_window)
        self.orders = orders or (seat.host.orders_again() if seat else Orders())
        self._watch: MapWatch | None = None
        self._leaving = False

    def watch(self, file: Path) -> None:
        """Restart on this map whenever it has been saved since the last line."""
        from game.play.reloading import MapWatch

        self._watch = MapWatch(file)

    def restart(self, site: Site, orders: Orders | None = None) -> None:
        """On a new version of the map, or under new orders. Raises `FileFault`."""
        orders = orders or self.orders
        start = self.seat.host.restarted if self.seat else BurglaryHost.start
        self.seat, self.orders = BurglarySeat(start(site, orders)), orders

    def _reloaded(self) -> Reply | None:
        try:
            site = self._watch.saved_again() if self._watch else None
            if site is None:
                return None
            self.restart(site)
        except FileFault as fault:
            return refusal(f"{fault}\nYou are still in the last good version. Type that again.")
        restarts = Line("The map has been saved, so the job starts again.", "warning")
        return Reply([restarts, *self.opening().lines])

    def opening(self) -> Reply:
        seat = self.seat
        if seat is None:
            return Reply(describe.targets(self.orders.cased))
        if ending := seat.update.ending:
            return Reply(describe.result(seat, ending))
        lead = describe.status(seat) if seat.begun else describe.briefing(seat)
        told = [Line(notice, "note")] if (notice := self.start_notice()) else []
        return Reply([*lead, *told, *describe.look(seat), OPENING_TIP])

    def start_notice(self) -> str:
        if not self.seat or self.seat.begun:
            return ""
        return start_notice(self.seat.host.site, self.orders.room, self.seat.host.start_room)

    def submit(self, line: str, vet: Callable[[Command], bool] | None = None) -> Reply:
        """By a window or a wall, `leave` may take several moves. It stops at any surprise."""
        self._leaving = False
        whole = reply = super().submit(line, vet)
        while self._leaving and _went_smoothly(reply.events):
            reply = super().submit(line, vet)
            whole = whole.then(reply)
        if (seat := self.seat) and packs.in_use():
            lines = [Line(parser.by_label(seat, line.text), line.tone) for line in whole.lines]
            whole = replace(whole, lines=lines)
        return replace(whole, ok=whole.ok or bool(whole.events))

    def _read(self, line: str) -> Command | Reply:
        if reloaded := self._reloaded():
            return reloaded
        if self.seat and (command := parser.listed_move(self.seat, line)):
            return command
        verb, rest = parser.split(self.seat, line)
        if parser.is_free(verb):
            return self._free(verb, rest, line)
        self._leaving = parser.means_leave(verb, rest)
        return parser.parse(self._job(), verb, rest)

    def play(self, command: Command, sender: int | None = None) -> Reply:
        seat = self._job()
        try:
            events = seat.send(command)
        except Refused as reason:
            advises = reason.args[0].key in parser.typing().own_advice
            return refusal(reason if advises else f"{reason} {parser.alternatives(seat, command)}")
        if seat.moves_made == 1:
            self.aims = self.aims._replace(thrown=())
        if command.verb == "flip":
            self.aims = self.aims._replace(thrown=(*self.aims.thrown, command.object))
        lines = narrate(seat, events, seat.update.glossary)
        seat.story += lines
        if not self.in_window:
            lines = lines + self._after(seat, events)
        return Reply(lines, events=events)

    def _after(self, seat: BurglarySeat, events: Sequence[Event]) -> list[Line]:
        if ending := seat.update.ending:
            return [*describe.result(seat, ending), *daily.told(seat)]
        moved = any(isinstance(event, e.Moved) for event in events)
        return [
            *(describe.contents(seat, people=False) if moved else ()),
            describe.dials(seat, events),
            *outlook.running(seat),
            *outlook.warnings(seat),
        ]

    def as_json(self) -> tuple[list[Json], Json]:
        return as_json.state(self.seat)

    def _typeable(self) -> list[str]:
        if self.seat is None:
            moves = [f"{START} {id}" for id in catalogue.target_files()]
        else:
            moves = [str(o.command) for o in describe.on_show(self.seat) if not o.blocked]
            moves = [parser.by_label(self.seat, move) for move in moves]
        return [*moves, *parser.typing().free]

    def save(self, path: Path) -> None:
        if self.seat:
            self.seat.host.save(path)
        else:
            opening.save(self.orders, path)

    def afterword(self) -> list[Line]:
        return debrief.timeline(self._job().host.debrief())[-1:]

    def _job(self) -> BurglarySeat:
        if self.seat is None:
            raise Refused(f"You are not on a job. Try `{self.completions('')[0]}`.")
        return self.seat

    def _free(self, verb: str, rest: Words, line: str) -> Reply:
        if verb in ("quit", "save", "record"):
            return super()._free(verb, rest, line)
        if verb == "help":
            return Reply(helping.answer(self.seat, rest))
        if verb in (START, TARGETS) and self.campaign:
            raise Refused("You are on a job already. Finish it, or `/heist abort`.")
        if verb == START:
            return self._start("_".join(word for word in rest if word != "the"))
        if verb == TARGETS and rest:
            raise Refused("Try `/heist`, `/heist start TARGET` or `/heist abort`.")
        if verb == TARGETS or (self.seat is None and verb in ("look", "options", "status")):
            return Reply(describe.targets(self.orders.cased))
        return Reply(self._about_the_job(self._job(), verb, rest))

    def _about_the_job(self, seat: BurglarySeat, verb: str, rest: Words) -> list[Line]:
        if verb == "rewind":
            undone = seat.rewind()
            rewinds = seat.update.rewinds
            left = "" if rewinds == UNLIMITED else f" {counted(rewinds, 'rewind')} left."
            lines = [Line(f"You take back `{undone}`.{left}", "note")]
            lines += forecasts.same_dice(seat, undone)
            seat.story += lines
            here = Line(f"You are {seat.where(seat.view.room)}.")
            return lines if self.in_window else [*lines, here, *self._after(seat, ())]
        if verb == "forecast":
            if not rest:
                raise Refused("Forecast what? Give it a whole command.")
            meant, rest = parser.split(seat, " ".join(rest))
            if parser.is_free(meant):
                return [Line(f"`{meant}` is free: no time, and no noise.")]
            command = parser.parse(seat, meant, rest)
            return [Line(forecasts.weigh(seat, seat.weigh(command)))]
        if verb == "debrief":
            if not seat.view.over:
                raise Refused("The debrief comes once the job is over.")
            return debrief.timeline(seat.host.debrief())
        if verb == "par":
            return par.told(seat)
        if verb == "hint":
            hint = hints.pick(seat, self.aims)
            return [Line(hints.word(seat, hint, typed=True) if hint else "The job is over.")]
        if verb == "options" and (named := parser.verb_named(seat, rest)):
            return describe.options(seat, named)
        if verb == "look" and rest not in ((), ("am", "i")):
            parser.parse(seat, "look at", rest)
        tell = {
            "look": describe.look,
            "status": describe.status,
            "inventory": describe.inventory,
            "options": describe.options,
            "rounds": outlook.rounds,
        }
        return tell[verb](seat)

    def _start(self, name: str) -> Reply:
        seat = self.seat
        ids = [*catalogue.target_files(), *([seat.fixed.target] if seat else ())]
        typed = {"_".join(words_of(id)): id for id in ids}
        chosen = [typed[name]] if name in typed else [typed[t] for t in typed if name and name in t]
        if len(chosen) != 1:
            raise Refused(f"Start which target? {advice(name, dict.fromkeys(ids))}")
        same = seat is not None and seat.fixed.target == chosen[0]
        if seat and not seat.view.over:
            if same and not seat.begun and not seat.host.start_room:
                return Reply([Line("You are outside, and the clock has not started.", "note")])
            raise Refused("You are on a job already. Finish it, or `/heist abort`.")
        site = seat.host.site if seat and same else catalogue.site(chosen[0])
        self.keep()  # The job that is over gives up its autosave.
        if not same:
            self._watch, self.orders = None, replace(self.orders, room="")
        self.seat = BurglarySeat(BurglaryHost.start(site, self.orders))
        return self.opening()


def _went_smoothly(events: Sequence[Event]) -> bool:
    kinds = {event.kind for event in events}
    return "moved" in kinds and not kinds & SURPRISES
