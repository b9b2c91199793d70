"""The picture behind a job's result, with the thief who did the job in it."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.gui.pictures import picture
from game.gui.stage.figure import FACINGS, FEET, POSES, cel

PAINTED = "rogue"
"""The thief whom the backdrops were painted with."""
MOON, MOON_RADIUS, CLEAR_MOON = Vector2(160, 132), 69, (160, 75)
CRATERS = ((-38, -30, 11), (-20, -46, 5), (42, -22, 8), (36, 34, 12), (-44, 26, 6))
CRATER = (218, 204, 172)
CELL_SHOWN, CELL_FLOOR = (104, 0, 184, 112), Vector2(40, 94)


def getaway(thief: str) -> Surface:
    """Over the rooftops, against the moon."""
    art = picture("backdrops", "getaway")
    if thief == PAINTED:
        return art
    art = art.copy()
    pygame.draw.circle(art, art.get_at(CLEAR_MOON), MOON, MOON_RADIUS)
    for x, y, radius in CRATERS:
        pygame.draw.circle(art, CRATER, MOON + Vector2(x, y), radius)
    art.blit(picture("props", "bundle"), MOON + Vector2(-33, -6))
    stride = cel(thief, POSES["sneak"][0][0], FACINGS.index("east"), 2).copy()
    # In mid-air, they cast no shadow.
    solid = pygame.mask.from_surface(stride, 254)
    art.blit(solid.to_surface(setsurface=stride, unsetcolor=(0, 0, 0, 0)), MOON + Vector2(-30, -48))
    return art


def cell(thief: str) -> Surface:
    if thief == PAINTED:
        return picture("backdrops", "cell")
    art = picture("places", "cell").subsurface(CELL_SHOWN).copy()
    art.blit(cel(thief, POSES["doze"][0][0], len(FACINGS), 1), CELL_FLOOR - FEET)
    return art
