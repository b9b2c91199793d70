"""Which packs a command uses: those switched on, then any that it names."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from game.content.installed import open_pack, switched_on
from game.core.packs import Pack, enclosing


def chosen(args: argparse.Namespace) -> list[Pack]:
    """One that is named stands in for an installed pack of the same id. Raises `FileFault`."""
    named = {pack.id: pack for pack in map(open_pack, _named(args))}
    return [*(pack for pack in switched_on() if pack.id not in named), *named.values()]


def _named(args: argparse.Namespace) -> list[Path]:
    """By `--pack`, or by naming a map that lies in one."""
    given = [*getattr(args, "packs_before", ()), *getattr(args, "packs", ())]
    maps = (getattr(args, "target", None), *getattr(args, "maps", ()))
    files = (Path(os.path.realpath(x)) for x in maps if x and os.path.isfile(x))  # noqa: PTH113
    around = (enclosing(file.parent) for file in files)
    return [*(Path(os.path.expanduser(x)) for x in given), *filter(None, around)]  # noqa: PTH111
