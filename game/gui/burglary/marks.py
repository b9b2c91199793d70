"""What is drawn over the map to make it readable: names, signs, routes and the forecast."""

from __future__ import annotations

import math

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.burglary import tokens
from game.gui.burglary.dials import noise_colour
from game.gui.burglary.foreseen import Preview
from game.gui.burglary.house import HouseStage
from game.gui.burglary.rounds import Rounds
from game.gui.burglary.workings import BADGES, WorkingMarks, badges_for
from game.gui.stage import tags
from game.gui.stage.effects import rings
from game.gui.stage.marking import Marking
from game.gui.tables import coloured_icons, table
from game.rules.burglary.components import THIEF
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.rulebook import NoiseRules
from game.rules.burglary.view import PersonView, View
from game.text.burglary.describe import condition
from game.text.words import capital, fill

SIGNS = coloured_icons("burglary", "signs")
SAID = table("burglary", "signs_said", str)


class Marks(Marking):
    stage: HouseStage

    def __init__(self, stage: HouseStage, noise: NoiseRules) -> None:
        super().__init__(stage)
        self.noise = noise
        self.preview: Preview | None = None
        self.rounds, self.workings = Rounds(stage), WorkingMarks(stage)
        self._badges: tuple[View | None, dict[str, list[str]]] = (None, {})

    @property
    def forecast(self) -> Forecast | None:
        return self.preview.forecast if self.preview else None

    def show(self, preview: Preview | None) -> None:
        self.preview = preview
        self.route = self.stage.way_for(self.forecast)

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
        self._light_room(surface)
        if self.forecast:
            self._draw_spread(surface, self.forecast)
            self._draw_route(surface)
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

    def _name_rooms(self, surface: Surface) -> list[Rect]:
        """Returns where the names went."""
        visible, extent = self.camera.visible(), self.stage.floors.extent
        names = [
            self._name_room(surface, id)
            for id in self.stage.view.rooms
            if extent[id].colliderect(visible)
        ]
        return self._sign_stairs(surface, names, lambda id: self.stage.view.rooms[id].label)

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
        ink = colours.CREAM if id == stage.view.room else colours.MOON
        moon = "weather_night" * (room.dark and id != stage.site.street)
        name = tags.tag(capital(room.label), self.unit, ink, moon)
        if forecast and id in forecast.best.noise:
            level, words = forecast.best.noise[id], f"{total} → {forecast.best.noise[id]}"
        elif forecast and id in forecast.carries:
            level, words = forecast.carries[id], f"hears {forecast.carries[id]}"
        else:
            level, words = total, str(total or "")
        labels = [name]
        if words:
            labels += [tags.tag(words, self.unit, noise_colour(level, self.noise), "volume_high")]
        return self._in_the_corner(surface, id, labels)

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
                self._glint(surface, id, number)

    def _badges_of(self, keys: list[str]) -> list[Surface]:
        looks = dict.fromkeys(BADGES[key] for key in keys)
        return [tags.badge(icon, self.unit, colour, 20) for icon, colour in looks]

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
        rect = self._outline(surface, id, colours.AMBER)
        if not (naming and rect.colliderect(self.camera.viewport)):
            return
        name = capital(thing.label if thing else person.label if person else "you")
        state = condition(thing) if thing else ""
        words = f"{name} · {state}" if state else name
        label = tags.tag(words, self.unit, colours.AMBER)
        above = rect.centerx, rect.top - 6 - 24 * bool(person) * self.unit
        self._label(surface, label, label.get_rect(midbottom=above))
