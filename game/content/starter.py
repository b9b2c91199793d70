"""The files of a designer's new folder, which needs nothing outside itself to be edited."""

from __future__ import annotations

import json
import re
from xml.sax.saxutils import quoteattr

from game.content.project import PROJECT, project_files
from game.content.vocabulary import BURGLARY
from game.core.files import data_root, decode, read_bytes

TILESETS = ("terrain.tsx", "walls.tsx", "props.tsx")
ART = "../../assets/art/"
"""How the shipped tilesets reach their images."""


def starter_files(id: str, kind: str = BURGLARY) -> dict[str, bytes]:
    """By their paths within the folder. The map is `id`.tmx. Raises `FileFault`."""
    files = {f"{id}.tmx": _house(id, kind).encode(), **project_files(kind), **session(f"{id}.tmx")}
    if kind == BURGLARY:
        files |= template_files()
    for name in TILESETS:
        files |= tileset_files(name)
    return files


def template_files() -> dict[str, bytes]:
    """The object templates for houses, which need the tileset props.tsx."""
    maps = data_root() / "maps"
    paths = sorted(maps.glob("templates/*/*.tx"))
    return {path.relative_to(maps).as_posix(): read_bytes(path) for path in paths}


def tileset_files(name: str) -> dict[str, bytes]:
    """One of the game's tilesets, and its images."""
    text = decode(read_bytes(data_root() / "maps" / "tilesets" / name))
    files = {f"tilesets/{name}": text.replace(ART, "images/").encode()}
    for image in re.findall(f'source="{re.escape(ART)}(.*?)"', text):
        files[f"tilesets/images/{image}"] = read_bytes(data_root() / "assets" / "art" / image)
    return files


def _house(id: str, kind: str) -> str:
    maps = data_root() / "maps"
    text = decode(read_bytes(maps / "starter" / f"{'starter' if kind == BURGLARY else kind}.tmx"))
    title = " ".join(word.capitalize() for word in id.split("_") if word)
    text = re.sub(
        r'(name="title" value=)".*?"', lambda old: old[1] + quoteattr(title), text, count=1
    )
    return text.replace('="../', '="')


def session(map: str) -> dict[str, bytes]:
    """So that the project opens on this map, with the templates in view."""
    state = {
        "project": PROJECT,  # Without it, Tiled 1.8 opens the session and no project.
        "fileStates": {map: {"scale": 1, "viewCenter": {"x": 736, "y": 432}}},
        "activeFile": map,
        "openFiles": [map],
        "expandedProjectPaths": [".", "templates"],
    }
    return {"heist.tiled-session": (json.dumps(state, indent=4) + "\n").encode()}
