"""A figure for each person whose room is known: at a post, or in a knot with whoever they join."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.gui.scenes.telling import shown_as
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Floors
from game.gui.stage.scale import enlargement, figure_size
from game.gui.stage.spacing import free_spot
from game.hosts.scene_messages import SceneUpdate
from game.seats.scene import SceneSeat

ELBOW_ROOM = 76
"""In the map's pixels: enough for a name between two who are not together."""
KNOT = 40
SPREAD = [(x / 10, y / 10) for y in (6, 3, 8) for x in (5, 3, 7, 1.5, 8.5)]
"""Places to try in a room that has run out of posts, as shares of its floor."""


class Crowd:
    def __init__(self, seat: SceneSeat, floors: Floors) -> None:
        self.seat, self.floors = seat, floors
        self._scale, self._size = (
            enlargement(seat.fixed.house.tiles),
            figure_size(floors.site.tiles),
        )
        self.figures: dict[str, Figure] = {}
        self.knots: dict[str, str] = {}
        """Whom each stands beside."""

    def follow(self, update: SceneUpdate, player: Vector2, *, walk: bool) -> float:
        """Returns the seconds until everyone in sight is in place."""
        view, longest = update.view, 0.0
        # No ghost stands where the player can see that there is nobody.
        rooms = {
            id: one.room
            for id, one in view.people.items()
            if one.room in view.rooms and (one.in_view or view.rooms[one.room].sight != "in_view")
        }
        self.knots = {
            id: other
            for id in rooms
            for mark in shown_as(self.seat, view, id, "beside")
            if rooms.get(other := str(mark.values["to"])) == rooms[id]
        }
        spots = self._spots(update, rooms, player)
        doors = self.floors.site.building.doorways
        unknown = frozenset(doors.keys() - view.things.keys())
        before, self.figures = self.figures, {}
        for id, spot in spots.items():
            person, room = view.people[id], rooms[id]
            figure = before.get(id) or Figure(person.look, spot, room, self._size)
            if walk and id not in before and person.in_view:
                figure.place = self._way_in(room, spot, unknown)
            if spot != figure.destination and walk and (person.in_view or not figure.wash):
                longest = max(longest, figure.walk_to(self.floors, room, spot, unknown=unknown))
            elif spot != figure.destination:
                figure.place, figure.path = spot, []
            figure.look, figure.room = person.look, room
            figure.wash = "" if person.in_view else "ghost"
            self.figures[id] = figure
        return longest

    def face_each_other(self) -> None:
        for id, figure in self.figures.items():
            if not figure.path and figure.facing == "north":
                figure.facing = "south"
            if not figure.path and id in self.knots:
                figure.face((self.figures[self.knots[id]].place.x, figure.place.y))

    def _way_in(self, room: str, spot: Vector2, unknown: frozenset[str]) -> Vector2:
        doors = (step.doorway.id for step in self.floors.site.building.steps_from(room))
        sills = [self.floors.threshold(door, room) for door in doors if door not in unknown]
        return min(sills, key=spot.distance_to, default=spot)

    def _spots(
        self, update: SceneUpdate, rooms: Mapping[str, str], player: Vector2
    ) -> dict[str, Vector2]:
        """Those who have stayed in their room choose first, so that they keep their places."""
        stayed = {id: f.destination for id, f in self.figures.items() if f.room == rooms.get(id)}
        spots: dict[str, Vector2] = {}
        for id in sorted(rooms, key=lambda id: (id in self.knots, id not in stayed)):
            room, taken = rooms[id], [player, *spots.values()]
            beside, wanted = spots.get(self.knots.get(id, "")), stayed.get(id)
            if beside is not None and not (wanted and wanted.distance_to(beside) < 1.6 * KNOT):
                side = 1 if self.floors.floor[room].centerx > beside.x else -1
                wanted = self.floors.stand(room, beside + Vector2(side * KNOT * self._size, 0))
            elif wanted is None:
                wanted = self._post(update, id, room, [*taken, *stayed.values()])
            spots[id] = free_spot(self.floors, room, wanted, taken, self._size)
        return spots

    def _post(self, update: SceneUpdate, id: str, room: str, taken: Sequence[Vector2]) -> Vector2:
        """The first with room to spare, or else the one with most."""
        floor, home = self.floors.floor[room], update.homes.get(id)
        points = [*([home] if home else ()), *self.seat.fixed.posts[room]]
        places = [Vector2(point) * self._scale for point in points]
        places += [
            self.floors.stand(room, (floor.x + floor.width * x, floor.y + floor.height * y))
            for x, y in SPREAD
        ]

        def space(place: Vector2) -> float:
            nearest = min(place.distance_to(other) for other in taken)
            wanted = KNOT if home and place is places[0] else ELBOW_ROOM
            return min(1, nearest / (wanted * self._size))

        return max(places, key=space)
