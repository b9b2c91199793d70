"""The packs in the player's home: which there are, and which are switched on."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from game import TITLE
from game.content.data import converted, read_table
from game.core.errors import FileFault
from game.core.files import home
from game.core.packs import FORMAT, GAME, MANIFEST, Manifest, Pack, in_use
from game.core.reasons import Reason

PACK_ID = re.compile("[a-z][a-z0-9]{0,23}")
"""With no underscore, one pack's prefix can never begin another's."""
OFF = ".off"
"""A pack is switched off while a file of its name with this suffix lies beside it."""
INCOMING = re.compile(r"\.([a-z][a-z0-9]*)\.([0-9]{1,30})\.new")
"""A whole new copy of a pack, with its number. The latest stands for the pack until it is moved."""
LONGEST = {"title": 60, "version": 20, "author": 60, "description": 400}


class InstalledPack(Pack):
    """As against one that a command names."""


class Installed(NamedTuple):
    root: Path
    pack: Pack | FileFault
    on: bool

    @property
    def incoming(self) -> bool:
        return self.root.name.startswith(".")


def folder() -> Path:
    return home() / "packs"


def open_pack(root: Path) -> Pack:
    """Reads only its manifest. Raises `FileFault`."""
    root = Path(os.path.realpath(root))
    return Pack(root, _manifest(root))


def _manifest(root: Path) -> Manifest:
    path = root / MANIFEST
    if not os.path.lexists(path):
        raise FileFault(root, f"this is not a pack: it has no {MANIFEST}.")
    table = {key.lower(): value for key, value in read_table(path).items()}
    if isinstance(stated := table.get("format"), int) and stated > FORMAT:
        newer = f"the pack has format {stated}, from a newer release; "
        raise FileFault(path, f"{newer}this one reads up to format {FORMAT}. Upgrade {TITLE}.")
    if type(table.get("version")) is float:
        # As a number, 1.10 would be 1.1, and so older than 1.9.
        typed = read_table(path, floats_as_typed=True)
        table["version"] = {key.lower(): value for key, value in typed.items()}["version"]
    if type(table.get("version")) is int:
        table["version"] = str(table["version"])
    if isinstance(table.get("id"), str):
        table["id"] = table["id"].strip().lower()
    manifest = converted(table, Manifest, path)
    faults = [
        f"{key} must be one line of at most {most} characters."
        for key, most in LONGEST.items()
        if len(text := getattr(manifest, key)) > most or not text.isprintable()
    ]
    if not PACK_ID.fullmatch(manifest.id):
        faults.append("id must be a letter, then up to 23 more letters or digits, as in harbour2.")
    if faults:
        raise FileFault(path, *faults)
    return manifest


def installed() -> dict[str, Installed]:
    """By the name of each one's folder, which is its id, in the order in which they are laid."""
    within = folder()
    entries = _entries(within)
    roots = {x: x for x in entries if not x.startswith(".") and os.path.isdir(entries[x])}  # noqa: PTH112
    incoming = sorted(filter(None, map(INCOMING.fullmatch, entries)), key=lambda x: int(x[2]))
    roots |= {named[1]: named[0] for named in incoming}
    found, real = {}, Path(os.path.realpath(within))
    for id, name in sorted(roots.items()):
        # Resolving every path would slow the title screen.
        root = Path(os.path.realpath(real / name)) if entries[name].is_symlink() else real / name
        found[id] = Installed(within / name, _opened(root, id), id + OFF not in entries)
    return found


def _entries(within: Path) -> dict[str, os.DirEntry[str]]:
    try:
        return {entry.name: entry for entry in os.scandir(within)}
    except (OSError, ValueError):
        return {}


def _opened(root: Path, id: str) -> Pack | FileFault:
    try:
        pack = InstalledPack(root, _manifest(root))
    except FileFault as fault:
        return fault
    if pack.id != id:
        return FileFault(root, f"its id is {pack.id}, so its folder must have that name.")
    return pack


def switched_on(found: dict[str, Installed] | None = None) -> list[Pack]:
    """Less any whose manifest will not open."""
    every = (installed() if found is None else found).values()
    return [one.pack for one in every if one.on and isinstance(one.pack, Pack)]


def with_named(on: list[Pack], named: list[Pack]) -> list[Pack]:
    """One that is named is laid last, and stands in for any other of the same id."""
    by_id = {pack.id: pack for pack in named}
    return [*(pack for pack in on if pack.id not in by_id), *by_id.values()]


def left_out(found: dict[str, Installed], *, in_window: bool = False) -> str:
    """A notice of those that are switched on and will not open, if there are any."""
    names = [id for id, one in found.items() if one.on and isinstance(one.pack, FileFault)]
    listed = ", ".join(name[:40] for name in names[:3]) + ", …" * (len(names) > 3)
    if not names:
        return ""
    advice = Reason("installing.see_the_screen" if in_window else "installing.see_the_command")
    return Reason("installing.left_out", names=listed, advice=advice)


def lying_about() -> list[Path]:
    """Zips in the packs folder or the maps folder, and packs in the maps folder."""
    maps = _entries(home() / "maps")
    found = [x for x in (*_entries(folder()).values(), *maps.values()) if _is_zip(x)]
    found += [x for x in maps.values() if os.path.isfile(os.path.join(x, MANIFEST))]  # noqa: PTH113, PTH118
    return sorted(Path(entry) for entry in found if not entry.name.startswith("."))


def _is_zip(entry: os.DirEntry[str]) -> bool:
    return entry.name.lower().endswith(".zip") and os.path.isfile(entry)  # noqa: PTH113


def blamed(message: str) -> Pack | None:
    """The installed pack in use whose file a fault's message names."""
    own = (pack for pack in in_use() if isinstance(pack, InstalledPack))
    return next((pack for pack in own if f"{pack.root}{os.sep}" in message), None)


def with_way_out(message: str) -> str:
    """A fault's message, and how to switch off the installed pack at fault, if one is."""
    if not (pack := blamed(message)):
        # A file of the game's own is at fault only because of what is laid over it.
        ours = any(str(GAME.root / name) in message for name in ("assets", "maps"))
        return "\n".join(filter(None, (message, suspects() if ours else "")))
    return f"{message}\n{Reason('installing.way_out', title=pack.manifest.title, id=pack.id)}"


def suspects() -> str:
    """For a failure that names no pack: which installed ones are in use, if any are."""
    ids = [pack.id for pack in in_use() if isinstance(pack, InstalledPack)]
    return Reason("installing.after_crash", ids=", ".join(ids)) if ids else ""
