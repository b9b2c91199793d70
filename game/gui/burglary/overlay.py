"""For designers: the rooms, doorways, routes and workings as the rules see them, and noise."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface, Vector2

from game.content.site import Site
from game.gui import colours
from game.gui.burglary import wiring
from game.gui.burglary.house import HouseStage
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.scale import fitted
from game.tiled.model import MapObject

WIRES: dict[wiring.Kind, Colour] = {
    "switch": (255, 235, 90),
    "key": colours.CREAM,
    "note": (110, 235, 225),
    "escalation": (230, 160, 255),
}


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
        words = ", ".join([words, *wiring.guarded_by(door)])
        labels.append((words, colours.GREEN, camera.to_screen(Vector2(end.object.centre))))
    for id, person in target.people.items():
        if person.asleep and person.room in losses:
            most = min(noise.alarm_above, noise.wakes_above + losses[person.room])
            at = camera.to_screen(Vector2(pieces[id].object.centre))
            labels.append((f"{id} sleeps through {most}", colours.AMBER, at))
    for route in (piece.object for piece in pieces.values() if piece.kind == "Route"):
        points = outline(route, colours.RED, closed=route.shape == "polygon")
        labels += [(str(number), colours.RED, at) for number, at in enumerate(points, 1)]

    def place(id: str) -> Vector2:
        item = pieces[pieces[id].says.get("carried_by") or id].object
        return camera.to_screen(
            Vector2(item.points[0] if pieces[id].kind == "Route" else item.centre)
        )

    for wire in wiring.wires(target):
        _draw_arrow(surface, place(wire.start), place(wire.end), WIRES[wire.kind], unit)
    labels += [(words, WIRES[kind], place(id)) for id, words, kind in wiring.captions(target)]
    _draw_labels(surface, labels, _draw_level(surface, stage, site, unit), unit)


def _draw_arrow(
    surface: Surface, start: Vector2, end: Vector2, colour: Colour, unit: float
) -> None:
    if start == end:
        return
    # Its head is half way, as a label covers each end.
    tip, back = start.lerp(end, 0.5), (start - end).normalize() * 12 * unit
    head = [tip, tip + back.rotate(25), tip + back.rotate(-25)]
    pygame.draw.line(surface, colours.INK, start, end, 5)
    pygame.draw.polygon(surface, colours.INK, head, 4)
    pygame.draw.line(surface, colour, start, end, 2)
    pygame.draw.polygon(surface, colour, head)


def _draw_level(surface: Surface, stage: HouseStage, site: Site, unit: float) -> list[Rect]:
    """The level and its escalations, in a corner. Returns what they cover."""
    level = stage.fixed.rulebook.security[site.security - 1]
    steps = sorted(site.target.escalations.values(), key=lambda step: step.turn)
    lines = [f"security {site.security}: {level.name}", *map(wiring.worded, steps)]
    if not steps:
        lines += [f"turn {turn}: the usual {does}" for does, turn in level.escalations.items()]
    corner, covered = Vector2(stage.camera.viewport.topleft) + Vector2(8 * unit), []
    for line in lines:
        covered.append(
            tags.put(surface, tags.tag(line, unit * 0.9, WIRES["escalation"]), topleft=corner)
        )
        corner.y += covered[-1].height + 2
    return covered


def _draw_labels(
    surface: Surface, labels: list[tuple[str, Colour, Vector2]], taken: list[Rect], unit: float
) -> None:
    placed: list[Rect] = []
    # A door has an end in each room, often at one spot.
    labels = list({(words, *at): (words, colour, at) for words, colour, at in labels}.values())
    for words, colour, at in labels:
        tag = tags.tag(words, unit * 0.9, colour)
        placed.append(clear_of(tag.get_rect(center=at), taken + placed))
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
