"""Writes small Tiled files."""

import base64
import gzip
import json
import re
import struct
import zlib
from xml.sax.saxutils import quoteattr

import pygame

from game.tiled.cells import zstd

SHEET = '<image source="sheet.png" width="64" height="32"/>'
TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
LINKS = ("inside", "key", "to", "fact", "route", "owner", "watch_enters")
LINKS += ("switch", "combination", "teaches", "carried_by", "who", "door")


def png(path, size=(64, 32)):
    pygame.image.save(pygame.Surface(size), path)


def tileset(body=SHEET, attributes='firstgid="1"', tile=32):
    return f'<tileset {attributes} name="t" tilewidth="{tile}" tileheight="{tile}">{body}</tileset>'


def layer(data="1,2,2,1", form='encoding="csv"', name="ground"):
    return f'<layer name="{name}" width="2" height="2"><data {form}>{data}</data></layer>'


def objects(*items):
    return f"<objectgroup>{''.join(items)}</objectgroup>"


def properties(**values):
    """`tier_2` is written as `tier@2`."""
    rows = []
    for key, value in values.items():
        name = re.sub(r"_(\d)$", r"@\1", key)
        is_link = name.partition("@")[0] in LINKS and type(value) is int
        kind = "object" if is_link else TYPES[type(value)]
        rows.append(f'<property name="{name}" type="{kind}" value={quoteattr(str(value))}/>')
    return f"<properties>{''.join(rows)}</properties>"


def piece(id, kind, name, box, shape="", /, **values):
    """A box of two numbers is a point."""
    place = " ".join(f'{k}="{n}"' for k, n in zip(("x", "y", "width", "height"), box, strict=False))
    body = properties(**values) + (shape or "<point/>" * (len(box) == 2))
    return f'<object id="{id}" type="{kind}" name="{name}" {place}>{body}</object>'


def tmx(folder, *parts, file="map.tmx", **attributes):
    png(folder / "sheet.png")
    grid = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 32}
    said = " ".join(f'{key}="{value}"' for key, value in (grid | attributes).items())
    path = folder / file
    path.write_text(f"<map {said}>\n" + "\n".join(parts) + "\n</map>\n", encoding="utf-8")
    return path


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def packed(gids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(gids)}I", *gids))).decode()


def chunk(x, y, data, width=1, height=1):
    return f'<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>'


JSON_SHEET = {"name": "t", "tilewidth": 32, "tileheight": 32, "image": "sheet.png"}


def tmj(folder, *layers, file="map.tmj", **more):
    png(folder / "sheet.png")
    grid = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 32}
    parts = {"type": "map", "layers": layers, "tilesets": [JSON_SHEET | {"firstgid": 1}]}
    (folder / file).write_text(json.dumps(grid | parts | more), encoding="utf-8")
    return folder / file


def project(folder, classes, **more):
    kinds = [{"name": name, "members": members} for name, members in classes.items()]
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": kinds} | more))


SHED = (
    piece(1, "Room", "lane", (0, 160, 320, 64), street=True),
    piece(2, "Room", "shed", (0, 64, 160, 64)),
    piece(3, "Door", "shed_door", (32, 128, 32, 32)),
    piece(4, "HotSpot", "tin", (64, 64, 32, 32), opens="lid"),
    piece(5, "Item", "coins", (70, 70), value=40, inside=4, prize=True),
)
SHED_RUN = ("sneak shed_door", "pry tin", "take coins", "sneak shed_door")


def shed(folder, *more, ground=None, says="", **attributes):
    """The least map worth robbing, with any more objects."""
    parts = (says, tileset(), ground or layer(), objects(*SHED, *more))
    return tmx(folder, *parts, **attributes)
