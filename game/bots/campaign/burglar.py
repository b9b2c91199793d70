"""Plays a burglary: the best thing that there is time for, and then the way out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod

from game.bots.campaign.notes import AWAKE, Notes, awake_in
from game.bots.campaign.wants import PRIZE, Want, wants
from game.bots.campaign.ways import SHUT, Way, Ways
from game.core.adding import add_up
from game.core.command import Command
from game.core.events import Event
from game.core.offers import Option
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.target import ABORT
from game.rules.burglary.view import View

RAILS = ("use", "lockpick", "magic_open", "knock", "pry", "force", "stomp", "bash")
HIDE, WAIT = Command("hide"), Command("wait")
GUESSED_CADENCE = 22
SLACK = 2
PATIENCE = 6
"""Turns spent waiting for a room to empty, before going in anyway."""
RISK, LONG_SHOT = 0.15, 0.25


class BurglarBot:
    """Good for one job. Show it each move's events, with `saw`."""

    def __init__(self, view: View) -> None:
        self.notes, self.street, self.view = Notes(), view.room, view
        self.moves: dict[Command, Option[Forecast]] = {}

    def saw(self, view: View, events: Sequence[Event]) -> None:
        self.view = view
        self.notes.take_in(view, events)

    def choose(self, options: Sequence[Option[Forecast]]) -> Command:
        self.moves = {option.command: option for option in options if option.forecast}
        if self.view.thief.held_by:
            return self._struggle()
        # Each pass that finds no move rules something out.
        while True:
            before = len(self.notes.ruled_out)
            self.ways = Ways(self.view, self.notes, self.street)
            self.exits = Ways(self.view, self.notes, self.street, hurried=True)
            if command := self._pursue():
                return command
            if len(self.notes.ruled_out) == before:
                return self._give_up()

    def _forecast(self, command: Command) -> Forecast:
        forecast = self.moves[command].forecast
        assert forecast
        return forecast()

    def _first(self, *commands: Command) -> Command | None:
        return next((command for command in commands if command in self.moves), None)

    def _spare(self, room: str, after: int) -> int:
        """Turns in hand, on leaving from that room after so many."""
        view, out = self.view, self.exits.out_from(room)
        due = GUESSED_CADENCE if view.watch_due is None else view.watch_due
        return due - view.turn - after - (out.turns if out else due)

    def _pursue(self) -> Command | None:
        view = self.view
        want, routes = self._best_want(), self.ways.starting(view.room)
        if not want and view.room == self.street:
            return None
        way = routes.get(want.room if want else self.street)
        if way is None:
            return None
        if not want and view.watch_due is not None and view.turn + way.cost > view.watch_due:
            way = self.exits.out_from(view.room) or way
        spare = (
            self._spare(want.room, way.turns + want.turns) if want else self._spare(view.room, 0)
        )
        if wary := self._avoid_people(way, spare):
            return wary
        return self._work(want) if want and not way.door else self._cross(way, leaving=not want)

    def _best_want(self) -> Want | None:
        view, routes = self.view, self.ways.starting(self.view.room)
        if view.watch:
            return None
        best, best_rate = None, 0.0
        for want in wants(view, self.notes):
            way = routes.get(want.room)
            if way is None or want.room == self.street or (view.alarm and want.verb != "take"):
                continue
            slack = 0 if want.worth >= PRIZE or want.verb == "take" else SLACK
            if self._spare(want.room, way.turns + want.turns) < slack + bool(way.door):
                continue
            # Somebody who never leaves a room is only worth braving for a prize.
            if self.notes.waited[want.room] >= PATIENCE and want.worth < PRIZE:
                continue
            # A walk counts double, since what is left behind means walking back.
            if (rate := want.worth / (2 * way.cost + want.turns)) > best_rate:
                best, best_rate = want, rate
        return best

    def _avoid_people(self, way: Way, spare: int) -> Command | None:
        view, notes = self.view, self.notes
        here, ahead, known = view.room, way.room, awake_in(view)
        if view.watch:
            watch = view.people.get("watch")
            near = watch and not watch.lost and watch.room in (here, ahead)
            return self._lie_low(here) if near and view.sweep <= 1 else None
        if view.alarm or spare <= 0:
            return None
        if here in known:
            noticed = any(p.room == here and p.sign in AWAKE[1:] for p in view.people.values())
            # Unnoticed and only passing through, it is best to keep going.
            return self._lie_low(here) if noticed or view.thief.hidden or not ahead else None
        if not ahead:
            coming = here != self.street and set(view.footsteps) & set(self.ways.beside(here))
            notes.false_alarms += bool(coming)
            return self._first(HIDE, WAIT) if coming and notes.false_alarms <= PATIENCE else None
        if notes.waited[ahead] >= PATIENCE or notes.vacant(ahead, view.turn):
            return None
        if notes.occupied(ahead, view.turn) or ahead in known:
            notes.waited[ahead] += 1
            if notes.waited[ahead] == PATIENCE - 1 and (trick := self._distraction(ahead)):
                return trick
            if notes.occupied(ahead, view.turn) and here != self.street and HIDE in self.moves:
                return HIDE
            return self._first(Command("listen", ahead))
        return None

    def _lie_low(self, room: str) -> Command | None:
        self.notes.waited[room] += 1
        return self._first(HIDE, WAIT) if self.notes.waited[room] <= 2 * PATIENCE else None

    def _distraction(self, room: str) -> Command | None:
        tricks = [Command("distract", other) for other in self.ways.beside(room)]
        safe = (c for c in tricks if c in self.moves and not _danger(self._forecast(c)))
        return next(safe, None)

    def _work(self, want: Want) -> Command | None:
        if want.verb == "open":
            commands = self._rails(want.thing)
        else:
            commands = [Command(want.verb, want.thing)]
        # A prize in reach is worth the alarm, if the street is nearer than the watch.
        out = self.exits.out_from(self.view.room)
        grab = want.verb == "take" and want.worth >= PRIZE and out is not None and out.turns <= 3
        return self._safest(want.thing, commands, reckless=grab and not self.view.evidence)

    def _rails(self, thing: str) -> list[Command]:
        return [c for c, move in self.moves.items() if c.verb in RAILS and thing in move.about]

    def _safest(self, thing: str, commands: Iterable[Command], *, reckless: bool) -> Command | None:
        """The cheapest of these that will do. With none, the thing is ruled out."""
        listeners, priced = awake_in(self.view), []
        for command in filter(self.moves.__contains__, commands):
            forecast = self._forecast(command)
            danger = _danger(forecast)
            if danger > RISK and (dose := self._dose(forecast)):
                return dose
            if forecast.odds and (reckless or (danger <= RISK and forecast.odds >= LONG_SHOT)):
                heard = len(listeners.intersection(forecast.heard_in))
                effort = forecast.best.turns + forecast.best.added / 8 + forecast.mana / 3
                priced.append(((effort + 6 * heard) / forecast.odds + 40 * danger, command))
        if not priced:
            self.notes.ruled_out.add(thing)
            return None
        return min(priced)[1]

    def _dose(self, forecast: Forecast) -> Command | None:
        return self._first(*(Command("drug", who) for b in forecast.branches for who in b.wakes))

    def _cross(self, way: Way, *, leaving: bool) -> Command | None:
        if self.view.things[way.door].state in SHUT:
            return self._safest(way.door, self._rails(way.door), reckless=leaving)
        scrambles = [Command("climb", way.door), Command("slip_through", way.door)]
        if self._first(*scrambles):
            return self._safest(way.door, scrambles, reckless=leaving)
        step = self._first(Command("sneak", way.door), Command("sneak", way.room))
        step = step or self._first(Command("walk", way.door), Command("walk", way.room))
        if not step:
            self.notes.ruled_out.add(way.door)
        return step

    def _give_up(self) -> Command:
        """With no way on or out, call it off. Failing that, wait to be caught."""
        self.notes.ruled_out.clear()
        if self.view.room == self.street:
            return self._first(Command(ABORT)) or WAIT
        self.ways = Ways(self.view, self.notes, self.street)
        out = self.ways.out_from(self.view.room)
        return (out and self._cross(out, leaving=True)) or self._first(Command(ABORT)) or WAIT

    def _struggle(self) -> Command:
        view, holder = self.view, self.view.thief.held_by
        out = Ways(view, Notes(), self.street).out_from(view.room)
        runs = [Command("walk", id) for id in (out.door, out.room)] if out else []
        runs += [command for command in self.moves if command.verb == "walk"]
        if talk := self._first(Command("persuade", holder)):
            return talk
        # A fight takes several good rolls, and running takes one.
        for command in (self._first(*runs), self._first(Command("attack", holder))):
            if command and self._forecast(command).odds * view.thief.health >= 0.5:
                return command
        drops = [command for command in self.moves if command.verb == "drop"]
        return drops[-1] if drops else Command("submit")


def _danger(forecast: Forecast) -> float:
    """The odds of the alarm or a witness, counting half for a sleeper who may not be there."""
    heard = add_up(b.odds * (1 if b.alarm else 0.5 * bool(b.unsure)) for b in forecast.branches)
    return max(heard, 1 - prod(forecast.unseen.values()))
