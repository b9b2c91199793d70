"""`heist new-map`."""

from __future__ import annotations

import argparse
import os
import re
import shlex
from pathlib import Path
from typing import Any

from game.cli.playing import WrongUsage
from game.core.drafts import create_all, write_faults
from game.core.errors import FileFault
from game.core.names import is_reserved


def add_to(commands: Any) -> None:
    about = "Write a starter house and a Tiled project, ready to edit. Nothing is overwritten."
    parser = commands.add_parser("new-map", help="start a map of your own", description=about)
    parser.add_argument("folder", metavar="FOLDER", help="where; the house is named after it")
    mend = "instead, point the commands of FOLDER's project at this installation"
    parser.add_argument("--mend", action="store_true", help=mend)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from game.content import catalogue
    from game.content.project import PROJECT
    from game.content.starter import starter_files

    folder = Path(os.path.expanduser(args.folder))  # noqa: PTH111 (it never raises)
    if args.mend:
        return _mend(folder)
    name = Path(os.path.abspath(folder)).name  # noqa: PTH100 (a link keeps its own name)
    id = "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
    if not args.folder or not id:
        raise WrongUsage("the house is named after FOLDER, which needs a letter or a digit.")
    require_portable(folder / f"{id}.tmx", name)
    if id in catalogue.shipped_files():
        raise WrongUsage(f"the game already has a target called {id}. Choose another name.")
    _write(folder, starter_files(id))
    house = _quoted(folder / f"{id}.tmx")
    print(
        f"Wrote {house}, a small house that can be robbed as it stands.\n\n"
        f"  Edit it   Open {_quoted(folder / PROJECT)} in Tiled 1.8 or later\n"
        f"  Check it  heist check {house}\n"
        f"  Solve it  heist solve {house}\n"
        f"  Play it   heist burglary {house}\n\n"
        "A map in your maps folder, or any folder below, shows up under Other burglaries and in\n"
        f"the campaign. Your maps folder is {catalogue.own_maps()}"
    )
    return 0


def require_portable(file: Path, *more: str) -> None:
    """Raises `WrongUsage` if a name that is about to be made is one that Windows refuses."""
    made = (path.name for path in (file, *file.parents) if not os.path.isdir(path))  # noqa: PTH112
    if name := next(filter(is_reserved, (*more, *made)), None):
        raise WrongUsage(f"Windows keeps the name {name} for a device. Choose another.")


def _mend(folder: Path) -> int:
    from game.content.project import PROJECT, mended
    from game.saves.disk import write_safely

    file = folder / PROJECT
    write_safely(file, mended(file))
    print(f"Mended {_quoted(file)}. If it is open in Tiled, close the project and open it again.")
    return 0


def _quoted(path: Path) -> str:
    if os.name == "nt":
        return f'"{path}"' if " " in str(path) else str(path)
    return shlex.quote(str(path))


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """All of them or none. Raises `FileFault`."""
    with write_faults(folder):
        if folder.exists() and not folder.is_dir():
            raise FileFault(folder, "this is a file, not a folder. Choose another name.")
        if taken := next((name for name in files if os.path.lexists(folder / name)), None):
            advice = "Choose a new or empty folder, or add --mend to mend its project's commands."
            raise FileFault(folder, f"it already holds {taken}. {advice}")
        paths = {folder / name: data for name, data in files.items()}
        parents = sorted({parent for path in paths for parent in path.parents})
        create_all((parent for parent in parents if not parent.is_dir()), paths)
