"""What is drawn over the map to make it readable: names, signs, routes and the forecast."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.burglary.dials import noise_colour
from game.gui.burglary.house import HouseStage
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.floors import Path
from game.gui.stage.spacing import aside
from game.gui.tables import coloured_icons
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.rulebook import NoiseRules
from game.text.burglary.describe import condition
from game.text.words import capital

SIGNS = coloured_icons("burglary", "signs")


class Marks:
    def __init__(self, stage: HouseStage, noise: NoiseRules) -> None:
        self.stage, self.camera, self.noise = stage, stage.camera, noise
        self.unit = 1.0
        self.subject = ""
        """What the pointer or the keyboard is on."""
        self.pointed_at = ""
        """What the hint is about."""
        self._bodies: list[Rect] = []
        self.forecast: Forecast | None = None
        self.route: Path = []
        """The way that the forecast's move would go."""

    def show_forecast(self, forecast: Forecast | None) -> None:
        self.forecast, self.route = forecast, self.stage.way_for(forecast)

    def draw_under(self, surface: Surface) -> None:
        """On the floor, beneath the figures."""
        stage = self.stage
        self._bodies = stage.bodies()
        for id, person in stage.household.shown.items():
            if person.route_known and person.sign not in ("down", "dead"):
                self._draw_round(surface, id)
        for room in stage.view.footsteps:
            at = self.camera.to_screen(stage.floors.middle(room))
            rings(surface, at, 40 * self.camera.zoom, stage.beat * 0.7 + 0.2, colours.RED)
            tags.put(surface, tags.badge("shoe_print", self.unit, colours.RED), center=at)
        if self.subject in stage.floors.rooms:
            for rect in stage.floors.regions[self.subject]:
                lit = self.camera.frame(rect).clip(self.camera.viewport)
                surface.fill((14, 14, 12), lit, special_flags=pygame.BLEND_RGB_ADD)
            walls = self.camera.frame(stage.floors.extent[self.subject])
            pygame.draw.rect(surface, colours.AMBER, walls, 2)
        if self.forecast:
            self._draw_spread(surface, self.forecast)
            self._dots(surface, self.route, colours.AMBER, 10, 2.6, stage.beat * 24)
            if self.route and (end := self.route[-1]):
                at = self.camera.to_screen(end)
                rings(surface, at, 16 * self.camera.zoom, stage.beat, colours.AMBER)
        self._name_rooms(surface)

    def draw_over(self, surface: Surface, *, naming: bool) -> None:
        """`naming` is off while a menu is open, since that has the name as its title."""
        self._draw_glints(surface)
        self._draw_signs(surface)
        self._draw_subject(surface, naming)
        if naming and self.pointed_at and self.pointed_at != self.subject:
            self._draw_pointer(surface, self.pointed_at)

    def _label(self, surface: Surface, label: Surface, at: Rect, *taken: Rect) -> Rect:
        """As near to `at` as covers nobody. Returns where it went."""
        at = aside(at, [*self._bodies, *taken], self.camera.viewport)
        surface.blit(label, at)
        return at

    def _name_rooms(self, surface: Surface) -> None:
        visible, extent = self.camera.visible(), self.stage.floors.extent
        names = [
            self._name_room(surface, id)
            for id in self.stage.view.rooms
            if extent[id].colliderect(visible)
        ]
        for room, rect in self.stage.staircases():
            if rect.colliderect(visible):
                name = capital(self.stage.view.rooms[room].label)
                sign = tags.tag(name, self.unit, colours.MOON, "stairs")
                at = sign.get_rect(midtop=self.camera.to_screen(rect.move(0, -14).midtop))
                self._label(surface, sign, at, *names)

    def _draw_pointer(self, surface: Surface, id: str) -> None:
        stage, rect = self.stage, self.stage.rect_of(id)
        above = rect.center if id in stage.floors.rooms else rect.midtop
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

    def _draw_round(self, surface: Surface, person: str) -> None:
        household = self.stage.household
        points = household.stops(person)
        nearby = self.camera.visible().inflate(200, 200)
        if not any(nearby.collidepoint(point) for point in points):
            return
        self._dots(surface, household.route(person), colours.RED, 12, 1.5)
        for point in points:
            pygame.draw.circle(
                surface, colours.RED, self.camera.to_screen(point), 4 * self.camera.zoom, 2
            )

    def _draw_spread(self, surface: Surface, forecast: Forecast) -> None:
        """Rings where the noise is made, and at each doorway that it gets through."""
        stage, carries, zoom = self.stage, forecast.carries, self.camera.zoom
        for room, heard in carries.items():
            colour = noise_colour(heard, self.noise)
            for rect in stage.floors.regions[room]:
                tint = colours.mix((0, 0, 0), colour, min(0.1, 0.03 + heard / 1200))
                lit = self.camera.frame(rect).clip(self.camera.viewport)
                surface.fill(tint, lit, special_flags=pygame.BLEND_RGB_ADD)
            louder = [
                stage.floors.threshold(step.doorway.id, room)
                for step in stage.site.building.steps_from(room)
                if carries.get(step.end, 0) - step.doorway.muffling == heard
            ]
            source = stage.thief.place if room == stage.thief.room else stage.floors.middle(room)
            for point in louder or [source]:
                at = self.camera.to_screen(point)
                rings(surface, at, (24 + min(heard, 80)) * zoom, stage.beat * 0.8 + 0.2, colour)

    def _name_room(self, surface: Surface, id: str) -> Rect:
        """Returns where the name went."""
        stage, forecast = self.stage, self.forecast
        room, total = stage.view.rooms[id], stage.view.noise[id]
        floor = self.camera.frame(stage.floors.floor[id]).clip(self.camera.viewport)
        name = tags.tag(
            capital(room.label), self.unit, colours.CREAM if id == stage.view.room else colours.MOON
        )
        if floor.width < name.get_width() or floor.height < name.get_height() * 1.3:
            return Rect()
        if forecast and id in forecast.best.noise:
            level, words = forecast.best.noise[id], f"{total} → {forecast.best.noise[id]}"
        elif forecast and id in forecast.carries:
            level, words = forecast.carries[id], f"hears {forecast.carries[id]}"
        else:
            level, words = total, str(total or "")
        labels = [name]
        if words:
            labels += [tags.tag(words, self.unit, noise_colour(level, self.noise), "volume_high")]
        width = sum(label.get_width() + 3 for label in labels)
        at = name.get_rect(width=width, bottomleft=floor.move(4, -4).bottomleft)
        # In its own room if it can be, lest it seem to name the next.
        at = aside(at, self._bodies, floor.union(at))
        at = aside(at, self._bodies, self.camera.viewport.union(at))
        surface.fblits(zip(labels, (at.topleft, (at.x + name.get_width() + 3, at.y)), strict=False))
        return at

    def _draw_glints(self, surface: Surface) -> None:
        """A star on each lead to a prize, and a glint on all else here that can be used."""
        stage, view = self.stage, self.stage.view
        leads = {goal.lead for goal in view.goals if goal.lead and not goal.carried}
        spent = stage.ground.dressing.altered - stage.site.building.doorways.keys()
        for number, (id, thing) in enumerate(view.things.items()):
            if id in leads:
                star = tags.badge("star", self.unit, colours.AMBER, 18)
                self._badge(surface, star, id)
            elif thing.state in ("locked", "stuck") and view.room in thing.rooms:
                lock = tags.badge("lock", self.unit, colours.CREAM, 18)
                self._badge(surface, lock, id)
            elif view.room in thing.rooms and thing.kind != "item" and id not in spent:
                at = self.camera.to_screen(stage.rect_of(id).center)
                if any(body.collidepoint(at) for body in self._bodies):
                    continue
                size = (5 + math.sin(stage.beat * 2.5 + number * 1.7)) * self.unit
                diamond = [at + Vector2(0, size).rotate(90 * n) for n in range(4)]
                pygame.draw.polygon(surface, colours.CREAM, diamond)
                pygame.draw.polygon(surface, colours.INK, diamond, 1)

    def _badge(self, surface: Surface, badge: Surface, thing: str) -> None:
        at = badge.get_rect(center=self.camera.to_screen(self.stage.rect_of(thing).topright))
        if at.colliderect(self.camera.viewport):
            self._label(surface, badge, at)

    def _draw_signs(self, surface: Surface) -> None:
        forecast, household = self.forecast, self.stage.household
        for id, figure in household.visible().items():
            person, above = household.shown[id], self.camera.to_screen(figure.rect.midtop)
            if forecast and any(id in branch.wakes for branch in forecast.branches):
                sure = all(id in branch.wakes for branch in forecast.branches)
                mark = tags.tag(
                    "Will wake" if sure else "May wake", self.unit, colours.RED, "alert"
                )
            elif person.sign in SIGNS:
                icon, colour = SIGNS[person.sign]
                mark = tags.badge(icon, self.unit, colour)
                above.y -= (person.sign == "asleep") * math.sin(self.stage.beat * 2) * 2 * self.unit
            else:
                continue
            at = mark.get_rect(midbottom=above)
            if not figure.path and at.colliderect(self.camera.viewport):
                at = aside(at, self._bodies, self.camera.viewport)
            surface.blit(mark, at)

    def _draw_subject(self, surface: Surface, naming: bool) -> None:
        stage, id = self.stage, self.subject
        thing, person = stage.view.things.get(id), stage.household.shown.get(id)
        if not ((thing and thing.rooms) or person or id == THIEF):
            return
        rect, sprite = self.camera.frame(stage.rect_of(id)), stage.sprite_of(id)
        if sprite is None:
            pygame.draw.rect(surface, colours.AMBER, rect, 2)
        else:
            zoom = self.camera.zoom
            surface.blit(tags.outlined(sprite, zoom, colours.AMBER), rect.move(-zoom, -zoom))
        if not naming:
            return
        name = capital(thing.label if thing else person.label if person else "you")
        words = f"{name} · {condition(thing)}" if thing and condition(thing) else name
        label = tags.tag(words, self.unit, colours.AMBER)
        above = rect.centerx, rect.top - 6 - 24 * bool(person) * self.unit
        self._label(surface, label, label.get_rect(midbottom=above))
