"""What is drawn over a scene's map: names, each mark as its row `shows` it, and the forecast."""

from __future__ import annotations

from itertools import pairwise

import pygame
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.scenes import telling
from game.gui.scenes.room_plates import RoomPlates
from game.gui.scenes.stage import SceneStage
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.figure import Figure
from game.gui.stage.floors import Path
from game.gui.stage.marking import Marking
from game.gui.stage.spacing import aside
from game.gui.stage.ways import Waypoint, way_through
from game.rules.scenes.view import Phrase, View
from game.scene.components import PLAYER
from game.seats.scene import SceneMove
from game.text.scenes import wording
from game.text.words import capital

MOST_BADGES = 3
IN_WORDS = ("words", "water")
ARROW, NEAR_NAME, FURTHEST_NAME = 56, 24, 48
"""An arrow's length in the map's pixels, and how far a name and a short one may stray in units."""


class SceneMarks(Marking):
    stage: SceneStage

    def __init__(self, stage: SceneStage) -> None:
        super().__init__(stage)
        self.seat = stage.seat
        self.foretold: dict[str, Colour] = {}
        """Whoever and whatever the move in focus names."""
        self.here = Rect()
        """Where the name and the marks of the player's own room were last drawn."""
        self.arrow = Rect()
        """Where the hint's arrow was last drawn."""
        self._beyond: Path = []
        """The whole of a route, when the walk will stop short of its end."""
        self._plates, self._room_names = RoomPlates(), list[Rect]()
        self._ways: dict[tuple[str, str, int, int], Path] = {}
        self._worded: tuple[View | None, float, dict[str, list[Surface]]] = (None, 0, {})

    def show(self, move: SceneMove | None) -> None:
        forecast, book = move.forecast if move else None, self.seat.book
        self.route, self._beyond = self.stage.way_for(forecast), []
        if forecast and forecast.stops_short:
            walked = replace(forecast, route=forecast.route[: forecast.best.walked])
            self.route, self._beyond = self.stage.way_for(walked), self.route
        objects = move.command.object.split() if move and not self.route else ()
        self.foretold = dict.fromkeys(objects, colours.AMBER)
        for one in forecast.best.happens if forecast else ():
            tone = book.event(one.key, one.values.get("how", "")).tone
            if tone in ("good", "warning", "danger"):
                self.foretold |= dict.fromkeys(telling.ids_in(one), colours.ON_DARK[tone])
            else:
                self.foretold = dict.fromkeys(telling.ids_in(one), colours.MOON) | self.foretold

    def worth_seeing(self) -> list[Rect]:
        """On screen: the figures, their badges, the rooms' names and the hint's arrow."""
        rects = (*self.stage.bodies(), *self._badged.values(), *self._room_names, self.arrow)
        return [rect for rect in rects if rect]

    def threats(self) -> list[Rect]:
        """On the map, round each ripple and the start of its arrow."""
        around = Rect(0, 0, 3 * ARROW, 2.5 * ARROW)
        return [around.move_to(center=self._foot(id)) for id, _, _ in self._each("ripple")]

    def _each(self, shows: str) -> list[tuple[str, Phrase, Colour]]:
        stage, view, rows = self.stage, self.stage.view, self.seat.book.marks
        return [
            (id, one, colours.ON_DARK[rows[one.key].tone])
            for id in (*view.rooms, *view.things, *view.people, PLAYER)
            for one in telling.marks_on(view, id)
            if rows[one.key].shows == shows and stage.has(id)
        ]

    def _foot(self, id: str) -> Vector2:
        if figure := self.stage.figure(id):
            return figure.place
        if id in self.stage.floors.rooms:
            cause = self._cause(id)
            return cause.place if cause else self.stage.floors.middle(id)
        return Vector2(self.stage.rect_of(id).center)

    def _cause(self, room: str) -> Figure | None:
        """Whoever a room's ripple is about, if they have a figure there."""
        ripples = telling.shown_as(self.seat, self.stage.view, room, "ripple")
        named = (self.stage.figure(id) for one in ripples for id in telling.ids_in(one))
        return next((one for one in named if one and one.room == room), None)

    def _room_of(self, id: str) -> str:
        figure, thing = self.stage.figure(id), self.stage.view.things.get(id)
        return figure.room if figure else thing.rooms[0] if thing else id

    def draw_under(self, surface: Surface) -> None:
        """On the floor, beneath the figures."""
        stage, camera = self.stage, self.camera
        self._bodies = stage.bodies()
        self._light_room(surface)
        for id, colour in self.foretold.items():
            if id in stage.view.rooms:
                pygame.draw.rect(surface, colour, camera.frame(stage.floors.extent[id]), 3)
            elif figure := stage.figure(id):
                stage.draw_ring(surface, figure, colour)
        for id, other in stage.crowd.knots.items():
            feet = [Rect(0, 0, 44, 22).move_to(center=self._foot(one)) for one in (id, other)]
            if (knot := feet[0].union(feet[1])).width < 140:
                pygame.draw.ellipse(surface, colours.PAPER, camera.frame(knot), camera.zoom)
        for id, one, colour in self._each("arrow"):
            if stage.has(to := str(one.values.get("to"))) and to != id:
                self._arrow(surface, id, to, colour, str(one.values.get("turns", "")))
        for id, _, colour in self._each("ripple"):
            at = camera.to_screen(self._foot(id))
            rings(surface, at, 52 * camera.zoom, stage.beat * 0.7 + 0.2, colour)
        self._dots(surface, self._beyond, colours.MUTED, 14, 1.6)
        self._draw_route(surface)

    def _arrow(self, surface: Surface, id: str, to: str, colour: Colour, turns: str) -> None:
        """The first of the way there, and in how many turns. Pointed at, it shows the whole way."""
        stage, figure = self.stage, self.stage.figure(id)
        start = figure.destination if figure else self._foot(id)
        key = (id, to, round(start.x), round(start.y))
        if key not in self._ways or to not in stage.floors.rooms:
            unknown = stage.site.building.doorways.keys() - stage.view.things.keys()
            stops = Waypoint(self._room_of(id), start), Waypoint(self._room_of(to), self._foot(to))
            self._ways[key] = way_through(stage.floors, stops, unknown)
        whole = self.subject == id or figure is None
        left, drawn = 10_000.0 if whole else ARROW, [start]
        for one, other in pairwise(self._ways[key]):
            if one is None or other is None or left <= 0:
                break
            if one != other:
                drawn.append(one.move_towards(other, left))
                left -= one.distance_to(other)
        if len(drawn) > 1 and drawn[-1] != drawn[-2]:
            way, zoom = (drawn[-1] - drawn[-2]).normalize() * 7, self.camera.zoom
            line = [self.camera.to_screen(point) for point in drawn]
            head = [self.camera.to_screen(drawn[-1] + way.rotate(n)) for n in (0, 130, -130)]
            pygame.draw.lines(surface, colours.INK, False, line, 2 * zoom + 3)
            pygame.draw.polygon(surface, colours.INK, head, 4)
            pygame.draw.lines(surface, colour, False, line, 2 * zoom)
            pygame.draw.polygon(surface, colour, head)
            if turns:
                at = self.camera.to_screen(drawn[-1] - way * 2.4)
                tags.put(surface, tags.tag(turns, self.unit * 0.8, colour), center=at)

    def _signs(self, id: str) -> list[Surface]:
        """Its badges, then its words."""
        view = self.stage.view
        if self._worded[0] is not view or self._worded[1] != self.unit:
            self._worded = view, self.unit, {}
        if id not in self._worded[2]:
            marks, rows = telling.marks_on(view, id), self.seat.book.marks
            pictured = [one for one in marks if rows[one.key].shows not in IN_WORDS]
            icons = telling.icons(self.seat, pictured)[:MOST_BADGES]
            signs = [tags.badge(icon, self.unit, colour, 22) for icon, colour in icons]
            for one in marks:
                row = rows[one.key]
                cause = self._cause(id) if row.shows == "ripple" else None
                bare = row.shows == "ripple" and not (cause and not cause.wash)
                bare |= row.shows == "badge" and not row.icon
                if row.shows == "water" and id != view.room and one in view.rooms[view.room].marks:
                    continue  # It is as deep as where the player stands, which says so.
                if (row.shows in IN_WORDS or bare) and (words := wording.mark(self.seat, one)):
                    icon = row.icon or telling.STAND_IN_ICONS.get(row.shows, "")
                    signs.append(tags.tag(words, self.unit * 0.9, colours.ON_DARK[row.tone], icon))
            self._worded[2][id] = signs
        return self._worded[2][id]

    def draw_over(self, surface: Surface, *, naming: bool) -> None:
        """`naming` is off while a menu is open, since that has the name as its title."""
        stage, view = self.stage, self.stage.view
        self._badged = {}
        for id, colour in self.foretold.items():
            if stage.has(id) and id not in view.rooms:
                self._outline(surface, id, colour)
        for id, figure in stage.crowd.figures.items():
            if self._signs(id) and self.camera.visible().collidepoint(figure.rect.center):
                self._over(surface, id, self.camera.to_screen(figure.rect.midtop), not figure.path)
        spent = stage.ground.dressing.altered - stage.site.building.doorways.keys()
        for number, id in enumerate(stage.things_on_show()):
            if self._signs(id):
                self._over(surface, id, self.camera.to_screen(stage.rect_of(id).move(0, 12).midtop))
            elif view.things[id].kind in ("spot", "door") and id not in spent:
                self._glint(surface, id, number)
        self._bodies += self._badged.values()
        self._names = []
        self._name_people(surface)
        self._bodies += self._names
        self._name_stairs(surface)
        spots = [self.camera.frame(stage.rect_of(id)) for id in stage.things_on_show()]
        names = {id: self._name_room(surface, id, spots) for id in view.rooms}
        self.here, self._room_names = names[view.room], [name for name in names.values() if name]
        self._bodies += self._room_names
        if stage.has(self.subject) and self.subject not in view.rooms:
            rect = self._outline(surface, self.subject, colours.AMBER)
            if (
                naming
                and rect.colliderect(self.camera.viewport)
                and not self._is_named(self.subject)
            ):
                label = tags.tag(telling.name(self.seat, self.subject), self.unit, colours.AMBER)
                self._label(surface, label, label.get_rect(midbottom=rect.move(0, -6).midtop))
        if not stage.has(self.pointed_at):
            self.arrow = Rect()
        elif naming and self.pointed_at != self.subject:
            self.arrow = self._draw_pointer(surface, self.pointed_at)

    def _over(self, surface: Surface, id: str, at: Vector2, still: bool = True) -> None:
        bodies = self._bodies
        self._bodies = [*bodies, *self._badged.values()]
        self._row(surface, id, self._signs(id), still=still, midbottom=at)
        self._bodies = bodies

    def _is_named(self, id: str) -> bool:
        person = self.stage.view.people.get(id)
        figure = self.stage.crowd.figures.get(id)
        shows = figure and self.camera.visible().collidepoint(figure.rect.center)
        return bool(person and person.in_view and shows)

    def _name_people(self, surface: Surface) -> None:
        """Under their feet. In a crush a name is shortened, and left out if even that strays."""
        figures, seat = self.stage.crowd.figures, self.seat
        for id in sorted(filter(self._is_named, figures), key=lambda id: id != self.subject):
            ink = colours.AMBER if id == self.subject else colours.CREAM
            feet = self.camera.to_screen(figures[id].place + Vector2(0, 5))
            taken = [*self._bodies, *self._names]
            for name, furthest in ((telling.name, NEAR_NAME), (telling.short_name, FURTHEST_NAME)):
                label = tags.tag(name(seat, id), self.unit * 0.88, ink)
                wanted = label.get_rect(midtop=feet)
                at = aside(wanted, taken, self.camera.viewport)
                strays = Vector2(at.center).distance_to(wanted.center) > furthest * self.unit
                if id == self.subject or not (
                    figures[id].path or strays or at.collidelist(taken) >= 0
                ):
                    self._names.append(surface.blit(label, at))
                    break

    def _name_stairs(self, surface: Surface) -> None:
        """Just above the steps, and worded so as not to pass for the room's own name."""
        stage, rooms = self.stage, self.stage.floors.rooms
        for to, steps in stage.staircases():
            room = stage.floors.room_at(Vector2(steps.center))
            if room in rooms and self.camera.visible().collidepoint(steps.center):
                way = "stairs_down" if rooms[to].floor < rooms[room].floor else "stairs_up"
                words = telling.say(way, room=self.seat.label(to))
                # What is on another floor is off the screen, so the stairs warn of it.
                peril = telling.shown_as(self.seat, stage.view, to, "ripple")
                ink, icon = (colours.RED, "alert") if peril else (colours.PAPER, way)
                sign = tags.tag(words, self.unit * 0.85, ink, icon)
                at = sign.get_rect(midbottom=self.camera.to_screen(steps.midtop))
                self._bodies.append(self.camera.frame(steps))
                walls = self.camera.frame(stage.floors.extent[room]).clip(self.camera.viewport)
                self._bodies.append(surface.blit(sign, aside(at, self._bodies, walls)))

    def _name_room(self, surface: Surface, id: str, spots: list[Rect]) -> Rect:
        """With its marks beside it, and above it those that will not fit there."""
        stage, camera = self.stage, self.camera
        walls = camera.frame(stage.floors.extent[id]).clip(camera.viewport)
        floor = camera.frame(stage.floors.floor[id]).clip(camera.viewport)
        if not floor:
            return Rect()
        ink = colours.CREAM if id == stage.view.room else colours.MOON
        name = tags.tag(capital(self.seat.label(id)), self.unit, ink)
        if floor.width < name.get_width() or floor.height < name.get_height() * 1.3:
            return Rect()
        placed, x, pitch = [(name, name.get_rect())], name.get_width() + 3, name.get_height() + 2
        for sign in self._signs(id):
            y = placed[-1][1].y
            x, y = (x, y) if x + sign.get_width() + 8 < floor.width else (0, y - pitch)
            placed.append((sign, sign.get_rect(topleft=(x, y))))
            x += sign.get_width() + 3
        whole = placed[0][1].unionall([rect for _, rect in placed])
        still = not any(figure.path for figure in stage.cast())
        at = self._plates.place(id, whole.size, walls, self._bodies if still else None, spots)
        for label, rect in placed:
            surface.blit(label, rect.move(at.x - whole.x, at.y - whole.y))
        return at
