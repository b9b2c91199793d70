"""What Tiled needs, and a gathered pack leaves out."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.project import PROJECT, mended, project_files
from game.content.scenes import books
from game.content.starter import session, template_files, tileset_files
from game.content.vocabulary import BURGLARY, MAP
from game.core.errors import FileFault
from game.core.files import read_bytes
from game.core.packs import Pack
from game.packs.sources import Borrowing, played_maps
from game.tiled.bundle import Bundle, real
from game.tiled.reader import read_bundle


def mendings(pack: Pack) -> tuple[dict[str, bytes], dict[Path, bytes]]:
    """The files to add, by their paths in the pack, and each project as it should be.

    Raises `FileFault`.
    """
    library, projects, wanted = Borrowing(), dict[Path, bytes](), dict[Path, bytes]()
    for path in played_maps(pack):
        bundle = Bundle(path, library)
        with suppress(FileFault):  # A map with a fault needs Tiled most of all.
            read_bundle(bundle)
        home = bundle.project
        if (file := home / PROJECT) in projects or not os.path.isfile(file):  # noqa: PTH113
            continue
        if not real(file).is_relative_to(pack.root):
            raise FileFault(file, "this is a link out of the pack. Put the file in its place.")
        project = json.loads(mended(file))
        kind = books.kinds()[0] if _is_for_scenes(project) else BURGLARY
        if not project.get("commands"):
            project["commands"] = json.loads(project_files(kind)[PROJECT])["commands"]
        projects[file] = (json.dumps(project, indent=4) + "\n").encode()
        files = session(real(path).relative_to(home).as_posix())
        if kind == BURGLARY:
            files |= template_files() | tileset_files("props.tsx")
        wanted |= {home / name: data for name, data in files.items()}
    for place, theirs in library.borrowed.items():
        if theirs.suffix == ".tsx":
            files = tileset_files(theirs.name)
            wanted |= {place.parent / x.removeprefix("tilesets/"): y for x, y in files.items()}
        else:
            wanted[place] = read_bytes(theirs)
    missing = (x for x in wanted if not os.path.lexists(x) and real(x).is_relative_to(pack.root))
    return {path.relative_to(pack.root).as_posix(): wanted[path] for path in missing}, projects


def _is_for_scenes(project: dict[str, Any]) -> bool:
    with suppress(TypeError, KeyError):
        members = (x["members"] for x in project["propertyTypes"] if x["name"] == MAP)
        return any(member["name"] == "start" for member in next(members, ()))
    return False
