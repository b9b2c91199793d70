"""The next step towards a goal, by way of whatever key, note or switch it needs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

from game.core.command import Command
from game.rules.burglary.view import Goal, Need, PersonView, Workings
from game.scene.building import Route, Step
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary.hint import Hint, Lesson, is_quiet, is_unseen

USES = {"key": "take", "note": "examine", "switch": "flip"}
"""What to do with each kind of need, once at it."""
CROSSINGS = ("climb", "slip_through", "mirror")
FUTILE, SWITCH_TRIES = "futile", 2
"""The hint for a switch that has been put back that many times."""


def is_shut(seat: BurglarySeat, id: str) -> bool:
    thing = seat.view.things.get(id)
    return thing is not None and thing.state in ("locked", "stuck", "shut")


def beat_of(person: PersonView) -> set[str]:
    """The rooms that they are known to visit."""
    return {stop.room for stop in person.path} | {stop.room for stop in person.round}


class Errands:
    """It takes no notice of who is about, but goes through no room that it is told to `avoid`."""

    def __init__(
        self, seat: BurglarySeat, avoid: Collection[str] = (), thrown: Sequence[str] = ()
    ) -> None:
        self._thrown = thrown
        self.seat, self.view, self._avoid = seat, seat.view, avoid
        self._followed: set[Need] = set()
        """So that a key behind its own door is not chased for ever."""

    def towards(self, wanted: list[Goal]) -> Hint:
        # What only needs taking or opening comes before what must first be found.
        wanted = sorted(wanted, key=lambda g: (g.lead != g.item, not is_shut(self.seat, g.lead)))
        placed = [goal for goal in wanted if goal.room and (goal.lead or goal.deed == "plant")]
        here = [goal for goal in placed if goal.room == self.view.room]
        rooms = [goal.room for goal in wanted if goal.room not in ("", self.view.room)]
        if not here and not rooms:
            return Hint("explore")
        # The room with the most to take first: it is the one worth the walk.
        best = max(rooms, key=rooms.count, default="")
        return self._goal(here[0] if here else next(g for g in wanted if g.room == best))

    def _goal(self, goal: Goal) -> Hint:
        if goal.lead in self.view.people:
            return self._pocket(goal.lead, goal.label)
        if hint := self._first_need(goal.lead) or self._key_at_hand(goal.lead):
            return hint
        if goal.room != self.view.room:
            return self.way_to(goal.room)
        deed = Command(goal.deed, goal.item)
        if not self.seat.weigh(deed).blocked:
            return Hint(goal.deed, goal.item, deed)
        if goal.lead == goal.item:
            return self._light()
        return self._look_into(goal.lead) if goal.lead else Hint("explore")

    def _light(self) -> Hint:
        lesson = Lesson("dark")
        if move := _best(m for m in self.seat.options if m.command.verb == "kindle"):
            return Hint("kindle", move.object, move, lesson=lesson)
        lamps = (id for id, thing in self.view.things.items() if self.view.room in thing.rooms)
        for switch in (self._works(id).switch for id in lamps):
            if switch and self._works(switch).thrown:
                room = self.view.things[switch].rooms[0]
                flip = Hint("flip", switch, Command("flip", switch))
                step = flip if room == self.view.room else self.way_to(room, "fetch")
                return step._replace(lesson=step.lesson or Lesson("no_current", switch))
        return Hint("no_light")

    def _works(self, id: str) -> Workings:
        thing = self.view.things.get(id)
        return (thing and thing.workings) or Workings()

    def _look_into(self, id: str) -> Hint:
        if is_shut(self.seat, id):
            return self._get_past(id, "open")
        verb = "search" if self.view.things[id].examined else "examine"
        return Hint(verb, id, Command(verb, id))

    def _get_past(self, id: str, key: str) -> Hint:
        """By the best of the moves at hand."""
        rules = self.seat.fixed.rulebook
        moves = [
            move
            for move in self.seat.options
            if id in move.about
            if rules.verb(move.command.verb).opens or move.command.verb in ("use", *CROSSINGS)
        ]
        moves.sort(key=lambda move: bool(rules.verb(move.command.verb).tool))
        move, need = _best(moves), self._key_for(id)
        forecast = self.seat.weigh(move).forecast if move else None
        if need and (forecast is None or forecast.heard_in) and self._comes_here(need.lead):
            return self._pocket(need.lead, need.label)
        # If only somebody's eyes are in the way, they can be waited out.
        watched = (m for m in moves if m.forecast and not (m.forecast.heard_in or is_unseen(m)))
        if move := move or next((m.command for m in watched), None):
            return Hint(key, id, move)
        return Hint("stuck", id, lesson=Lesson("key", id, need.label) if need else None)

    def _key_for(self, lock: str) -> Need | None:
        keys = (need for need in self.view.needs if need.kind == "key" and not need.met)
        return next((key for key in keys if lock in key.serves and is_shut(self.seat, lock)), None)

    def _key_at_hand(self, lock: str) -> Hint | None:
        """Its key, if that is lying in this room."""
        need = self._key_for(lock)
        thing = self.view.things.get(need.lead) if need else None
        if not (need and thing and thing.label == need.label):
            return None
        take = self.seat.weigh(Command("take", need.lead))
        lesson = Lesson("key", lock, need.label)
        return Hint("take", need.lead, take.command, lesson=lesson) if is_quiet(take) else None

    def _comes_here(self, id: str) -> bool:
        """Whether it is someone for whom the thief can lie in wait in this room."""
        person, room = self.view.people.get(id), self.view.room
        return person is not None and room in beat_of(person) and has_refuge(self.seat, room, [id])

    def _first_need(self, lock: str) -> Hint | None:
        """The errand that must come before this lock, alarm or shutter, if any."""
        works, shut = self._works(lock), is_shut(self.seat, lock)
        is_door = lock in self.view.things and self.view.things[lock].kind == "door"
        sliced = not is_door and not works.proof and self.view.kit.get("cutter", 0) > 0
        wanting = {
            "key": "proof" if shut and works.proof and works.dial != "known" else "",
            "note": "dial" if shut and works.dial == "unknown" else "",
            "switch": "shutter" * (works.shutter == "down")
            or "wired" * (works.alarm == "live" and (shut or is_door) and not sliced),
        }
        # The switch comes last, since somebody may put it back.
        for kind, why in wanting.items():
            for need in self.view.needs:
                fits = why and need.kind == kind and lock in need.serves
                if fits and (not need.met or kind == "switch") and need not in self._followed:
                    self._followed.add(need)
                    futile = kind == "switch" and self._thrown.count(need.lead) >= SWITCH_TRIES
                    step = Hint(FUTILE, need.lead) if futile else self._fetch(need)
                    return step._replace(lesson=step.lesson or Lesson(why, lock, need.label))
        return None

    def _fetch(self, need: Need) -> Hint:
        if need.lead in self.view.people:
            return self._pocket(need.lead, need.label)
        if need.room not in self.view.rooms:
            return Hint("explore")
        if hint := self._first_need(need.lead):
            return hint
        if need.room != self.view.room:
            return self.way_to(need.room, "fetch")
        if not need.lead:
            return Hint("explore")
        if self.view.things[need.lead].label != need.label or is_shut(self.seat, need.lead):
            return self._look_into(need.lead)
        key = "read" if need.kind == "note" else USES[need.kind]
        return Hint(key, need.lead, Command(USES[need.kind], need.lead))

    def _pocket(self, id: str, label: str) -> Hint:
        view, person = self.view, self.view.people[id]
        dip = self.seat.weigh(Command("pickpocket", id))
        hops = self.seat.fixed.house.building.hops(view.room)
        beat = beat_of(person) & set(view.rooms)
        lairs = sorted(beat or {person.room}, key=lambda r: (hops.get(r, 99), r))
        lair = next((room for room in lairs if has_refuge(self.seat, room, [id])), lairs[0])
        if not dip.blocked and (is_unseen(dip) or view.thief.hidden):
            step = Hint("pickpocket", id, dip.command, id)
        elif view.thief.hidden and view.room in lairs:
            step = Hint("lie_in_wait", "", Command("wait"), id)
        elif view.room != lair:
            step = self.way_to(lair, "fetch")
        else:
            step = Hint("ambush", "", Command("hide"), id)
        return step._replace(lesson=step.lesson or Lesson("carried", id, label))

    def way_to(self, room: str, key: str = "go") -> Hint:
        sneak = self.seat.weigh(Command("sneak", room))
        if sneak.forecast and not any(s.end in self._avoid for s in sneak.forecast.route[:-1]):
            return Hint(key, room, sneak.command)
        # There is no way on foot, so point to the first obstacle on the best way that there is.
        route = self._route(room)
        for step in route:
            door = step.doorway.id
            if hint := self._first_need(door):
                return hint
            if not step.doorway.on_foot or is_shut(self.seat, door) or self._is_wired(door):
                if step.start == self.view.room:
                    return self._get_past(door, "through")
                return self.way_to(step.start, "via")
        if route and route[0].end != self.seat.fixed.house.street:
            return Hint("via", route[0].end, Command("sneak", route[0].end))
        return Hint("explore")

    def _is_wired(self, door: str) -> bool:
        return self._works(door).alarm == "live" or self._works(door).shutter == "down"

    def _route(self, room: str) -> Route:
        """With as few kinds of obstacle as there can be."""
        house = self.seat.fixed.house
        leaving = room == house.street

        def known(step: Step) -> bool:
            door = self.view.things.get(step.doorway.id)
            if step.end in self._avoid and step.end != room:
                return False
            return door is not None and (step.end != house.street or (leaving and door.exit))

        def unwired(step: Step) -> bool:
            return known(step) and not self._is_wired(step.doorway.id)

        def easy(step: Step) -> bool:
            door = step.doorway.id
            return unwired(step) and not (self._works(door).proof and is_shut(self.seat, door))

        ways: tuple[Callable[[Step], bool], ...] = (easy, unwired, known)
        found = (house.building.routes(self.view.room, way).get(room) for way in ways)
        return next(filter(None, found), ())


def has_refuge(seat: BurglarySeat, room: str, people: list[str]) -> bool:
    """Whether it has a hiding place, or is dark and will stay so when these people come."""
    view = seat.view
    if any(view.people[id].role == "dog" for id in people):
        return False
    here = [thing for thing in view.things.values() if room in thing.rooms]
    if any(thing.cover for thing in here) or (view.thief.cover and room == view.room):
        return True
    lantern = view.security > 1 and any(view.people[id].role == "warden" for id in people)
    relit = any(step.does == "relight" and step.turns <= 1 for step in view.escalations)
    lamps = any(thing.kind == "lamp" for thing in here)
    return view.rooms[room].dark and not lantern and not (relit and lamps and people)


def _best(moves: Iterable[BurglaryMove]) -> Command | None:
    """Of those that raise no alarm: one that draws nobody, then the surest, then the first."""
    ranked = [
        ((bool(move.forecast.heard_in), -move.forecast.odds, not is_unseen(move)), move.command)
        for move in moves
        if move.forecast and is_quiet(move)
    ]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None
