"""Everything flat: grass, terraces, paving and water."""

from __future__ import annotations

import numpy as np

from tools.art.backdrops.light import Mask, solid
from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city import plan
from tools.art.city.paints import dark, mix, pale
from tools.art.city.scene import HEIGHT, WIDTH, Scene, X, Y, box, noise, shifted
from tools.art.palette import BRASS, GREEN, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT, Colour


def lay(scene: Scene) -> None:
    scene.canvas.rect(0, 0, WIDTH, HEIGHT, dark(SLATE[0], 0.2))
    _grass(scene, box(0, 0, 320, 40) | box(0, 0, 200, 124) | box(326, 0, 250, 146), p.LAWN)
    _fields(scene)
    _hill(scene)
    _streets(scene)
    _gardens(scene)
    _water(scene)


def _stroke(path: plan.Path, width: int) -> Mask:
    c = Canvas(WIDTH, HEIGHT)
    for x, y in plan.along(path, 1):
        c.ellipse(x - width // 2, y - width // 2, width, width, INK[0])
    return solid(c)


def _grass(scene: Scene, where: Mask, colour: Colour) -> None:
    tufts = noise(1, 9, 5) + noise(2, 1.2, 0.5)
    scene.fill(where, colour)
    scene.fill(where & (tufts > 1.2), mix(colour, GREEN[3], 0.25))
    scene.fill(where & (tufts < -1.2), dark(colour, 0.2))


def _cobble(scene: Scene, where: Mask, colour: Colour) -> None:
    scene.fill(where, colour)
    scene.fill(where & (noise(3, 1.2, 0.4) > 0.9), pale(colour, 0.1))
    scene.fill(where & (Y % 2 == 0) & ((X + Y) % 4 < 2), dark(colour, 0.16))


def _fields(scene: Scene) -> None:
    farm = box(186, 0, 122, 30)
    ploughed = farm & (X + Y > 272)
    scene.fill(ploughed, mix(BRASS[0], GREEN[3], 0.35))
    scene.fill(ploughed & (Y % 3 == 0), mix(BRASS[0], GREEN[1], 0.5))
    scene.fill(ploughed & (((X + Y) % 26 < 2) | (Y // 2 == 7)), GREEN[1])
    road = _stroke(plan.COUNTRY_ROAD, 8) | _stroke(((196, 20), (214, 24), (238, 23)), 4)
    _cobble(scene, road, dark(PAPER[0], 0.15))
    scene.taken |= farm | road
    scene.in_view |= farm | road


def _hill(scene: Scene) -> None:
    for level, outline in enumerate(plan.TERRACES):
        c = Canvas(WIDTH, HEIGHT)
        c.polygon(outline, INK[0])
        top = solid(c)
        face = shifted(top, 0, 8) & ~top
        scene.fill(shifted(top, 2, 10), dark(p.LAWN, 0.5))
        _grass(scene, top, mix(p.LAWN, p.COPPER, 0.12 + level * 0.12))
        _cobble(scene, face, dark(p.STONE, 0.1))
        scene.fill(face & shifted(top, 0, 2), dark(p.STONE, 0.35))
        scene.fill(face & ~shifted(top, 0, 3) & (X % 8 > 4), dark(p.STONE, 0.65))
        scene.fill(top & ~shifted(top, -1, -1), p.MARBLE)
        scene.taken |= face
        scene.in_view |= face
    court = box(8, 62, 110, 15) | box(76, 44, 106, 12) | box(76, 44, 42, 30)
    _cobble(scene, court, p.STONE)
    for i in range(0, 46, 2):
        scene.fill(box(35, 78 + i, 17, 2), dark(p.MARBLE, 0.45))
        scene.fill(box(36, 78 + i, 15, 1), p.MARBLE)
    scene.taken |= court | box(35, 78, 17, 46)
    scene.in_view |= court | box(35, 78, 17, 46)


def _streets(scene: Scene) -> None:
    paved = box(0, 316, 400, plan.QUAY - 316)
    for yard in plan.YARDS:
        paved |= box(*yard)
    for width, path in plan.STREETS:
        paved |= _stroke(path, width + 1)
    _cobble(scene, paved, mix(SLATE[1], SLATE[2], 0.45))
    for square in plan.SQUARES:
        _cobble(scene, box(*square), dark(p.STONE, 0.2))
        paved |= box(*square)
    scene.fill(shifted(paved, 0, -1) & ~paved, SLATE[2])
    scene.paved |= paved
    scene.taken |= paved
    scene.in_view |= paved


def _gardens(scene: Scene) -> None:
    for x, y, w, h in plan.GARDENS:
        _cobble(scene, box(x, y, w, h), dark(PAPER[0], 0.15))
        for left in range(x + 2, x + w - 15, 19):
            for top in range(y + 2, y + h - 9, 12):
                scene.fill(box(left, top, 15, 10), GREEN[0])
                scene.fill(box(left, top, 15, 9), GREEN[3])
                bed = box(left + 1, top + 1, 13, 7)
                scene.fill(bed, GREEN[1])
                diamond = abs(X - left - 7) / 2 + abs(Y - top - 4) < 3
                bloom = (OXBLOOD[3], PAPER[1])[(left + top // 12) % 2]
                scene.fill(bed & diamond & ((X + Y) % 2 == 0), bloom)
        scene.taken |= box(x, y, w, h)
        scene.in_view |= box(x, y, w, h)


def _water(scene: Scene) -> None:
    shore = np.where(X < 440, plan.QUAY, np.minimum(plan.QUAY + (X - 428) // 12 * 4, 342))
    water = _stroke(plan.RIVER, 19) | (shore <= Y)
    bank = _stroke(plan.RIVER, 23) | shifted(water, 0, -1)
    scene.fill(bank, p.STONE)
    piers = box(21, 328, 19, 28) | box(162, 328, 19, 36) | box(327, 328, 19, 24)
    mole = box(548, 340, 10, 32)
    water &= ~(piers | mole)
    swell = noise(4, 7, 0.9) + noise(5, 30, 10) * 0.5
    scene.fill(water, p.WATER)
    scene.fill(water & (swell < -0.6), dark(p.WATER, 0.2))
    scene.fill(water & (swell > 1.3), mix(p.WATER, MOON[1], 0.4))
    scene.fill(water & ~shifted(water, 3, 7), dark(p.WATER, 0.45))
    face = water & ~shifted(water, 0, 4)
    _cobble(scene, face, dark(p.STONE, 0.5))
    scene.fill(face & (X % 7 == 0), WALNUT[0])
    scene.fill(piers, mix(WALNUT[3], SLATE[1], 0.45))
    scene.fill(piers & (Y % 2 == 0), mix(WALNUT[2], SLATE[0], 0.45))
    _cobble(scene, mole, p.STONE)
    scene.water = water & ~face
    scene.paved &= ~water
    scene.taken |= bank
    scene.in_view |= water
