"""The files of a designer's new folder, which needs nothing outside itself to be edited."""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.content.data import data_root
from game.core.files import read_bytes

PROJECT = "heist.tiled-project"
TILESETS = ("terrain.tsx", "walls.tsx", "props.tsx")
ART = "../../assets/art/"
"""How the shipped tilesets reach their images."""


def starter_files(id: str) -> dict[str, bytes]:
    """By their paths within the folder. The map is `id`.tmx. Raises `FileFault`."""
    maps = data_root() / "maps"
    files = {
        f"{id}.tmx": _house(maps, id).encode(),
        PROJECT: _project(maps).encode(),
        "heist.tiled-session": _session(id).encode(),
    }
    for path in (maps / "objecttypes.xml", *sorted(maps.glob("templates/*/*.tx"))):
        files[path.relative_to(maps).as_posix()] = read_bytes(path)
    for name in TILESETS:
        text = read_bytes(maps / "tilesets" / name).decode()
        files[f"tilesets/{name}"] = text.replace(ART, "images/").encode()
        for image in re.findall(f'source="{re.escape(ART)}(.*?)"', text):
            files[f"tilesets/images/{image}"] = read_bytes(data_root() / "assets" / "art" / image)
    return files


def _house(maps: Path, id: str) -> str:
    text = read_bytes(maps / "starter" / "starter.tmx").decode()
    title = " ".join(word.capitalize() for word in id.split("_") if word)
    return text.replace('="../', '="').replace('"Starter House"', quoteattr(title))


def _project(maps: Path) -> str:
    """Started from a desktop, Tiled has no `heist` on its path, so its commands use this Python."""
    project = json.loads(read_bytes(maps / PROJECT))
    for command in project["commands"]:
        command["command"] = sys.executable
        command["arguments"] = f"-m game {command['arguments']}"
        command["workingDirectory"] = str(Path(__file__).resolve().parents[2])
    return json.dumps(project, indent=4) + "\n"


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
