"""`heist packs`: lists the installed packs, and switches or removes one."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator

from game.cli.playing import WrongUsage
from game.content import installed, pack_records
from game.content.installed import Installed
from game.content.pack_records import PackRecord
from game.core.errors import FileFault
from game.core.packs import Pack
from game.core.reasons import Reason
from game.core.spelling import advice
from game.packs import clashes, installing
from game.packs.describing import described
from game.play import pack_saves, pack_store


def run(args: argparse.Namespace) -> int:
    as_json, found = args.json or getattr(args, "client", "") == "json", installed.installed()
    change = next((x for x in ("on", "off", "remove") if getattr(args, x) is not None), None)
    saves: list[str] = []
    if change:
        id = _known(getattr(args, change), found)
        if change == "on" and (faults := _against(found[id], found)):
            print(*faults, Reason("installing.not_switched", id=id), sep="\n", file=sys.stderr)
            return 1
        saves = [] if change == "on" else pack_saves.stranded(id, found[id].pack)
        told = _change(change, id, found)
        if saves:
            key = "pack_updates.until_on" if change == "off" else "pack_updates.until_back"
            told += [Reason(key, saves=pack_saves.counted(saves)), *saves]
        if not as_json:
            print(*told, sep="\n")
            return 0
        found = installed.installed()
    records, waiting = (
        {id: described(x) for id, x in found.items()},
        pack_records.waiting(found.values()),
    )
    if as_json:
        rows = [_row(id, one, records[id]) for id, one in found.items()]
        paths = [str(path) for path in waiting]
        listing = {"folder": str(installed.folder()), "packs": rows, "waiting": paths}
        print(json.dumps(listing | ({"saves": saves} if change in ("off", "remove") else {})))
        return 0
    for id, one in found.items():
        print(*_lines(id, one, records[id]), sep="\n    ")
    print(
        Reason("installing.folder" if found else "installing.none", folder=str(installed.folder()))
    )
    for path in waiting:
        print(Reason("installing.waiting_file", file=str(path)))
    return 0


def _known(given: str, found: dict[str, Installed]) -> str:
    for id in (given, given.lower()):
        if id in found:
            return id
    tip = advice(given, found) if found else "None is installed."
    raise WrongUsage(f"there is no installed pack {given!r}. {tip}")


def _others(id: str, found: dict[str, Installed]) -> list[Pack]:
    return [pack for pack in installed.switched_on(found) if pack.id != id]


def _against(one: Installed, found: dict[str, Installed]) -> list[str]:
    """Why it cannot be switched on."""
    if (faults := described(one).faults) or isinstance(one.pack, FileFault):
        return faults
    clash = clashes.among_installed(one.pack, _others(one.pack.id, found))
    return clashes.told(clash) if clash else []


def _change(change: str, id: str, found: dict[str, Installed]) -> list[str]:
    pack = found[id].pack
    if change == "remove":
        pack_store.remove(id)
    else:
        pack_store.switch(id, on=change == "on")
    title = id if isinstance(pack, FileFault) else pack.manifest.title
    told: list[str] = [Reason(f"installing.did_{change}", title=title)]
    if change == "on" and not isinstance(pack, FileFault):
        told += installing.overlaps(pack, _others(id, found))
    return told


def _row(id: str, one: Installed, record: PackRecord) -> dict[str, object]:
    manifest = None if isinstance(one.pack, FileFault) else one.pack.manifest
    told = {
        key: getattr(manifest, key, "") for key in ("title", "version", "author", "description")
    }
    held = {
        key: getattr(record, key) for key in ("adds", "changes", "takes_out", "where", "faults")
    }
    return {"id": id, **told, "on": one.on, **held}


def _lines(id: str, one: Installed, record: PackRecord) -> Iterator[str]:
    state = "on" if one.on else "off"
    if isinstance(one.pack, FileFault):
        yield f"{id} ({state}): {Reason('installing.broken')}"
    else:
        yield f"{id} ({state}): {installing.named(one.pack.manifest)}"
        yield from filter(None, [one.pack.manifest.description])
        yield from installing.contents(record)
    yield from record.faults
