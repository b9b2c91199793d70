"""Lights the one scene three ways, so that night, dusk and day share every pixel of geometry."""

from __future__ import annotations

from random import Random

import numpy as np
import pygame

from tools.art.backdrops.light import Field, Mask
from tools.art.canvas import Canvas
from tools.art.city import paints as p
from tools.art.city import plan
from tools.art.city.scene import HEIGHT, WIDTH, Scene, X, Y, blur, noise
from tools.art.palette import INK, MOON, SKIN, SLATE, Colour

_GASLIGHT = (236, 152, 36)
_DITHER = np.tile(np.array([[-0.2, 0.07], [0.2, -0.07]]), (WIDTH // 2, HEIGHT // 2))


def night(scene: Scene) -> Canvas:
    light = np.where(scene.shadow[..., None], (0.3, 0.35, 0.52), (0.58, 0.65, 0.82))
    return _lamplit(scene, light, 1, MOON[2])


def dusk(scene: Scene) -> Canvas:
    """The sun is low in the west, and the lamps are just lit."""
    west = _banded(1 - X / WIDTH, 8)[..., None]
    sun = np.array((0.92, 0.68, 0.76)) + west * (0.42, 0.2, -0.1)
    return _lamplit(scene, np.where(scene.shadow[..., None], (0.52, 0.4, 0.64), sun), 0.45, SKIN[0])


def _lamplit(scene: Scene, light: Field, lamps: float, glint: Colour) -> Canvas:
    paint = scene.pixels().astype(np.float64)
    shining = {colour: _painted(scene, colour) for colour in p.LIGHTS}
    glow = np.zeros(paint.shape)
    for colour, where in shining.items():
        tint = np.array(_GASLIGHT if colour in (p.LIT, p.FLAME) else colour[:3]) / 255
        pool = blur(where.astype(np.float64), 2.4, 2.4)
        pool = np.minimum(pool, 0.3)
        for lamp in (lamp for lamp in scene.lamps if lamp.colour == colour):
            height = scene.foot - Y
            away = np.sqrt((X - lamp.x) ** 2 + ((scene.foot - lamp.y) * 1.4) ** 2 + height**2)
            # A lamp behind a house cannot light its front.
            facing = np.where((height > 0) & (scene.foot > lamp.y + 3), 0.3, 1)
            pool += np.clip(1 - away / lamp.reach, 0, 1) ** 1.4 * facing
        glow += _banded(np.clip(pool, 0, 0.86), 7)[..., None] * tint * lamps
    glow[scene.water] *= 0.3
    # Gilding catches the moon, and would turn olive under the blue of the night.
    near_dome = np.hypot(X - plan.GREAT_DOME[0], Y - plan.GREAT_DOME[1]) < 20
    light[near_dome & (paint[..., 0] > paint[..., 2] + 40)] = (0.92, 0.86, 0.8)
    image = paint * (light * (1 - 0.45 * glow.max(axis=2, keepdims=True)) + glow * 1.35) + glow * 46
    ripples = noise(8, 2.5, 0.4)
    moon = np.exp(-(((X - 262) / 46) ** 2)) * (Y > 330) * 1.5
    _veil(image, glint, _banded(np.clip(ripples + moon - 2, 0, 1), 2) * 0.5 * scene.water)
    for colour, where in shining.items():
        image[where] = colour[:3]
    _veil(image, p.LIT, _reflections(scene, np.any(list(shining.values()), axis=0), ripples))
    _veil(image, SLATE[2], _smoke(scene) * 0.7)
    _veil(image, p.FLAME, _beam())
    return _framed(image, 0.45)


def day(scene: Scene) -> Canvas:
    paint = scene.pixels().astype(np.float64)
    lit = np.any([_painted(scene, colour) for colour in (p.LIT, p.EMBER)], axis=0)
    paint[lit] = SLATE[0][:3]
    image = paint * np.where(scene.shadow[..., None], (0.72, 0.76, 0.9), (1.14, 1.1, 1.0)) + 8
    _veil(image, MOON[1], np.where(scene.water, 0.45, 0.0))
    _veil(image, MOON[2], np.where(scene.water & (noise(8, 2.5, 0.4) > 1.7), 0.5, 0.0))
    image *= 1 - 0.14 * _banded(np.clip(noise(11, 60, 30) - 0.6, 0, 0.5) * 2, 2)[..., None]
    _veil(image, p.pale(SLATE[3], 0.5), _smoke(scene))
    return _framed(image, 0.3)


def _painted(scene: Scene, colour: Colour) -> Mask:
    return np.asarray((scene.pixels() == colour[:3]).all(axis=2))


def _banded(field: Field, bands: int) -> Field:
    """Steps with dithered edges: a smooth gradient would not look like pixel art."""
    return np.asarray(np.clip(np.round(field * bands + _DITHER), 0, None) / bands)


def _veil(image: Field, colour: Colour, cover: Field) -> None:
    image += (np.array(colour[:3]) - image) * cover[..., None]


def _reflections(scene: Scene, shining: Mask, ripples: Field) -> Field:
    """Each light, mirrored about the ground it stands on and smeared down the water."""
    xs, ys = np.nonzero(shining)
    mirrored = np.zeros(X.shape)
    rows = (scene.foot[xs, ys] * 1.7 - ys * 0.7 + 4).astype(int)
    mirrored[xs[rows < HEIGHT], rows[rows < HEIGHT]] = 1
    for lamp in scene.lamps:
        mirrored[lamp.x - 1 : lamp.x + 1, lamp.y + 4 : lamp.y + 18] = 0.6
    streaks = np.clip(blur(mirrored, 2.2, 6) * 3, 0, 0.75) * (ripples > 0)
    return _banded(streaks, 4) * scene.water * 0.8


def _smoke(scene: Scene) -> Field:
    rng, cover = Random(3), np.zeros(X.shape)
    for source, puffs, girth in ((p.FLUE, 7, 0.3), (p.STACK, 13, 0.38)):
        for x, y in np.argwhere(_painted(scene, source)):
            for i in range(puffs):
                cx, cy = x + i**1.45 * 0.8, y - 2 - i * 1.8 + rng.uniform(-1, 1)
                puff = np.hypot(X - cx, (Y - cy) * 1.2) < 1.1 + i * girth
                cover[puff] = np.maximum(cover[puff], 0.75 - 0.6 * i / puffs)
    return _banded(cover, 6)


def _beam() -> Field:
    out, down = plan.LIGHTHOUSE[0] - X, Y - (plan.LIGHTHOUSE[1] - 33)
    inside = (out > 2) & (abs(down - out * 0.12) < 1.5 + out * 0.11)
    return _banded(np.clip(1 - out / 95, 0, 1) * inside, 6) * 0.42


def _framed(image: Field, depth: float) -> Canvas:
    """Darken the rim, so that the map sits well on a dark screen."""
    edge = np.minimum(np.minimum(X, WIDTH - 1 - X), np.minimum(Y, HEIGHT - 1 - Y))
    _veil(image, INK[0], _banded(np.clip(1 - edge / 26, 0, 1) ** 2, 5) * depth)
    c = Canvas(WIDTH, HEIGHT, INK[0])
    pygame.surfarray.pixels3d(c.surface)[:] = np.clip(image, 0, 255).astype(np.uint8)
    return c
