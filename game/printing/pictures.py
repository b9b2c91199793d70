"""The game's pixel art, enlarged so that no viewer or printer blurs it."""

from __future__ import annotations

from functools import cache

import pygame
from PIL import Image

from game.content.bank.tiles import shipped_tiles
from game.core.files import asset
from game.gui.pictures import STAND_IN
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import ObjectLayer

ROOM = pygame.Rect(22, 12, 180, 180)
"""The square of a tile's map that is printed: the floor and the north wall."""
WASH = 150
"""How much white, of 255, is laid over floors and walls to spare ink."""
FRAME = (32, 48)


def _enlarged(image: Image.Image, zoom: int) -> Image.Image:
    return image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)


def _open(folder: str, name: str) -> Image.Image:
    path = asset("art", folder, f"{name}.png")
    with Image.open(path if path.exists() else path.with_stem(STAND_IN)) as image:
        return image.convert("RGBA")


@cache
def art(folder: str, name: str, zoom: int = 6) -> Image.Image:
    return _enlarged(_open(folder, name), zoom)


@cache
def figure(look: str, row: int = 0) -> Image.Image:
    """Standing still. Each row of a sheet faces another way."""
    width, height = FRAME
    return _enlarged(_open("figures", look).crop((0, row * height, width, (row + 1) * height)), 8)


@cache
def banner() -> Image.Image:
    return _enlarged(_open("backdrops", "bank_getaway").convert("RGB").crop((0, 10, 640, 340)), 2)


@cache
def room(id: str) -> Image.Image:
    """Needs a display. Only the north door is drawn, as the others are off their walls' middles."""
    printed = shipped_tiles()[id]
    tiles, surface = TileArt(printed.map), pygame.Surface(ROOM.size)
    surface.fill("white")
    layers = [layer for layer in printed.map.layers if layer.visible]
    for layer in layers:
        if not isinstance(layer, ObjectLayer):
            tiles.draw_layer(surface, layer, ROOM)
    wash = pygame.Surface(ROOM.size, pygame.SRCALPHA)
    wash.fill((255, 252, 244, WASH))
    surface.blit(wash, (0, 0))
    doors = {piece.object.id for piece in printed.pieces.values() if piece.kind == "Doorway"}
    for layer in layers:
        for item in layer.objects if isinstance(layer, ObjectLayer) else ():
            if item.gid and item.visible and (item.id not in doors or bounds(item).top <= ROOM.top):
                tiles.draw_object(surface, item, layer, ROOM)
    return _enlarged(Image.frombytes("RGB", ROOM.size, pygame.image.tobytes(surface, "RGB")), 3)
