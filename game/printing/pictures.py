"""The game's pixel art, enlarged so that no viewer or printer blurs it."""

from __future__ import annotations

import pygame
from PIL import Image, ImageChops, ImageOps

from game.content.bank.tiles import shipped_tiles
from game.core import packs
from game.core.packs import STAND_IN
from game.gui.bank import getaway_car
from game.gui.stage.tiles import TileArt, bounds
from game.tiled.model import ObjectLayer

ROOM = pygame.Rect(22, 12, 180, 180)
"""The square of a tile's map that is printed: the floor and the north wall."""
WASH = 150
"""How much white, of 255, is laid over floors and walls to spare ink."""
FRAME = (32, 48)
EDGE, LINE = 26, 70
"""Of 255: how much darker than a neighbour a pixel must be to be drawn in outline, and its grey."""
LARGEST = 1200
"""Pixels on a side of a card's picture or a portrait."""
CREW = ("dot", "felix", "vera", "otto")


def _enlarged(image: Image.Image, zoom: int) -> Image.Image:
    large = image.resize((image.width * zoom, image.height * zoom), Image.Resampling.NEAREST)
    large.info["zoom"] = zoom
    return large


def outlined(image: Image.Image) -> Image.Image:
    """Only the lines where light meets dark, each half a pixel of the art wide."""
    paper = Image.new("RGBA", image.size, "white")
    grey = Image.alpha_composite(paper, image.convert("RGBA")).convert("L")
    step, edges = max(1, image.info.get("zoom", 1) // 2), Image.new("L", image.size)
    for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
        beside = grey.copy()
        beside.paste(grey, (dx, dy))
        edges = ImageChops.lighter(edges, ImageChops.subtract(beside, grey))
    return edges.point(lambda contrast: max(LINE, 230 - 2 * contrast) if contrast > EDGE else 255)


def _open(folder: str, name: str) -> Image.Image:
    files = packs.art(folder)
    with Image.open(files.get(name) or files[STAND_IN]) as image:
        return image.convert("RGBA")


@packs.content_cache
def art(folder: str, name: str, zoom: int = 6) -> Image.Image:
    return _sharpened(_open(folder, name), zoom)


@packs.content_cache
def portrait(look: str) -> Image.Image:
    """Cut square, as the window cuts it."""
    image = _open("portraits", look)
    return _sharpened(ImageOps.fit(image, (min(image.size),) * 2, Image.Resampling.NEAREST), 6)


def _sharpened(image: Image.Image, zoom: int) -> Image.Image:
    """A pack's picture may be large already."""
    image.thumbnail((LARGEST, LARGEST))
    return _enlarged(image, min(zoom, LARGEST // max(image.size)))


@packs.content_cache
def figure(look: str, row: int = 0) -> Image.Image:
    """Standing still. Each row of a sheet faces another way."""
    width, height = FRAME
    return _enlarged(_open("figures", look).crop((0, row * height, width, (row + 1) * height)), 8)


@packs.content_cache
def banner() -> Image.Image:
    """Needs a display."""
    return _enlarged(_image(getaway_car.leaving(CREW)).crop((0, 10, 640, 340)), 2)


@packs.content_cache
def car() -> Image.Image:
    """Needs a display."""
    drawn = getaway_car.car(CREW)
    paper = pygame.Surface(drawn.get_size())
    paper.fill("white")
    paper.blit(drawn)
    return _enlarged(_image(paper), 6)


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


@packs.content_cache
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
    return _enlarged(_image(surface), 3)
