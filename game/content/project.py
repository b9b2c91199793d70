"""The Tiled project that goes with a designer's maps, and its commands."""

from __future__ import annotations

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.content import tiled_types
from game.content.scenes import books
from game.content.tiled_types import TYPES
from game.content.vocabulary import BURGLARY
from game.core.errors import FileFault
from game.core.files import data_root, read_bytes
from game.tiled.documents import parse_json

PROJECT = "heist.tiled-project"
MODULE = "-m game "


def project_files(kind: str = BURGLARY) -> dict[str, bytes]:
    """Raises `FileFault`."""
    if kind != BURGLARY:
        classes = books.classes(kind)
        project = json.loads(tiled_types.project(classes, "scene"))
        return {PROJECT: _run_here(project), TYPES: tiled_types.object_types(classes).encode()}
    shipped = data_root() / "maps"
    return {PROJECT: mended(shipped / PROJECT), TYPES: read_bytes(shipped / TYPES)}


def mended(file: Path) -> bytes:
    """With the game's commands run by this installation, and all else kept. Raises `FileFault`."""
    return _run_here(_read(file))


def _run_here(project: dict[str, Any]) -> bytes:
    # Started from a desktop, Tiled has no `heist` on its path.
    for command in _ours(project):
        command["command"] = sys.executable
        command["arguments"] = MODULE + command["arguments"].removeprefix(MODULE)
        command["workingDirectory"] = str(Path(__file__).resolve().parents[2])
    return (json.dumps(project, indent=4) + "\n").encode()


def is_stale(file: Path) -> bool:
    """Whether its commands name an installation that is gone. Raises `FileFault`."""
    return any(
        not shutil.which(command["command"])
        or not Path(str(command.get("workingDirectory"))).joinpath("game").is_dir()
        for command in _ours(_read(file))
        if command["arguments"].startswith(MODULE)
    )


def _read(file: Path) -> dict[str, Any]:
    project = parse_json(read_bytes(file), file, "project")
    if not isinstance(project, dict) or not isinstance(project.get("commands", []), list):
        raise FileFault(file, "not a Tiled project.")
    return project


def _ours(project: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for command in project.get("commands", ()):
        match command:
            case {"command": str(program), "arguments": str(words)}:
                if program == "heist" or words.startswith(MODULE):
                    yield command
