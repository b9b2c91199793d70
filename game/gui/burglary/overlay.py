"""For designers: the rooms, doorways and routes as the rules see them, and how noise carries."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface, Vector2

from game.content.site import Site
from game.gui import colours
from game.gui.burglary.house import HouseStage
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.scale import fitted
from game.tiled.model import MapObject


def draw_overlay(surface: Surface, stage: HouseStage, site: Site, source: str, unit: float) -> None:
    """Noise is traced from the room `source`."""
    target, pieces, camera = site.target, fitted(site).pieces, stage.camera
    noise = stage.fixed.rulebook.noise
    losses = target.building.losses(source)
    labels: list[tuple[str, Colour, Vector2]] = []

    def outline(item: MapObject, colour: Colour, *, closed: bool = True) -> list[Vector2]:
        points = [camera.to_screen(Vector2(point)) for point in item.points]
        if len(points) > 1:
            pygame.draw.lines(surface, colours.INK, closed, points, 5)
            pygame.draw.lines(surface, colour, closed, points, 2)
        return points

    for room in target.building.rooms:
        outline(pieces[room].object, colours.AMBER if room == source else colours.MOON)
        heard = f"hears {losses[room]} less" if room in losses else "hears nothing"
        seen = camera.frame(stage.floors.floor[room]).clip(camera.viewport)
        if seen.width:
            words = f"{room}: noise from here" if room == source else f"{room}: {heard}"
            labels.append((words, colours.MOON, Vector2(seen.centerx, seen.top + 14 * unit)))
    for (id, _), end in stage.site.ends.items():
        door = target.building.doorways[id]
        outline(end.object, colours.GREEN)
        words = f"{id} −{door.muffling}" + f", tier {door.tier}" * bool(door.tier)
        labels.append((words, colours.GREEN, camera.to_screen(Vector2(end.object.centre))))
    for id, person in target.people.items():
        if person.asleep and person.room in losses:
            most = min(noise.alarm_above, noise.wakes_above + losses[person.room])
            at = camera.to_screen(Vector2(pieces[id].object.centre))
            labels.append((f"{id} sleeps through {most}", colours.AMBER, at))
    for route in (piece.object for piece in pieces.values() if piece.kind == "Route"):
        points = outline(route, colours.RED, closed=route.shape == "polygon")
        labels += [(str(number), colours.RED, at) for number, at in enumerate(points, 1)]
    placed: list[Rect] = []
    # A door has an end in each room, often at one spot.
    labels = list({(words, *at): (words, colour, at) for words, colour, at in labels}.values())
    for words, colour, at in labels:
        tag = tags.tag(words, unit * 0.9, colour)
        placed.append(clear_of(tag.get_rect(center=at), placed))
        if placed[-1].center != tag.get_rect(center=at).center:
            pygame.draw.circle(surface, colour, at, 3 * unit)
            pygame.draw.line(surface, colour, at, placed[-1].center)
    for (words, colour, _), rect in zip(labels, placed, strict=True):
        surface.blit(tags.tag(words, unit * 0.9, colour), rect)


def clear_of(rect: Rect, taken: list[Rect]) -> Rect:
    """Moved up or down, as little as will do."""
    steps = (
        way * far * (rect.height // 2 + 1) for far in range(len(taken) * 4 + 1) for way in (1, -1)
    )
    moves = (rect.move(0, step) for step in steps)
    return next((moved for moved in moves if moved.collidelist(taken) < 0), rect)
