"""The files of a designer's new folder, which needs nothing outside itself to be edited."""

from __future__ import annotations

import json
import re
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.content.project import PROJECT, project_files
from game.content.vocabulary import BURGLARY
from game.core.files import data_root, decode, read_bytes

TILESETS = ("terrain.tsx", "walls.tsx", "props.tsx")
ART = "../../assets/art/"
"""How the shipped tilesets reach their images."""


def starter_files(id: str, kind: str = BURGLARY) -> dict[str, bytes]:
    """By their paths within the folder. The map is `id`.tmx. Raises `FileFault`."""
    maps = data_root() / "maps"
    files = {
        f"{id}.tmx": _house(maps, id, kind).encode(),
        **project_files(kind),
        "heist.tiled-session": _session(id).encode(),
    }
    for path in sorted(maps.glob("templates/*/*.tx")) if kind == BURGLARY else ():
        files[path.relative_to(maps).as_posix()] = read_bytes(path)
    for name in TILESETS:
        text = decode(read_bytes(maps / "tilesets" / name))
        files[f"tilesets/{name}"] = text.replace(ART, "images/").encode()
        for image in re.findall(f'source="{re.escape(ART)}(.*?)"', text):
            files[f"tilesets/images/{image}"] = read_bytes(data_root() / "assets" / "art" / image)
    return files


def _house(maps: Path, id: str, kind: str) -> str:
    text = decode(read_bytes(maps / "starter" / f"{'starter' if kind == BURGLARY else kind}.tmx"))
    title = " ".join(word.capitalize() for word in id.split("_") if word)
    text = re.sub(
        r'(name="title" value=)".*?"', lambda old: old[1] + quoteattr(title), text, count=1
    )
    return text.replace('="../', '="')


def _session(id: str) -> str:
    """So that the project opens on the house, with the templates in view."""
    session = {
        "project": PROJECT,  # Without it, Tiled 1.8 opens the session and no project.
        "fileStates": {f"{id}.tmx": {"scale": 1, "viewCenter": {"x": 736, "y": 432}}},
        "activeFile": f"{id}.tmx",
        "openFiles": [f"{id}.tmx"],
        "expandedProjectPaths": [".", "templates"],
    }
    return json.dumps(session, indent=4) + "\n"
