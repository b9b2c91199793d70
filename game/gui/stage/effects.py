"""Things that play for a moment over the map. Each is drawn from how far through it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pictures import enlarged
from game.gui.stage import tags
from game.gui.stage.camera import Camera
from game.gui.stage.figure import Figure
from game.gui.stage.spacing import aside

Paint = Callable[[Surface, Camera, float], None]
Bodies = Callable[[], list[Rect]]
"""Gives the figures on screen, which a label keeps off."""
DIE_SECONDS, TUMBLE_SHARE = 1.6, 0.35
TUMBLE_SECONDS = DIE_SECONDS * TUMBLE_SHARE


@dataclass(slots=True)
class StageEffect:
    seconds: float
    paint: Paint
    kind: str = ""
    """A new effect replaces one of the same kind, so that people speak one at a time."""
    age: float = 0


def rings(surface: Surface, at: Vector2, reach: float, phase: float, colour: Colour) -> None:
    for ring in range(3):
        spread = (phase + ring / 3) % 1
        rect = Rect(0, 0, 2 * reach * spread, 1.3 * reach * spread).move_to(center=at)
        pygame.draw.ellipse(surface, colours.mix(colour, colours.SLATE, spread), rect, 2)


def noise(at: Vector2, amount: int) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        reach = (20 + amount * 2.5) * camera.zoom
        rings(surface, camera.to_screen(at), reach * done, done * 0.33, colours.AMBER)

    return StageEffect(0.6, paint)


def rising(at: Vector2, label: Surface, bodies: Bodies = list) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        lift = Vector2(0, -label.get_height() * 1.5 * done**0.5)
        start = label.get_rect(midbottom=camera.to_screen(at))
        climb = aside(start.union(start.move(0, -start.height * 1.5)), bodies(), camera.viewport)
        surface.blit(label, label.get_rect(midbottom=climb.midbottom + lift))

    return StageEffect(1.3, paint, "rising")


def speaking(figure: Figure, bubble: Surface, bodies: Bodies) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        above = camera.to_screen(figure.rect.midtop) - (0, bubble.get_height() * 0.7)
        at = aside(bubble.get_rect(midbottom=above), bodies(), camera.viewport)
        head = camera.to_screen(figure.rect.move(0, 6).midtop)
        # One that has made way for somebody must not seem to be theirs.
        if above.distance_to(at.midbottom) > 2 and camera.viewport.collidepoint(head):
            pygame.draw.line(surface, colours.CREAM, at.move(0, -4).midbottom, head, 3)
        surface.blit(bubble, at)

    return StageEffect(2.4, paint, "speech")


def conversing(lines: Sequence[tuple[Figure, Surface, float]], bodies: Bodies) -> StageEffect:
    """Each speaker's bubble in turn, for its seconds."""
    turns = [(speaking(figure, bubble, bodies), seconds) for figure, bubble, seconds in lines]
    whole = sum(seconds for _, seconds in turns)

    def paint(surface: Surface, camera: Camera, done: float) -> None:
        age = done * whole
        for turn, seconds in turns:
            if 0 <= age < seconds:
                turn.paint(surface, camera, age / seconds)
            age -= seconds

    return StageEffect(whole, paint, "speech")


def to_the_bag(sprite: Surface, start: Vector2, bag: Callable[[], Vector2]) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        at = camera.to_screen(start).lerp(bag(), done * done)
        at.y -= camera.viewport.height * 0.5 * done * (1 - done)
        shown = enlarged(sprite, camera.zoom + 1)
        surface.blit(shown, shown.get_rect(center=at))

    return StageEffect(0.6, paint)


def rolling(
    figure: Figure, face: int, verdict: Surface, colour: Colour, unit: float, bodies: Bodies
) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        rest = Rect(0, 0, 40 * unit, 40 * unit)
        rest.center = camera.to_screen(figure.rect.midleft) - (28 * unit, 0)
        rest = aside(rest, bodies(), camera.viewport)
        at = Vector2(rest.center)
        if done < TUMBLE_SHARE:
            left = 1 - done / TUMBLE_SHARE
            spinning = tags.die(1 + (face + int(left * 9) * 7) % 20, unit, colours.CREAM)
            shown = pygame.transform.rotate(spinning, 540 * left * left)
            at += Vector2(-50 * left * left, -40 * abs(left * 2 % 1 - 0.5) * left) * unit
        else:
            shown = tags.die(face, unit, colour)
            below = verdict.get_rect(midtop=camera.to_screen(figure.rect.move(0, 8).midbottom))
            surface.blit(verdict, aside(below, [rest, *bodies()], camera.viewport))
        surface.blit(shown, shown.get_rect(center=at))

    return StageEffect(DIE_SECONDS, paint, "die")


def sparks(at: Vector2, colour: Colour) -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        for spark in range(14):
            flung = Vector2(12 + spark * 7 % 22, 0).rotate(spark * 137.5) * done**0.5
            side = camera.zoom * (3 if done < 0.5 else 2)
            surface.fill(
                colour, (camera.to_screen(at + flung + (0, 14 * done * done)), (side, side))
            )

    return StageEffect(0.5, paint)


def in_corner(picture: Surface, camera: Camera, corner: str) -> Rect:
    return picture.get_rect(**{corner: getattr(camera.viewport.inflate(-28, -28), corner)})


def banner(picture: Surface, seconds: float, *, slide: bool, at: str = "topleft") -> StageEffect:
    def paint(surface: Surface, camera: Camera, done: float) -> None:
        away = max(0, 1 - done * 7, done * 7 - 6) if slide else 0
        rect, within = in_corner(picture, camera, at), camera.viewport
        rect.x += round((-rect.right if "left" in at else within.right - rect.left) * away * away)
        shown = rect.clip(within)
        surface.blit(picture, shown, shown.move(-rect.x, -rect.y))

    return StageEffect(seconds, paint, "banner")
