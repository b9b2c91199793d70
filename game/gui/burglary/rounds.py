"""People's next turns on the map: numbered stops, joined by arrows through the doorways."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.burglary import tokens
from game.gui.burglary.foreseen import Preview, on_their_feet
from game.gui.burglary.house import HouseStage
from game.gui.burglary.safety import short_of_sure
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.figure import FEET, cel
from game.gui.stage.floors import Path
from game.gui.stage.spacing import aside
from game.gui.stage.ways import Waypoint
from game.gui.tables import table
from game.rules.burglary.forecast import Meeting
from game.rules.burglary.view import PersonView
from game.text.words import fill

WORDS = table("burglary", "meetings", str)
NEARBY = 400
"""A meeting within half this many pixels of the view is named at its edge."""
AT_A_GLANCE = 3
"""The turns shown for someone who is not pointed at."""
SAME_SPOT, ARROW_GAP = 30, 56
"""In the map's pixels."""


@dataclass
class Halt:
    """One place, for one or more turns running."""

    where: Waypoint
    first: int
    last: int

    @property
    def turns(self) -> str:
        return (
            str(self.last) if max(1, self.first) == self.last else f"{self.first or 1}–{self.last}"
        )


@dataclass(frozen=True)
class Trail:
    person: PersonView
    halts: list[Halt]
    way: Path
    arrows: list[tuple[Vector2, Vector2]]
    """Where each is, and the way that it points."""
    bold: bool
    ending: Halt | None
    """Where the move in view leaves them, if that is somewhere else."""


def _halts(stops: list[Waypoint | None]) -> list[Halt]:
    """Up to the first stop that the thief cannot place."""
    halts: list[Halt] = []
    for turn, stop in enumerate(stops):
        if stop is None:
            break
        last = halts[-1].where if halts else None
        if last and last.room == stop.room and last.point.distance_to(stop.point) < SAME_SPOT:
            halts[-1].last = turn
        else:
            halts.append(Halt(stop, turn, turn))
    return halts


def _arrows(way: Path) -> list[tuple[Vector2, Vector2]]:
    arrows, lead = [], ARROW_GAP * 0.6
    for start, end in pairwise(way):
        if start is None or end is None or start == end:
            continue
        length = start.distance_to(end)
        while lead < length:
            arrows.append((start.lerp(end, lead / length), (end - start) / length))
            lead += ARROW_GAP
        lead -= length
    return arrows


class Rounds:
    def __init__(self, stage: HouseStage) -> None:
        self.stage, self.camera = stage, stage.camera
        self.trails: dict[str, Trail] = {}
        self._meetings: list[tuple[Meeting, Vector2]] = []
        self._laid_for: tuple[object, ...] = (None, None, None)

    def lay(self, preview: Preview | None, pointed: str) -> None:
        """It does nothing unless something has changed."""
        stage, (update, move, subject) = self.stage, self._laid_for
        if update is stage.shown and move is preview and subject == pointed:
            return
        self._laid_for, turns = (stage.shown, preview, pointed), preview.turns if preview else 0
        people = on_their_feet(stage.view)
        self.trails = {id: self._trail(id, turns, whole=id == pointed) for id in people}
        seen = [meeting for meeting in (preview.meetings if preview else ()) if meeting.odds < 1]
        firsts = {meeting.person: meeting for meeting in reversed(seen)}
        self._meetings = [(meeting, self._place_of(meeting)) for meeting in firsts.values()]

    def _trail(self, id: str, turns: int, *, whole: bool) -> Trail:
        household = self.stage.household
        stops = household.ahead(id, whole=whole)
        halts = _halts(stops if whole else stops[: max(AT_A_GLANCE, turns) + 1])
        way = [point for a, b in pairwise(halts) for point in household.leg(a.where, b.where)]
        ending = next((halt for halt in halts[1:] if halt.first <= turns <= halt.last), None)
        return Trail(household.shown[id], halts, way, _arrows(way), whole, ending)

    def _place_of(self, meeting: Meeting) -> Vector2:
        household = self.stage.household
        stops = household.ahead(meeting.person) if meeting.person in household.shown else []
        then = stops[max(0, meeting.turn - 1) : meeting.turn + 1]
        there = [stop.point for stop in then if stop and stop.room == meeting.room]
        figure = household.figures.get(meeting.person)
        if not there and figure and figure.room == meeting.room:
            return figure.destination
        return there[-1] if there else self.stage.floors.middle(meeting.room)

    def draw_ways(self, surface: Surface) -> None:
        for trail in sorted(self.trails.values(), key=lambda trail: trail.bold):
            self._draw_way(surface, trail)
            if trail.ending:
                self._draw_double(surface, trail.person, trail.ending.where.point)

    def draw_stops(self, surface: Surface, unit: float, labels: list[Rect]) -> None:
        taken = [*self.stage.bodies(), *labels]
        for trail in self.trails.values():
            for halt in trail.halts if len(trail.halts) > 1 else ():
                at = self.camera.to_screen(halt.where.point + Vector2(0, 8))
                if halt.last and self.camera.viewport.collidepoint(at):
                    mark = tokens.stop(trail.person, halt.turns, unit, filled=halt is trail.ending)
                    taken.append(aside(mark.get_rect(center=at), taken, self.camera.viewport))
                    surface.blit(mark, taken[-1])

    def _draw_way(self, surface: Surface, trail: Trail) -> None:
        to_screen, zoom = self.camera.to_screen, self.camera.zoom
        legs = [(to_screen(a), to_screen(b)) for a, b in pairwise(trail.way) if a and b]
        width, colour = zoom + 1 + trail.bold, tokens.colour_of(trail.person)
        for ink, more in ((colours.INK, 2), (colour, 0)):
            for start, end in legs:
                pygame.draw.line(surface, ink, start, end, width + more)
        for point, heading in trail.arrows:
            at, tip = to_screen(point), heading * (4 + 2 * zoom + trail.bold)
            head = [at + tip, at + tip.rotate(130), at + tip.rotate(-130)]
            pygame.draw.polygon(surface, colour, head)
            pygame.draw.aalines(surface, colours.INK, True, head)

    def _draw_double(self, surface: Surface, person: PersonView, place: Vector2) -> None:
        """Their outline, where they will stand."""
        size, zoom = self.stage.thief.size, self.camera.zoom
        double = tags.silhouette(cel(person.look, 0, 0, 1), zoom * size, tokens.colour_of(person))
        surface.blit(double, self.camera.to_screen(place - (FEET + Vector2(1, 1)) * size))

    def draw_over(self, surface: Surface, unit: float) -> None:
        """Where the move in view would be seen."""
        stage, taken = self.stage, self.stage.bodies()
        for meeting, place in self._meetings:
            at = self.camera.to_screen(place)
            if not self.camera.viewport.inflate(NEARBY, NEARBY).collidepoint(at):
                continue
            colour: Colour = colours.AMBER if meeting.odds >= 0.5 else colours.RED
            rings(surface, at, 44 * self.camera.zoom, stage.beat * 0.8 + 0.2, colour)
            words = WORDS["chance" if meeting.odds else "sure"]
            words = fill(words, turn=meeting.turn, odds=short_of_sure(1 - meeting.odds))
            label = tags.tag(words, unit, colour, "eye")
            below = label.get_rect(midtop=at + Vector2(0, 24 * unit))
            taken.append(aside(below, taken, self.camera.viewport))
            surface.blit(label, taken[-1])
