"""`heist new-pack`."""

from __future__ import annotations

import argparse
import os
import re
import unicodedata
from contextlib import ExitStack
from pathlib import Path

from game.cli.folders import open_folder, quoted, write_new
from game.cli.playing import WrongUsage, require_portable
from game.content.installed import LONGEST, PACK_ID
from game.content.project import PROJECT
from game.core.drafts import Draft
from game.packs.mending import mendings
from game.packs.starter import HOUSE, pack_files
from game.text.words import counted

ID_RULE = "a letter, then up to 23 more letters or digits, as in harbour2"


def run(args: argparse.Namespace) -> int:
    if not args.folder:
        raise WrongUsage("FOLDER needs a name.")
    if args.mend:
        return _mend(args.folder)
    folder = Path(os.path.expanduser(args.folder))  # noqa: PTH111 (it never raises)
    require_portable(folder)  # First, since Windows gives a device no name of its own.
    name = Path(os.path.abspath(folder)).name  # noqa: PTH100 (a link keeps its own name)
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFC", name)))
    id = _id(words) if args.id is None else args.id
    if not PACK_ID.fullmatch(id):
        if args.id is not None:
            raise WrongUsage(f"--id must be {ID_RULE}.")
        raise WrongUsage(f"the folder's name makes no id. Add --id, with {ID_RULE}.")
    require_portable(folder, id)  # It is installed in a folder of that name.
    title = " ".join(word[0].upper() + word[1:] for word in words or [id])[: LONGEST["title"]]
    advice = "Choose a new or empty folder, or add --mend to ready a pack for Tiled."
    write_new(folder, pack_files(id, title), advice)
    there = quoted(folder)
    print(
        f"Wrote the pack {id} in {there}, with one working example of each thing.\n\n"
        f"  Read      {quoted(folder / 'README.txt')}, which lists them\n"
        f"  Edit it   Open {quoted(folder / 'maps' / PROJECT)} in Tiled 1.8 or later\n"
        f"  Check it  heist check {there}\n"
        f"  Play it   heist --pack {there}\n"
        f"            heist burglary {quoted(folder / HOUSE)}\n"
        f"  Share it  heist pack {there}"
    )
    return 0


def _mend(folder: str) -> int:
    pack = open_folder(folder)
    missing, projects = mendings(pack)
    with ExitStack() as drafts:
        for file, data in projects.items():
            drafts.enter_context(Draft(file)).write(data)
        write_new(pack.root, missing)
    print(f"Put back {counted(len(missing), 'file')} that Tiled needs.")
    for file in projects:
        print(f"Mended {quoted(Path(folder) / file.relative_to(pack.root))}.")
    if projects:
        print("If a project is open in Tiled, close it and open it again.")
    return 0


def _id(words: list[str]) -> str:
    """Without accents. A name in another script gives nothing."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", "".join(words)).lower())
