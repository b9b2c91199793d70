"""What is drawn over the map to make it readable: names, signs, routes and the forecast."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.burglary import tokens
from game.gui.burglary.dials import noise_colour
from game.gui.burglary.foreseen import Preview
from game.gui.burglary.house import HouseStage
from game.gui.burglary.rounds import Rounds
from game.gui.burglary.workings import BADGES, WorkingMarks, badges_for
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.floors import Path
from game.gui.stage.spacing import aside
from game.gui.tables import coloured_icons, table
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.rulebook import NoiseRules
from game.rules.burglary.view import PersonView, View
from game.text.burglary.describe import condition
from game.text.words import capital, fill

SIGNS = coloured_icons("burglary", "signs")
SAID = table("burglary", "signs_said", str)


class Marks:
    def __init__(self, stage: HouseStage, noise: NoiseRules) -> None:
        self.stage, self.camera, self.noise = stage, stage.camera, noise
        self.unit = 1.0
        self.subject = ""
        """What the pointer or the keyboard is on."""
        self.pointed_at = ""
        """What the hint is about."""
        self._bodies: list[Rect] = []
        self._names: list[Rect] = []
        self._badged: dict[str, Rect] = {}
        """Where each thing's or person's badges were last drawn."""
        self.preview: Preview | None = None
        self.route: Path = []
        """The way that the forecast's move would go."""
        self.rounds, self.workings = Rounds(stage), WorkingMarks(stage)
        self._badges: tuple[View | None, dict[str, list[str]]] = (None, {})

    @property
    def forecast(self) -> Forecast | None:
        return self.preview.forecast if self.preview else None

    def show(self, preview: Preview | None) -> None:
        self.preview = preview
        self.route = self.stage.way_for(self.forecast)

    def badge_at(self, position: tuple[int, int]) -> str:
        """Whose badge is there, if anyone's. The last drawn is on top."""
        view, drawn = self.stage.view, reversed(self._badged.items())
        under = (id for id, row in drawn if row.collidepoint(position))
        return next((id for id in under if id in view.things or id in view.people), "")

    def draw_under(self, surface: Surface) -> None:
        """On the floor, beneath the figures."""
        stage = self.stage
        self._bodies = stage.bodies()
        self.workings.draw_under(surface)
        followed = {p.room for p in stage.household.shown.values() if p.path and p.path[0].awake}
        for room in set(stage.view.footsteps) - followed:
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
        self.rounds.lay(self.preview, self.subject)
        self.rounds.draw_ways(surface)
        self._names = self._name_rooms(surface)

    def draw_over(self, surface: Surface, *, naming: bool) -> None:
        """`naming` is off while a menu is open, since that has the name as its title."""
        self._badged = {}
        self.workings.draw_ties(surface, self.subject)
        self.rounds.draw_stops(surface, self.unit, self._names)
        self._draw_glints(surface)
        self._draw_signs(surface)
        for foot, icon, turns in self.workings.timers():
            label = tags.tag(str(turns), self.unit, colours.GREEN, icon)
            at = label.get_rect(midtop=self.camera.to_screen(foot + Vector2(0, 4)))
            if at.colliderect(self.camera.viewport):
                self._label(surface, label, at, *self._badged.values(), *self._names)
        self.rounds.draw_over(surface, self.unit)
        self._draw_subject(surface, naming)
        if naming and self.pointed_at and self.pointed_at != self.subject:
            self._draw_pointer(surface, self.pointed_at)

    def _label(self, surface: Surface, label: Surface, at: Rect, *taken: Rect) -> Rect:
        """As near to `at` as covers nobody. Returns where it went."""
        at = aside(at, [*self._bodies, *taken], self.camera.viewport)
        surface.blit(label, at)
        return at

    def _name_rooms(self, surface: Surface) -> list[Rect]:
        """Returns where the names went."""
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
                names.append(self._label(surface, sign, at, *names))
        return [name for name in names if name]

    def _draw_pointer(self, surface: Surface, id: str) -> None:
        stage, rect = self.stage, self.stage.rect_of(id)
        above = rect.center if id in stage.floors.rooms else rect.midtop
        if id in stage.household.figures:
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
        ink = colours.CREAM if id == stage.view.room else colours.MOON
        moon = "weather_night" * (room.dark and id != stage.site.street)
        name = tags.tag(capital(room.label), self.unit, ink, moon)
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
        """Badges on whatever matters to the job, and a glint on all else here that can be used."""
        stage, view = self.stage, self.stage.view
        if self._badges[0] is not view:
            placed = ((id, thing) for id, thing in view.things.items() if thing.rooms)
            self._badges = view, {id: badges_for(view, id, thing) for id, thing in placed}
        spent = stage.ground.dressing.altered - stage.site.building.doorways.keys()
        for number, (id, thing) in enumerate(view.things.items()):
            if keys := self._badges[1].get(id):
                corner = self.camera.to_screen(stage.rect_of(id).topright)
                self._row(surface, id, self._badges_of(keys), center=corner)
            elif view.room in thing.rooms and thing.kind != "item" and id not in spent:
                at = self.camera.to_screen(stage.rect_of(id).center)
                if any(body.collidepoint(at) for body in self._bodies):
                    continue
                size = (5 + math.sin(stage.beat * 2.5 + number * 1.7)) * self.unit
                diamond = [at + Vector2(0, size).rotate(90 * n) for n in range(4)]
                pygame.draw.polygon(surface, colours.CREAM, diamond)
                pygame.draw.polygon(surface, colours.INK, diamond, 1)

    def _badges_of(self, keys: list[str]) -> list[Surface]:
        looks = dict.fromkeys(BADGES[key] for key in keys)
        return [tags.badge(icon, self.unit, colour, 20) for icon, colour in looks]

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

    def _draw_signs(self, surface: Surface) -> None:
        household = self.stage.household
        for id, figure in household.visible().items():
            person, above = household.shown[id], self.camera.to_screen(figure.rect.midtop)
            above.y -= (person.sign == "asleep") * math.sin(self.stage.beat * 2) * 2 * self.unit
            self._row(surface, id, self._signs(id, person), still=not figure.path, midbottom=above)

    def _signs(self, id: str, person: PersonView) -> list[Surface]:
        """Who they are, what they are doing, and what they have on them."""
        awake = person.sign in ("calm", "searching", "alarmed")
        marks = [tokens.token(person, self.unit, 24)] * awake
        wakes = [id in branch.wakes for branch in self.forecast.branches] if self.forecast else []
        if any(wakes):
            words = SAID["wakes" if all(wakes) else "may_wake"]
            marks.append(tags.tag(words, self.unit, colours.RED, "alert"))
        elif person.stunned:
            words = fill(SAID["stunned"], turns=person.stunned)
            marks.append(tags.tag(words, self.unit, colours.AMBER, "star_four_points"))
        elif person.sign in SIGNS and person.sign != "calm":
            marks.append(tags.badge(SIGNS[person.sign][0], self.unit, SIGNS[person.sign][1]))
        wanted = [goal.deed for goal in self.stage.view.goals if goal.lead == id]
        keys = [*wanted, *["key"] * (len(person.carries) > len(wanted))]
        keys += ["lantern"] * (awake and person.role == "warden") + ["stowed"] * person.put_away
        return marks + self._badges_of(keys)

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
        if not (naming and rect.colliderect(self.camera.viewport)):
            return
        name = capital(thing.label if thing else person.label if person else "you")
        state = condition(thing) if thing else ""
        words = f"{name} · {state}" if state else name
        label = tags.tag(words, self.unit, colours.AMBER)
        above = rect.centerx, rect.top - 6 - 24 * bool(person) * self.unit
        self._label(surface, label, label.get_rect(midbottom=above))
