"""A house's machinery and the thief's gadgets, drawn on the map as they stand."""

from __future__ import annotations

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface, Vector2

from game.core import packs
from game.gui import colours
from game.gui.burglary import tips
from game.gui.burglary.foreseen import next_visit
from game.gui.burglary.house import HouseStage
from game.gui.pictures import enlarged, picture
from game.gui.stage import tags
from game.gui.stage.light import pool
from game.gui.stage.tiles import bounds
from game.gui.tables import coloured_icons
from game.rules.burglary.components import THIEF
from game.rules.burglary.view import ThingView, View, Workings

BADGES = coloured_icons("burglary", "workings")
BEAM = (255, 70, 60)
PUFFS = 56
"""The map's pixels between puffs of smoke."""


def badges_for(view: View, id: str, thing: ThingView) -> list[str]:
    """The keys in `BADGES` of all that is worth seeing about a thing from across the house."""
    works, shut = thing.workings or Workings(), thing.state in ("locked", "stuck")
    lock = f"dial.{works.dial}" if works.dial else "proof" if works.proof else ""
    lock = lock or "lock" * (view.room in thing.rooms or any(id in x.serves for x in view.needs))
    goals = [goal for goal in view.goals if goal.lead == id]
    keys = [
        *(goal.deed for goal in goals if not goal.carried),
        *(need.kind for need in view.needs if need.lead == id and not need.met),
        "done" * works.done,
        lock * shut,
        f"alarm.{works.alarm}" * (thing.kind == "door" or thing.state not in ("open", "broken")),
        f"shutter.{works.shutter}",
        f"{works.works}.{works.thrown}",
        "note" * works.unread,
        "smashed" * works.smashed,
        f"hiding.{works.hiding}",
    ]
    return [key for key in dict.fromkeys(keys) if key in BADGES]


@packs.content_lru(32)
def _art(folder: str, name: str, zoom: int) -> Surface:
    return enlarged(picture(folder, name), zoom)


@lru_cache(maxsize=8)
def _copy_of(prize: Surface, zoom: int) -> Surface:
    """What a swap leaves behind. Only the gem has a picture of its own for that."""
    gem = picture("props", "gem")
    if pygame.mask.from_surface(prize).outline() == pygame.mask.from_surface(gem).outline():
        return _art("props", "paste_gem", zoom)
    return enlarged(pygame.transform.grayscale(prize), zoom)


def dashes(
    surface: Surface,
    colour: colours.Colour,
    start: Vector2,
    end: Vector2,
    width: int,
    lead: float = 0,
) -> None:
    clipped = surface.get_clip().clipline(start, end)
    if not clipped:
        return
    start, end = map(Vector2, clipped)
    length, pitch = start.distance_to(end), 5 * width + 4
    for dash in range(int(length / pitch) + 1):
        near = dash * pitch + lead % pitch
        one, other = (start.move_towards(end, far) for far in (near, near + pitch * 0.55))
        pygame.draw.line(surface, colours.INK, one, other, width + 2)
        pygame.draw.line(surface, colour, one, other, width)


class WorkingMarks:
    def __init__(self, stage: HouseStage) -> None:
        self.stage, self.camera = stage, stage.camera
        self._spans: dict[tuple[str, str], tuple[Vector2, Vector2]] = {}

    def _put(self, surface: Surface, name: str, foot: Vector2) -> Rect:
        art = _art("marks", name, self.camera.zoom)
        return tags.put(surface, art, midbottom=self.camera.to_screen(foot))

    def draw_under(self, surface: Surface) -> None:
        stage, view = self.stage, self.stage.view
        for id, room in view.rooms.items():
            if room.muffled:
                self._put(surface, "mat", stage.floors.middle(id) + Vector2(0, 16))
            if room.ticking:
                shake = Vector2(round(math.sin(stage.beat * 18)), 0)
                self._put(surface, "noisemaker", self._corner(id) + shake)
        for id, thing in view.things.items():
            if works := thing.workings:
                self._draw_thing(surface, id, thing, works)
        self._draw_smoke(surface)
        for id, figure in stage.household.visible().items():
            person = stage.household.shown[id]
            if person.role == "warden" and person.sign in ("calm", "searching", "alarmed"):
                glow = pool(colours.AMBER, 58 * self.camera.zoom, 0.34)
                at = glow.get_rect(center=self.camera.to_screen(figure.place - Vector2(0, 10)))
                surface.blit(glow, at, special_flags=pygame.BLEND_RGB_ADD)
        if followed := view.behind and stage.figure(view.behind):
            start, end = (self.camera.to_screen(figure.place) for figure in (stage.thief, followed))
            dashes(surface, colours.GREEN, start, end, 2, stage.beat * 20)

    def _corner(self, room: str) -> Vector2:
        floors = self.stage.floors
        return floors.stand(room, floors.middle(room) + Vector2(48, -24))

    def _draw_thing(self, surface: Surface, id: str, thing: ThingView, works: Workings) -> None:
        stage = self.stage
        if thing.kind == "door" and works.alarm:
            for span in {tuple(map(tuple, self.span(id, room))) for room in thing.rooms}:
                self._draw_beam(surface, Vector2(span[0]), Vector2(span[1]), works.alarm)
        if works.wedged:
            start, end = self.span(id, thing.rooms[0])
            self._put(surface, "wedge", start.lerp(end, 0.5) + Vector2(0, 12))
        if works.done and any(goal.item == id and goal.deed == "swap" for goal in stage.view.goals):
            piece = stage.piece_for(id)
            copy = _copy_of(stage.art.icon(piece), self.camera.zoom)
            tags.put(surface, copy, center=self.camera.to_screen(bounds(piece).center))

    def span(self, door: str, room: str) -> tuple[Vector2, Vector2]:
        """From post to post, across a doorway."""
        if (door, room) not in self._spans:
            floors = self.stage.floors
            rect, floor = bounds(floors.site.ends[door, room].object), floors.floor[room]
            rect = rect if rect.width and rect.height else rect.inflate(32, 32)
            if floor.left <= rect.centerx <= floor.right:
                span = (
                    Vector2(rect.left - 2, rect.bottom + 4),
                    Vector2(rect.right + 2, rect.bottom + 4),
                )
            else:
                span = Vector2(rect.centerx, rect.top + 12), Vector2(rect.centerx, rect.bottom + 10)
            self._spans[door, room] = span
        return self._spans[door, room]

    def _draw_beam(self, surface: Surface, start: Vector2, end: Vector2, state: str) -> None:
        zoom, middle = self.camera.zoom, start.lerp(end, 0.5)
        near, far = (self.camera.to_screen(post - Vector2(0, 19)) for post in (start, end))
        self._put(surface, "beam_post", start)
        if state == "dead":
            dashes(surface, colours.MUTED, near, far, zoom)
        else:
            far = near.lerp(far, 0.5) if state == "bypassed" else far
            core = colours.mix(BEAM, colours.CREAM, 0.5 + 0.4 * math.sin(self.stage.beat * 5))
            pygame.draw.line(surface, BEAM, near, far, 5 * zoom)
            pygame.draw.line(surface, core, near, far, zoom)
        if state == "bypassed":
            self._put(surface, "mirror", middle)
        self._put(surface, "beam_post", end)

    def _draw_smoke(self, surface: Surface) -> None:
        stage, visible = self.stage, self.camera.visible()
        puff = _art("marks", "smoke", 2 * self.camera.zoom)
        for id, room in stage.view.rooms.items():
            floor = stage.floors.floor[id].inflate(-40, -24)
            for row, y in enumerate(range(floor.top, floor.bottom, PUFFS) if room.smoke else ()):
                for x in range(floor.left + row % 2 * PUFFS // 2, floor.right + 1, PUFFS + 16):
                    at = Vector2(x, y) + Vector2(6, 0).rotate(stage.beat * 40 + x * 7 + y * 3)
                    if visible.inflate(96, 96).collidepoint(at):
                        tags.put(surface, puff, center=self.camera.to_screen(at))

    def timers(self) -> list[tuple[Vector2, str, int]]:
        """Each thing that runs out: where it is, its icon, and the turns that it has left."""
        stage, view = self.stage, self.stage.view
        found = [
            (self._corner(id), "alarm", r.ticking) for id, r in view.rooms.items() if r.ticking
        ]
        for id, room in view.rooms.items():
            if room.smoke:
                found.append((Vector2(stage.floors.floor[id].center), "smoke", room.smoke))
        for id, thing in view.things.items():
            if thing.workings and thing.workings.wedged:
                start, end = self.span(id, thing.rooms[0])
                foot = start.lerp(end, 0.5) + Vector2(0, 10)
                found.append((foot, "door_closed_lock", thing.workings.wedged))
            elif thing.workings and thing.workings.works == "switch" and thing.workings.thrown:
                visit = next_visit(view, stage.fixed.rulebook, id)
                found += (
                    [(Vector2(stage.rect_of(id).midbottom), "flash_off", visit[0])] if visit else []
                )
        if view.guise:
            foot = Vector2(stage.rect_of(THIEF).midbottom)
            found.append((foot, "paw" if view.behind else "drama_masks", view.guise))
        return found

    def draw_ties(self, surface: Surface, subject: str) -> None:
        """From whatever is pointed at, to all that it works or is worked by."""
        stage, zoom = self.stage, self.camera.zoom
        for id in tips.tied_to(stage.view, subject):
            start, rect = (self.camera.frame(stage.rect_of(x)) for x in (subject, id))
            ring = rect.inflate(8 * zoom, 8 * zoom)
            end = Vector2((ring.clipline(start.center, ring.center) or [ring.center])[0])
            dashes(surface, colours.AMBER, Vector2(start.center), end, 2, stage.beat * 20)
            pygame.draw.rect(surface, colours.AMBER, ring, 2, 6)
