"""What makes any map readable: names, outlines, a route and a pointer, all off the figures."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.floors import Path
from game.gui.stage.player_stage import PlayerStage
from game.gui.stage.spacing import aside
from game.text.words import capital


class Marking:
    def __init__(self, stage: PlayerStage) -> None:
        self.stage, self.camera = stage, stage.camera
        self.unit = 1.0
        self.subject = ""
        """What the pointer or the keyboard is on."""
        self.pointed_at = ""
        """What the hint is about."""
        self.route: Path = []
        """The way that the forecast's move would go."""
        self._bodies: list[Rect] = []
        self._names: list[Rect] = []
        self._badged: dict[str, Rect] = {}
        """Where each thing's or person's badges were last drawn."""

    def show(self, move: None) -> None:
        """Draw no forecast."""
        raise NotImplementedError

    def badge_at(self, position: tuple[int, int]) -> str:
        """Whose badge is there, if anyone's. The last drawn is on top."""
        view, drawn = self.stage.view, reversed(self._badged.items())
        under = (id for id, row in drawn if row.collidepoint(position))
        return next((id for id in under if id in view.things or id in view.people), "")

    def _label(self, surface: Surface, label: Surface, at: Rect, *taken: Rect) -> Rect:
        """As near to `at` as covers nobody. Returns where it went."""
        at = aside(at, [*self._bodies, *taken], self.camera.viewport)
        surface.blit(label, at)
        return at

    def _draw_pointer(self, surface: Surface, id: str) -> Rect:
        """Returns all that it covers as it bounces."""
        stage, rect = self.stage, self.stage.rect_of(id)
        above = rect.center if id in stage.floors.rooms else rect.midtop
        if stage.figure(id):
            above = rect.centerx, rect.top - round(24 * self.unit / self.camera.zoom)
        visible = self.camera.visible()
        if not visible.collidepoint(above):
            stairs = (r for room, r in stage.staircases() if room == id and r.colliderect(visible))
            above = next(stairs, rect).center
        bounce = (4 + 5 * abs(math.sin(stage.beat * 3))) * self.unit
        arrow = tags.badge("arrow_down_bold", self.unit, colours.AMBER, 26)
        at = arrow.get_rect(midbottom=self.camera.to_screen(above))
        if self.camera.viewport.contains(at):
            at = aside(at, self._bodies, self.camera.viewport)
        surface.blit(arrow, at.move(0, -bounce))
        return at.union(at.move(0, -9 * self.unit))

    def _dots(
        self,
        surface: Surface,
        path: Sequence[Vector2 | None],
        colour: Colour,
        gap: float,
        size: float,
        lead: float = 0,
    ) -> None:
        lead, radius = lead % gap, size * (self.camera.zoom + 1) / 2
        (left, top), zoom = self.camera.origin, self.camera.zoom
        for start, end in pairwise(path):
            if start is None or end is None:
                continue
            length = start.distance_to(end)
            while lead < length:
                x, y = start.lerp(end, lead / length)
                at = round(x) * zoom + left, round(y) * zoom + top
                pygame.draw.circle(surface, colours.INK, at, radius + 1)
                pygame.draw.circle(surface, colour, at, radius)
                lead += gap
            lead -= length

    def _row(
        self,
        surface: Surface,
        id: str,
        marks: list[Surface],
        *,
        still: bool = True,
        **anchor: Vector2,
    ) -> None:
        size = sum(m.get_width() for m in marks), max((m.get_height() for m in marks), default=0)
        row = Rect((0, 0), size).move_to(**anchor)
        if not row.colliderect(self.camera.viewport):
            return
        row = aside(row, self._bodies, self.camera.viewport) if still else row
        self._badged[id] = row.copy()
        for mark in marks:
            tags.put(surface, mark, midleft=row.midleft)
            row.x += mark.get_width()

    def _light_room(self, surface: Surface) -> None:
        """The one that is pointed at, if any."""
        floors = self.stage.floors
        if self.subject in floors.rooms:
            for rect in floors.regions[self.subject]:
                lit = self.camera.frame(rect).clip(self.camera.viewport)
                surface.fill((14, 14, 12), lit, special_flags=pygame.BLEND_RGB_ADD)
            walls = self.camera.frame(floors.extent[self.subject])
            pygame.draw.rect(surface, colours.AMBER, walls, 2)

    def _draw_route(self, surface: Surface) -> None:
        beat = self.stage.beat
        self._dots(surface, self.route, colours.AMBER, 10, 2.6, beat * 24)
        if self.route and (end := self.route[-1]):
            rings(surface, self.camera.to_screen(end), 16 * self.camera.zoom, beat, colours.AMBER)

    def _in_the_corner(self, surface: Surface, room: str, labels: Sequence[Surface]) -> Rect:
        """A room's name and what follows it, if enough of it shows. Returns where they went."""
        floor = self.camera.frame(self.stage.floors.floor[room]).clip(self.camera.viewport)
        name = labels[0]
        if floor.width < name.get_width() or floor.height < name.get_height() * 1.3:
            return Rect()
        width = sum(label.get_width() + 3 for label in labels)
        at = name.get_rect(width=width, bottomleft=floor.move(4, -4).bottomleft)
        # In its own room if it can be, lest it seem to name the next.
        at = aside(at, self._bodies, floor.union(at))
        at = aside(at, self._bodies, self.camera.viewport.union(at))
        x = at.x
        for label in labels:
            surface.blit(label, (x, at.y))
            x += label.get_width() + 3
        return at

    def _sign_stairs(
        self, surface: Surface, names: list[Rect], label: Callable[[str], str]
    ) -> list[Rect]:
        """Returns where the rooms' `names` and these signs are."""
        for room, rect in self.stage.staircases():
            if rect.colliderect(self.camera.visible()):
                sign = tags.tag(capital(label(room)), self.unit, colours.MOON, "stairs")
                at = sign.get_rect(midtop=self.camera.to_screen(rect.move(0, -14).midtop))
                names.append(self._label(surface, sign, at, *names))
        return [name for name in names if name]

    def _glint(self, surface: Surface, id: str, number: int) -> None:
        at = self.camera.to_screen(self.stage.rect_of(id).center)
        if not any(body.collidepoint(at) for body in self._bodies):
            size = (5 + math.sin(self.stage.beat * 2.5 + number * 1.7)) * self.unit
            diamond = [at + Vector2(0, size).rotate(90 * n) for n in range(4)]
            pygame.draw.polygon(surface, colours.CREAM, diamond)
            pygame.draw.polygon(surface, colours.INK, diamond, 1)

    def _outline(self, surface: Surface, id: str, colour: Colour) -> Rect:
        """Returns where the thing is on screen."""
        rect, sprite = self.camera.frame(self.stage.rect_of(id)), self.stage.sprite_of(id)
        if sprite is None:
            pygame.draw.rect(surface, colour, rect, 2)
        else:
            zoom = self.camera.zoom
            surface.blit(tags.outlined(sprite, zoom, colour), rect.move(-zoom, -zoom))
        return rect
