"""`heist new-map`."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path

from game.cli.folders import quoted, write_new
from game.cli.playing import WrongUsage, require, require_portable
from game.content import catalogue
from game.content.project import PROJECT, mended
from game.content.scenes import books
from game.content.starter import starter_files
from game.content.vocabulary import BURGLARY
from game.saves.disk import write_safely


def run(args: argparse.Namespace) -> int:
    folder = Path(os.path.expanduser(args.folder))  # noqa: PTH111 (it never raises)
    if args.mend:
        return _mend(folder)
    require_portable(folder)  # First, since Windows gives a device no name of its own.
    name = Path(os.path.abspath(folder)).name  # noqa: PTH100 (a link keeps its own name)
    id = "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
    if not args.folder or not id:
        raise WrongUsage("the house is named after FOLDER, which needs a letter or a digit.")
    require_portable(folder / f"{id}.tmx", name)
    require("kind", args.kind, (BURGLARY, *books.kinds()))
    if id in catalogue.shipped_files() or id in books.shipped():
        raise WrongUsage(f"the game already has a target called {id}. Choose another name.")
    advice = "Choose a new or empty folder, or add --mend to mend its project's commands."
    write_new(folder, starter_files(id, args.kind), advice)
    if args.kind == BURGLARY:
        what, play, also = "house that can be robbed", BURGLARY, " and in\nthe campaign"
    else:
        what, play, also = f"{args.kind} that can be won", "scene", ""
    house = quoted(folder / f"{id}.tmx")
    print(
        f"Wrote {house}, a small {what} as it stands.\n\n"
        f"  Edit it   Open {quoted(folder / PROJECT)} in Tiled 1.8 or later\n"
        f"  Check it  heist check {house}\n"
        f"  Solve it  heist solve {house}\n"
        f"  Play it   heist {play} {house}\n\n"
        f"A map in your maps folder, or any folder below, shows up on the job list{also}. "
        f"Your maps folder is {catalogue.own_maps()}"
    )
    return 0


def _mend(folder: Path) -> int:
    file = folder / PROJECT
    write_safely(file, mended(file))
    print(f"Mended {quoted(file)}. If it is open in Tiled, close the project and open it again.")
    return 0
