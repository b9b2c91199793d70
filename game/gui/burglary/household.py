"""Puts a figure on the stage for each person the thief knows of, and walks it where they go."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import Vector2

from game.content.site import Site
from game.gui.stage.dressing import RoomLook
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Floors, Path
from game.gui.stage.scale import figure_size
from game.rules.burglary.view import PersonView, View


class Household:
    def __init__(self, floors: Floors, site: Site) -> None:
        self.floors, self.site = floors, site
        self.figures: dict[str, Figure] = {}
        self.shown: dict[str, PersonView] = {}

    def visible(self) -> dict[str, Figure]:
        """No ghost stands where the thief can see that there is nobody."""
        return {id: figure for id, figure in self.figures.items() if not self.shown[id].lost}

    def route(self, person: str) -> list[Vector2]:
        piece = self.site.pieces.get(person)
        route = self.site.pieces.get(piece.says["route"]) if piece else None
        if route is None:
            return []
        points = [Vector2(point) for point in route.object.points]
        return points + points[:1] if route.object.shape == "polygon" else points

    def follow(
        self, view: View, looks: Mapping[str, RoomLook], thief: Vector2, *, walk: bool
    ) -> float:
        """Returns the seconds until everyone is in place."""
        self.shown = dict(view.people)
        self.figures = {id: figure for id, figure in self.figures.items() if id in view.people}
        longest = 0.0
        for number, (id, person) in enumerate(view.people.items()):
            spot = self._spot(id, person, number, thief, held=view.thief.held_by == id)
            size = figure_size(self.floors.site.tiles)
            figure = self.figures.setdefault(id, Figure(person.look, spot, person.room, size))
            if spot != figure.destination:
                watched = "lit" in (looks[person.room], looks[figure.room])
                longest = max(longest, figure.walk(self._path(figure, person.room, spot)))
                if not (walk and watched):
                    figure.arrive()
            figure.room, figure.pose = person.room, self._pose(id, person)
            still = person.sign in ("asleep", "down", "dead")
            lit = looks[person.room] == "lit"
            figure.wash = (
                "" if lit and (person.in_view or still) else "shadowed" if still else "ghost"
            )
        return longest if walk else 0

    def _spot(
        self, id: str, person: PersonView, number: int, thief: Vector2, held: bool
    ) -> Vector2:
        piece, route = self.site.pieces.get(id), self.route(id)
        figure = self.figures.get(id)
        if held:
            side = 1 if self.floors.floor[person.room].centerx > thief.x else -1
            return self.floors.stand(person.room, thief + Vector2(28 * side, 0))
        if figure and figure.room == person.room and person.sign in ("down", "dead"):
            return figure.destination
        if piece and person.sign == "asleep":
            return Vector2(piece.object.centre)
        if person.point is not None:
            return route[person.point]
        at_post = piece and self.site.target.people[id].room == person.room
        near = piece.object.centre if piece and at_post else self.floors.floor[person.room].center
        spot = self.floors.stand(person.room, near + Vector2(number % 3 - 1, number % 2) * 24)
        if spot.distance_to(thief) < 24:
            return self.floors.stand(person.room, spot + Vector2(44, 0))
        return spot

    def _path(self, figure: Figure, room: str, spot: Vector2) -> Path:
        start = figure.destination
        if figure.room == room:
            return self.floors.within(room, start, spot)
        for step in self.site.target.building.steps_from(figure.room):
            if step.end == room and step.doorway.on_foot:
                door = self.floors.threshold(step.doorway.id, room)
                return self.floors.along(start, step) + self.floors.within(room, door, spot)
        return [None, spot]

    def _pose(self, id: str, person: PersonView) -> str:
        if person.sign == "asleep":
            return "bed" if self.site.pieces[id].says["bed"] else "doze"
        if person.sign in ("down", "dead"):
            return "down"
        resident = id in self.site.target.people and self.site.pieces[id].says["role"] == "resident"
        return "alarmed" if person.sign == "alarmed" and resident else "idle"
