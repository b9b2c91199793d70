"""Figure sheets: 12 by 5 cells of 32x48, with the feet at (16, 45).

Rows 0-3 face south, west, east and north: columns 0-1 idle, 2-5 walk, 6-9 sneak, 10-11 work.
Row 4: 0-1 dozing seated, 2-3 asleep in bed, 4 knocked down, 5 hiding, 6-7 alarmed.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path

import pygame

from tools.art import cast
from tools.art.canvas import ART, Canvas
from tools.art.cast import MATERIALS, Look, Part
from tools.art.figures import poses
from tools.art.figures.body import Body
from tools.art.figures.patterns import Patterns
from tools.art.figures.poses import Pose
from tools.art.figures.tones import Tones, around
from tools.art.palette import AMBER, INK, MOON, SHADOW, SLATE

WIDTH, HEIGHT = 32, 48


@cache
def _patterns() -> Patterns:
    return Patterns(Path(__file__).with_name("parts"))


def _finish(tones: Tones) -> Canvas:
    """Outline the figure, with a cold rim wherever its edge would sink into a dark floor."""
    cell = tones.canvas(WIDTH, HEIGHT)
    for x, y in tones.cells:
        if cell.at(x, y) in (*INK, SLATE[0]) and y < 42:
            if (x - 1, y) not in tones.cells or (x, y - 1) not in tones.cells:
                cell.dot(x, y, SLATE[1])
            elif (x + 1, y) not in tones.cells:
                cell.dot(x, y, MOON[0])
    cell.outline()
    return cell


def grounded(cell: Canvas, x: int = 7, y: int = 42, w: int = 18, h: int = 6) -> Canvas:
    shadow = Canvas(WIDTH, HEIGHT)
    shadow.ellipse(x, y, w, h, SHADOW)
    cell.underlay(shadow)
    return cell


def _in_bed(patterns: Patterns, look: Look, breath: int) -> Canvas:
    body = Body(patterns, look, "s", Pose(face="shut", hatless=True))
    bed = Part("bed", "any", body.coat.own, MATERIALS["white"])
    body.head((0, -1))
    head = body.tones.cells.copy()
    patterns.draw(body.tones, bed, "under", look.skin)
    body.tones.fill(around(set(head)), INK, 2)
    body.tones.cells.update(head)
    patterns.draw(body.tones, bed, "over", look.skin, (0, -breath))
    return _finish(body.tones)


def _floored(patterns: Patterns, look: Look) -> Canvas:
    upright = _finish(Body(patterns, look, "s", poses.FLOORED).whole())
    cell = Canvas(WIDTH, HEIGHT)
    cell.surface.blit(pygame.transform.rotate(upright.surface, 90), (-15, 18))
    for x, y in ((3, 24), (8, 20)):
        cell.stamp(x - 1, y - 1, ".y. yYy .y.", {"y": AMBER[0], "Y": AMBER[1]})
    return grounded(cell, 1, 33, 30, 13)


def still(name: str, facing: str, pose: Pose, holds: str = "") -> Canvas:
    """One of the cast in one pose, without a shadow, for a backdrop."""
    look = next(look for look in cast.load() if look.name == name)
    return _finish(Body(_patterns(), replace(look, holds=holds), facing, pose).whole())


def _sheet(patterns: Patterns, look: Look) -> Canvas:
    def row(facing: str, frames: list[Pose]) -> list[Canvas]:
        return [grounded(_finish(Body(patterns, look, facing, p).whole())) for p in frames]

    east = row("e", poses.SIDE)
    rows = [
        row("s", poses.FRONT),
        [cell.mirrored() for cell in east],
        east,
        row("n", poses.FRONT),
        [
            *(_finish(Body(patterns, look, "s", pose).whole()) for pose in poses.DOZING),
            *(_in_bed(patterns, look, breath) for breath in (0, 1)),
            _floored(patterns, look),
            *row("s", [poses.HIDING, *poses.ALARMED]),
        ],
    ]
    return laid_out(rows)


def laid_out(rows: list[list[Canvas]]) -> Canvas:
    sheet = Canvas(12 * WIDTH, 5 * HEIGHT)
    for y, cells in enumerate(rows):
        for x, cell in enumerate(cells):
            sheet.paste(cell, x * WIDTH, y * HEIGHT)
    return sheet


def sheet(look: Look) -> Canvas:
    return _sheet(_patterns(), look)


def build() -> None:
    patterns = _patterns()
    for look in cast.load():
        # Features and small extras are too fine for a figure, but these make its silhouette.
        for part in look.wearing("hair", "beard", "hat", "coat"):
            if not patterns.knows(part):
                raise ValueError(f"{look.name}: no figure drawing for {part.kind}.{part.shape}")
        _sheet(patterns, look).save(ART / "figures" / f"{look.name}.png")
