"""`heist pack`."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from game.cli.folders import open_folder, quoted
from game.cli.playing import WrongUsage, require_portable
from game.core.drafts import Draft
from game.core.errors import FileFault
from game.core.packs import Pack
from game.packs.checking import check
from game.packs.entries import printable
from game.packs.gathering import Gathered, gather
from game.text.words import counted

MOST_NAMED = 5
TILEDS_OWN = (".tx", ".tiled-session")
"""Templates and sessions, which nobody would miss."""


def run(args: argparse.Namespace) -> int:
    pack = open_folder(args.folder)
    out = _destination(pack, args.out)
    verb = "Replaced" if os.path.lexists(out) else "Wrote"
    with Draft(out) as draft:
        report = check(pack)
        for note in report.notes:
            print(f"{args.folder}: note: {note}", file=sys.stderr)
        if faults := report.faults:
            for fault in faults:
                print(fault, file=sys.stderr)
            raise FileFault(args.folder, "nothing was gathered. Mend those faults first.")
        gathered = gather(pack, out)
        draft.write(gathered.zipped)
    size = f"{counted(len(gathered.kept), 'file')}, {-(-len(gathered.zipped) // 1024):,} KB"
    print(f"{verb} {quoted(out)}: {size}.")
    if left_out := _left_out(gathered):
        print(f"Left out: {left_out}.")
    print(f"To install it, drop it on the game's window, or run: heist install {quoted(out)}")
    return 0


def _destination(pack: Pack, given: str | None) -> Path:
    name = f"{pack.id}.zip"
    if given is None:
        out = pack.root.parent / name
        return Path(name) if os.path.realpath(name) == str(out) else out
    out = Path(os.path.expanduser(given))  # noqa: PTH111 (it never raises)
    if given and os.path.isdir(out):  # noqa: PTH112
        return out / name
    if out.suffix.lower() != ".zip":
        raise WrongUsage(f"OUT must be a folder, or end in .zip, as in {name}.")
    require_portable(out)
    return out


def _left_out(gathered: Gathered) -> str:
    others = [name for name in gathered.unused if not name.endswith(TILEDS_OWN)]
    named = ", ".join(map(printable, others[:MOST_NAMED]))
    named += ", ..." if len(others) > MOST_NAMED else ""
    kinds = (
        (len(gathered.games_own), "file", "that the game has already"),
        (len(gathered.unused) - len(others), "file", "that only Tiled uses"),
        (len(others), "file", f"that nothing uses ({named})"),
    )
    return "; ".join(f"{counted(count, noun)} {why}" for count, noun, why in kinds if count)
