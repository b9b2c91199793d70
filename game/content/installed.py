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
from game.core.packs import FORMAT, MANIFEST, Manifest, Pack

PACK_ID = re.compile("[a-z][a-z0-9]{0,23}")
"""With no underscore, one pack's prefix can never begin another's."""
OFF = ".off"
"""A pack is switched off while a file of its name with this suffix lies beside it."""
LONGEST = {"title": 60, "version": 20, "author": 60, "description": 400}


class Installed(NamedTuple):
    root: Path
    pack: Pack | FileFault
    on: bool


def folder() -> Path:
    return home() / "packs"


def open_pack(root: Path) -> Pack:
    """Reads only its manifest. Raises `FileFault`."""
    root = Path(os.path.realpath(root))
    path = root / MANIFEST
    if not os.path.lexists(path):
        raise FileFault(root, f"this is not a pack: it has no {MANIFEST}.")
    table = {key.lower(): value for key, value in read_table(path).items()}
    if isinstance(stated := table.get("format"), int) and stated > FORMAT:
        newer = f"the pack has format {stated}, from a newer release; "
        raise FileFault(path, f"{newer}this one reads up to format {FORMAT}. Upgrade {TITLE}.")
    if type(table.get("version")) in (int, float):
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
    return Pack(root, manifest)


def installed() -> dict[str, Installed]:
    """By the name of each one's folder, which is its id, in the order in which they are laid."""
    try:
        entries = {entry.name: entry for entry in os.scandir(folder())}
    except OSError:
        return {}
    names = sorted(n for n, entry in entries.items() if entry.is_dir() and not n.startswith("."))
    return {
        name: Installed(folder() / name, _opened(folder() / name), name + OFF not in entries)
        for name in names
    }


def _opened(root: Path) -> Pack | FileFault:
    try:
        pack = open_pack(root)
    except FileFault as fault:
        return fault
    if pack.id != root.name:
        return FileFault(root, f"its id is {pack.id}, so its folder must have that name.")
    return pack


def switched_on() -> list[Pack]:
    """Less any whose manifest will not open."""
    return [one.pack for one in installed().values() if one.on and isinstance(one.pack, Pack)]
