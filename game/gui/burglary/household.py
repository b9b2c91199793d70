"""Puts a figure on the stage for each person the thief knows of, and walks it where they go."""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from pygame import Vector2

from game.gui.burglary.foreseen import reckoned
from game.gui.stage.dressing import RoomLook
from game.gui.stage.figure import Figure, Wash
from game.gui.stage.floors import Floors, Path
from game.gui.stage.scale import figure_size
from game.gui.stage.spacing import free_spot
from game.gui.stage.tiles import bounds
from game.gui.stage.ways import Waypoint, way_through
from game.hosts.burglary_messages import BurglaryUpdate, Placing
from game.rules.burglary.target import WATCH
from game.rules.burglary.view import PersonView

STILL = ("asleep", "down", "dead")
PARTNER = "the watch's partner"
"""The watch is one person to the rules, and two on the stage. No id has a space in it."""


def _wash(person: PersonView, look: RoomLook) -> Wash:
    if person.put_away:
        return "shadowed"
    if person.sign in STILL:
        return "" if look in ("lit", "blueprint") else "shadowed"
    return "" if look == "lit" and person.in_view else "ghost"


class Household:
    def __init__(self, floors: Floors, scale: int) -> None:
        """`scale` is how much larger the stage is than the map."""
        self.floors, self._scale = floors, scale
        self._size = figure_size(floors.site.tiles)
        self._placings: dict[str, Placing] = {}
        self.unknown_doors: frozenset[str] = frozenset()
        """No route may give these away."""
        self._legs: dict[Hashable, Path] = {}
        self._looks: Mapping[str, RoomLook] = {}
        self._covers: dict[str, str] = {}
        """A hiding place in each room that has one."""
        self.figures: dict[str, Figure] = {}
        self.shown: dict[str, PersonView] = {}

    def visible(self) -> dict[str, Figure]:
        """No ghost stands where the thief can see that there is nobody."""
        return {id: self.figures[id] for id, person in self.shown.items() if not person.lost}

    def cast(self) -> list[Figure]:
        partner = self.figures.get(PARTNER)
        return [*self.visible().values(), *([partner] if partner else ())]

    def lying(self) -> list[Vector2]:
        """Where those are who cannot step aside."""
        return [f.destination for id, f in self.visible().items() if self.shown[id].sign in STILL]

    def ahead(self, id: str, *, whole: bool = False) -> list[Waypoint | None]:
        """Where they are now, and as each turn ends. `whole` goes on to the end of their round."""
        person, placing = self.shown[id], self._placings[id]
        places = [(then.room, at) for then, at in zip(person.path, placing.ahead, strict=False)]
        last, round = person.path[-1][:2] if person.path else None, person.round
        if whole and last in round:
            on = round.index(last) + 1
            rest = (round * 2)[on : on + max(0, len(round) - len(places))]
            places += [(stop.room, placing.round[stop.point]) for stop in rest]
        stops: list[Waypoint | None] = []
        for room, at in places:
            before = stops[-1] if stops else Waypoint(person.room, self.figures[id].destination)
            if room not in self.floors.rooms or self._looks.get(room) == "unknown":
                stops.append(None)
            elif at:
                stops.append(Waypoint(room, Vector2(at) * self._scale))
            else:
                stays = before and before.room == room
                stops.append(before if stays else Waypoint(room, self.floors.middle(room)))
        return stops

    def leg(self, start: Waypoint, end: Waypoint) -> Path:
        key = start.room, *start.point, end.room, *end.point, self.unknown_doors
        if key not in self._legs:
            self._legs[key] = way_through(self.floors, (start, end), self.unknown_doors)
        return self._legs[key]

    def follow(
        self,
        update: BurglaryUpdate,
        looks: Mapping[str, RoomLook],
        thief: Vector2,
        *,
        walk: bool,
        midway: bool = False,
    ) -> float:
        """Returns the seconds until everyone in sight is in place.

        `midway` through a move, those who are followed walk on, though nobody else does.
        """
        view = update.view
        self.shown = {id: reckoned(person) for id, person in view.people.items()}
        self._placings, self._looks = update.placings, looks
        self._covers = {
            thing.rooms[0]: id
            for id, thing in view.things.items()
            if thing.cover or (thing.workings and thing.workings.hiding)
        }
        spots = self._spots(thief, view.thief.held_by)
        self.figures = {id: figure for id, figure in self.figures.items() if id in spots}
        longest = 0.0
        for id, spot in spots.items():
            whose = WATCH if id == PARTNER else id
            person = self.shown[whose]
            room, look = person.room, looks[person.room]
            figure = self.figures.setdefault(id, Figure(person.look, spot, room, self._size))
            if spot != figure.destination and walk and "lit" in (look, looks[figure.room]):
                seconds = figure.walk_to(self.floors, room, spot, unknown=self.unknown_doors)
                longest = max(longest, seconds)
            elif spot != figure.destination and (walk or midway) and person.path:
                figure.walk_to(self.floors, room, spot, unknown=self.unknown_doors)
            elif spot != figure.destination:
                figure.place, figure.path = spot, []
            figure.room, figure.pose = room, self._pose(whose, person, look)
            figure.wash = _wash(person, look)
        return longest

    def _spots(self, thief: Vector2, holder: str) -> dict[str, Vector2]:
        """A place of their own for everyone. Those who cannot move have theirs first."""
        spots: dict[str, Vector2] = {}
        taken = [thief]
        people = sorted(self.shown.items(), key=lambda p: (p[1].sign not in STILL, p[0] != holder))
        for id, person in people:
            spot = self._wanted(id, person, thief, held=id == holder)
            if person.sign != "asleep" and not self._is_stowed(person):
                spot = free_spot(self.floors, person.room, spot, taken, self._size)
            spots[id] = spot
            taken += [spot] * (not person.lost)
        if (watch := self.shown.get(WATCH)) and not watch.lost and watch.sign not in STILL:
            spots[PARTNER] = free_spot(self.floors, watch.room, spots[WATCH], taken, self._size)
        return spots

    def _is_stowed(self, person: PersonView) -> bool:
        return person.put_away and person.room in self._covers

    def _wanted(self, id: str, person: PersonView, thief: Vector2, held: bool) -> Vector2:
        figure, placing = self.figures.get(id), self._placings[id]
        if held:
            side = 1 if self.floors.floor[person.room].centerx > thief.x else -1
            return self.floors.stand(person.room, thief + Vector2(32 * side * self._size, 0))
        if self._is_stowed(person):
            cover = bounds(self.floors.site.pieces[self._covers[person.room]].object)
            return Vector2(cover.centerx, cover.bottom + 4)
        if figure and figure.room == person.room and person.sign in ("down", "dead"):
            return figure.destination
        if figure and figure.room == person.room and person.sign == "asleep" and not placing.spot:
            return figure.destination
        if placing.spot:
            return Vector2(placing.spot) * self._scale
        if placing.post:
            return self.floors.stand(person.room, Vector2(placing.post) * self._scale)
        return self.floors.middle(person.room)

    def _pose(self, id: str, person: PersonView, look: RoomLook) -> str:
        if person.sign == "asleep":
            # Blue bedclothes would leave nothing of a sleeper but a head.
            return "bed" if self._placings[id].in_bed and look != "blueprint" else "doze"
        if person.sign in ("down", "dead"):
            return "down"
        return "alarmed" if person.sign == "alarmed" and self._placings[id].resident else "idle"
