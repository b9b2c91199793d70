"""Keeps a hint from leading into anyone, by a detour, a wait, hiding or a retreat."""

from __future__ import annotations

from functools import cache

from game.core.command import Command
from game.rules.burglary.forecast import Forecast
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary.errands import has_refuge
from game.text.burglary.hint import Hint, Lesson, is_quiet, is_unseen
from game.text.burglary.outlook import SOON

WAIT, HIDE = Command("wait"), Command("hide")


class Dodging:
    def __init__(self, seat: BurglarySeat) -> None:
        self.seat, self.view = seat, seat.view
        self._horizon = max((len(person.path) for person in self.view.people.values()), default=0)
        self._can_last = cache(self._lasts)

    def vet(self, hint: Hint) -> Hint:
        """The same hint if its move is safe, and otherwise what to do about whoever prevents it."""
        move = self.seat.weigh(hint.move or WAIT)
        if move.forecast is None:
            return self.vet(hint._replace(move=None)) if hint.move else hint
        if self._is_safe(move):
            return self._unless_unsure(hint, move.forecast)
        if not (person := self._in_the_way(move.forecast)):
            return hint
        chancy = hint.key == "pickpocket" and 0 < move.forecast.unseen_odds < 1
        if chancy and self._is_safe(self.seat.weigh(WAIT)):
            # Waiting would never bring better odds.
            return hint._replace(key="chancy_pocket", move=None)
        other = self._another_way(move.forecast, person) or self._stand_by(move.forecast, person)
        if other is None and is_unseen(move):
            return hint
        other = other or self._last_resort(person)
        dog = other.person and self.view.people[other.person].role == "dog"
        return other._replace(lesson=Lesson("dog", other.person)) if dog else other

    def _unless_unsure(self, hint: Hint, forecast: Forecast) -> Hint:
        unfollowed = [id for id in forecast.ahead if not self.view.people[id].path]
        if unfollowed and hint.key in ("go", "fetch", "via"):
            return Hint("company", hint.about, person=unfollowed[0])
        return hint

    def _who_is(self, room: str, turn: int) -> list[str]:
        """Awake there as that turn begins or ends, since people look before and after they walk."""
        return [
            id
            for id, person in self.view.people.items()
            if any(stop.awake and stop.room == room for stop in person.path[turn - 1 : turn + 1])
        ]

    def _lasts(self, room: str, turn: int) -> bool:
        """Whether a thief who is there after so many turns can go on keeping out of sight."""
        if turn + 1 >= self._horizon:
            return True
        hides = has_refuge(self.seat, room, self._who_is(room, turn + 1))
        if hides and self._can_last(room, turn + 1):
            return True
        rooms = (room, *self._next_door(room))
        return any(not self._who_is(r, turn + 1) and self._can_last(r, turn + 1) for r in rooms)

    def _next_door(self, room: str) -> list[str]:
        house, rooms = self.seat.fixed.house, []
        for step in house.building.steps_from(room):
            door = self.view.things.get(step.doorway.id)
            if door and step.doorway.on_foot and door.state not in ("locked", "stuck"):
                works = door.workings
                wired = works and (works.alarm == "live" or works.shutter == "down")
                rooms += [step.end] * (not wired and step.end != house.street)
        return rooms

    def _end_of(self, forecast: Forecast) -> str:
        return forecast.best.stops or (forecast.route[-1].end if forecast.route else self.view.room)

    def _is_safe(self, move: BurglaryMove) -> bool:
        """Unseen, and not into a corner."""
        if not (move.forecast and is_unseen(move)):
            return False
        end = self._end_of(move.forecast)
        return all(self._can_last(end, branch.turns) for branch in move.forecast.branches)

    def _in_the_way(self, forecast: Forecast) -> str:
        seers = (m.person for b in forecast.branches for m in b.meetings if m.odds < 1)
        end, turns = self._end_of(forecast), range(forecast.best.turns + 1, self._horizon + 1)
        later = (id for turn in turns for id in self._who_is(end, turn))
        return next(seers, "") or next(later, "")

    def _another_way(self, forecast: Forecast, person: str) -> Hint | None:
        feed = self.seat.moves.get(Command("feed", person))
        if feed and is_unseen(feed):
            return Hint("feed", person, feed.command, person)
        indoors = [s.end for s in forecast.route if s.end != self.seat.fixed.house.street]
        skirt = self.seat.moves.get(Command("skirt", indoors[-1])) if indoors else None
        if skirt and self._is_safe(skirt):
            return Hint("skirt", indoors[-1], skirt.command, person)
        for room in reversed([step.end for step in forecast.route[:-1]]):
            sneak = self.seat.weigh(Command("sneak", room))
            if self._is_safe(sneak):
                return Hint("part_way", room, sneak.command, person)
        return None

    def _stand_by(self, forecast: Forecast, person: str) -> Hint | None:
        view, wait = self.view, self.seat.weigh(WAIT)
        if self._is_safe(wait):
            if view.thief.hidden and self._is_here(person):
                return Hint("stay_hidden", "", WAIT, person)
            turns = self._gap(forecast)
            if sooner := self._before_a_caller(turns or SOON):
                return sooner
            if turns:
                return Hint("wait_for", "", WAIT, person, turns)
            stays = len({stop.room for stop in view.people[person].path}) < 2
            return Hint("posted" if stays else "no_gap", "", WAIT, person)
        assert wait.forecast
        person = self._in_the_way(wait.forecast) or person
        key = "here" if self._is_here(person) else "coming"
        if self._is_safe(self.seat.weigh(HIDE)):
            return Hint(f"hide_{key}", "", HIDE, person)
        sneaks = [self.seat.weigh(Command("sneak", room)) for room in self._next_door(view.room)]
        for sneak in filter(is_quiet, filter(self._is_safe, sneaks)):
            return Hint(f"leave_{key}", sneak.command.object, sneak.command, person)
        return None

    def _before_a_caller(self, within: int) -> Hint | None:
        """What to do instead of waiting that long, if somebody would find the thief meanwhile."""
        view = self.view
        for turn in range(2, within + 1):
            callers = [id for id in self._who_is(view.room, turn) if self._would_find(id, turn)]
            if not callers:
                continue
            hides = has_refuge(self.seat, view.room, callers)
            if hides and self._is_safe(self.seat.weigh(HIDE)):
                return Hint("hide_soon", "", HIDE, callers[0], turn)
            return Hint("wait_once", "", WAIT, callers[0], turn)
        return None

    def _would_find(self, id: str, turn: int) -> bool:
        view = self.view
        if id == view.behind and turn <= view.guise:
            return False
        smells = view.people[id].role == "dog"
        return smells or not (view.thief.hidden or turn <= view.rooms[view.room].smoke)

    def _is_here(self, id: str) -> bool:
        return self.view.people[id].in_view and self.view.people[id].room == self.view.room

    def _gap(self, forecast: Forecast) -> int:
        """The fewest turns to wait before the move, or a first part of it, meets nobody. Else 0."""
        turns, route = max(branch.turns for branch in forecast.branches), forecast.route
        rooms = [self.view.room, *(step.end for step in route)]
        rooms = [rooms[turn * len(route) // turns] for turn in range(1, turns + 1)]
        parts = [rooms[:n] for n in range(1, turns + 1) if rooms[n - 1] != self.view.room]
        for wait in range(1, self._horizon):
            for part in (p for p in parts or [rooms] if p and wait + len(p) < self._horizon):
                met = any(self._who_is(room, wait + n) for n, room in enumerate(part, start=1))
                if not met and self._can_last(part[-1], wait + len(part)):
                    return wait
        return 0

    def _last_resort(self, person: str) -> Hint:
        """No move is safe for long, so one that is safe for now will do."""
        view, wait = self.view, self.seat.weigh(WAIT)
        if is_unseen(wait):
            return self._before_a_caller(SOON) or Hint("no_gap", "", WAIT, person)
        assert wait.forecast
        person = self._in_the_way(wait.forecast)
        key = "here" if self._is_here(person) else "coming"
        for room in self._next_door(view.room):
            if is_unseen(sneak := self.seat.weigh(Command("sneak", room))):
                return Hint(f"leave_{key}", room, sneak.command, person)
        if is_unseen(self.seat.weigh(HIDE)):
            return Hint(f"hide_{key}", "", HIDE, person)
        verb = self.seat.fixed.rulebook.verb
        tools = [m for m in self.seat.options if verb(m.command.verb).tool and is_unseen(m)]
        for move in filter(is_quiet, sorted(tools, key=lambda move: not self._is_safe(move))):
            return Hint(f"tool_{key}", "", move.command, person)
        return Hint(f"cornered_{key}", person=person)
