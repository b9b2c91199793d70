"""Puts a figure on the stage for each person the thief knows of, and walks it where they go."""

from __future__ import annotations

from collections.abc import Mapping

from pygame import Vector2

from game.gui.stage.dressing import RoomLook
from game.gui.stage.figure import Figure, Wash
from game.gui.stage.floors import Floors
from game.gui.stage.scale import figure_size
from game.hosts.burglary_messages import BurglaryUpdate, Placing
from game.rules.burglary.view import PersonView

STILL = ("asleep", "down", "dead")


def _wash(person: PersonView, look: RoomLook) -> Wash:
    if person.sign in STILL:
        return "" if look in ("lit", "blueprint") else "shadowed"
    return "" if look == "lit" and person.in_view else "ghost"


class Household:
    def __init__(self, floors: Floors, scale: int) -> None:
        """`scale` is how much larger the stage is than the map."""
        self.floors, self._scale = floors, scale
        self._placings: dict[str, Placing] = {}
        self.figures: dict[str, Figure] = {}
        self.shown: dict[str, PersonView] = {}

    def visible(self) -> dict[str, Figure]:
        """No ghost stands where the thief can see that there is nobody."""
        return {id: figure for id, figure in self.figures.items() if not self.shown[id].lost}

    def route(self, person: str) -> list[Vector2]:
        return [Vector2(point) * self._scale for point in self._placings[person].round]

    def follow(
        self, update: BurglaryUpdate, looks: Mapping[str, RoomLook], thief: Vector2, *, walk: bool
    ) -> float:
        """Returns the seconds until everyone is in place."""
        view = update.view
        self.shown, self._placings = view.people, update.placings
        self.figures = {id: figure for id, figure in self.figures.items() if id in view.people}
        longest = 0.0
        for number, (id, person) in enumerate(view.people.items()):
            spot = self._spot(id, person, number, thief, held=view.thief.held_by == id)
            size = figure_size(self.floors.site.tiles)
            figure = self.figures.setdefault(id, Figure(person.look, spot, person.room, size))
            if spot != figure.destination:
                watched = "lit" in (looks[person.room], looks[figure.room])
                longest = max(longest, figure.walk_to(self.floors, person.room, spot))
                if not (walk and watched):
                    figure.arrive()
            look = looks[person.room]
            figure.room, figure.pose = person.room, self._pose(id, person, look)
            figure.wash = _wash(person, look)
        return longest if walk else 0

    def _spot(
        self, id: str, person: PersonView, number: int, thief: Vector2, held: bool
    ) -> Vector2:
        figure, placing = self.figures.get(id), self._placings[id]
        if held:
            side = 1 if self.floors.floor[person.room].centerx > thief.x else -1
            return self.floors.stand(person.room, thief + Vector2(28 * side, 0))
        if figure and figure.room == person.room and person.sign in ("down", "dead"):
            return figure.destination
        if placing.spot:
            return Vector2(placing.spot) * self._scale
        middle = self.floors.floor[person.room].center
        near = Vector2(placing.post) * self._scale if placing.post else middle
        spot = self.floors.stand(person.room, near + Vector2(number % 3 - 1, number % 2) * 24)
        if spot.distance_to(thief) < 24:
            return self.floors.stand(person.room, spot + Vector2(44, 0))
        return spot

    def _pose(self, id: str, person: PersonView, look: RoomLook) -> str:
        if person.sign == "asleep":
            # Blue bedclothes would leave nothing of a sleeper but a head.
            return "bed" if self._placings[id].in_bed and look != "blueprint" else "doze"
        if person.sign in ("down", "dead"):
            return "down"
        return "alarmed" if person.sign == "alarmed" and self._placings[id].resident else "idle"
