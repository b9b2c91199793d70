"""`heist check`, for a pack."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from game.content import catalogue, installed
from game.content.pieces import as_id
from game.core import packs
from game.core.errors import FileFault
from game.packs.archive import opened
from game.packs.checking import PackReport, check
from game.packs.checking.layout import MAP_FOLDERS
from game.packs.checking.manifest import reopened
from game.text.words import counted, listed


def source_of(name: str) -> Path | None:
    """The pack that is meant: by its folder, zip or id, or by a file that is no use by itself."""
    path = Path(name)
    if os.path.isdir(name):  # noqa: PTH112 (it never raises)
        return path if os.path.lexists(path / packs.MANIFEST) else None
    if path.suffix.lower() == ".zip":
        return path
    if not os.path.isfile(name):  # noqa: PTH113
        one = installed.installed().get(name.lower())
        return one.root if one and as_id(name) not in catalogue.target_files() else None
    if path.name == packs.MANIFEST:
        return path.parent
    folder = Path(os.path.realpath(path)).parent
    if not (root := packs.enclosing(folder)):
        return None
    is_part = folder.relative_to(root).as_posix().lower() in MAP_FOLDERS
    return root if is_part or path.suffix.lower() not in catalogue.SUFFIXES else None


def run(source: Path, solved: Callable[[str], str]) -> bool:
    """Whether it has no faults. `solved` tells of one map. Raises `FileFault` if it is no pack."""
    with ExitStack() as stack:
        try:
            pack, faults = stack.enter_context(opened(source)), list[FileFault]()
        except FileFault as fault:
            if not source.is_dir():
                raise
            pack, faults = reopened(source, fault)
        report = check(pack)
        faults += report.faults
        for note in report.notes:
            print(f"{source}: note: {note}", file=sys.stderr)
        for known in faults:
            print(known, file=sys.stderr)
        if not faults:
            with packs.using([pack]):
                faults = _solve_each(pack, report, solved)
    if count := sum(len(fault.faults) for fault in faults):
        where = counted(len({fault.file for fault in faults}), "file")
        print(f"{source}: {counted(count, 'fault')} in {where}.", file=sys.stderr)
        return False
    told = {"adds": report.adds, "changes": report.changes, "takes out": report.takes_out}
    does = " ".join(f"It {verb} {listed(what)}." for verb, what in told.items() if what)
    print(f"{source}: no faults. {does or 'It adds and changes nothing.'}")
    return True


def _solve_each(
    pack: packs.Pack, report: PackReport, solved: Callable[[str], str]
) -> list[FileFault]:
    faults = []
    for file in report.maps.values():
        try:
            print(f"{file}: {solved(str(pack.root / file))}", flush=True)
        except FileFault as fault:
            faults.append(FileFault(file, *fault.faults))
            print(faults[-1], file=sys.stderr)
    return faults
