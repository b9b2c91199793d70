"""What a save notes of the packs in use, and what opening it needs of them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.content import installed
from game.content.data import DATA, Table, looks, read_table, recased
from game.core import packs
from game.core.errors import FileFault
from game.core.packs import STAND_IN
from game.core.reasons import Reason
from game.saves import format
from game.saves.format import PackNote
from game.tiled.model import MapObject

S = TypeVar("S", bound=format.SavedMode)
NEEDED = {
    "gadget": ("burglary.toml", "gadgets"),
    "person": ("outfit/people.toml", ""),
    "place": ("city/city.toml", "places"),
    "house": ("city/city.toml", "targets"),
    "secret": ("city/secrets", ""),
    "preparation": ("campaign/preparations.toml", ""),
}
"""What a save can name without holding it: each kind's file or folder, and its table there."""
NAMED = 5


def stamped(saved: S) -> S:
    return replace(saved, packs=_notes()) if packs.in_use() else saved


@packs.content_cache
def _notes() -> tuple[PackNote, ...]:
    return tuple(
        PackNote(pack.id, pack.manifest.title, pack.manifest.version, dict(_added(pack)))
        for pack in packs.in_use()
    )


def _added(pack: packs.Pack) -> Iterator[tuple[str, str]]:
    for kind, (name, key) in NEEDED.items():
        for table in _tables(pack, *DATA, *name.split("/")):
            entries = table.get(key) if key else table
            ids = entries if isinstance(entries, dict) else ()
            yield from ((id, kind) for id in ids if id.startswith(pack.prefix))


def _tables(pack: packs.Pack, *parts: str) -> Iterator[Table]:
    for path in filter(
        None, pack.files(*parts, suffixes=(".toml",)).values() or [pack.find(*parts)]
    ):
        try:
            yield recased(read_table(path), None, path)
        except FileFault:
            continue  # A game that needs the file says so, and any other can still be saved.


@contextmanager
def opening(saved: S, file: object) -> Iterator[S]:
    """Gives the save as it can be opened now. Raises `FileFault`, naming any pack that it needs."""
    if not saved.packs:
        yield saved
        return
    named, now = _named_in(saved), {note.id: note for note in _notes()}
    needs = []
    for note in saved.packs:
        kept = now[note.id].adds if note.id in now else {}
        if lost := [f"{kind} {id}" for id, kind in note.adds.items() if id in named - kept.keys()]:
            listed = ", ".join(lost[:NAMED]) + ", …" * (len(lost) > NAMED)
            needs.append(Reason("saves.needs", pack=_title(note), lost=listed, state=_state(note)))
    if needs:
        raise FileFault(file, *map(_printable, needs), Reason("saves.opens_again"))
    try:
        yield _with_known_looks(saved)
    except FileFault as fault:
        if not (told := differences(saved)):
            raise
        raise FileFault(file, *fault.faults, told) from fault


def differences(saved: format.SavedMode) -> str:
    """A notice of the packs that it was made with which are now gone or at another version."""
    now = {note.id: note.version for note in _notes()}
    changed = [note for note in saved.packs if now.get(note.id) != note.version]
    told = [Reason("saves.made_with", pack=_title(x), state=_state(x)) for x in changed[:2]]
    more = [Reason("saves.more_packs", count=len(changed) - 2)] if len(changed) > 2 else []
    return _printable(" ".join([*told, *more]))


def _title(note: PackNote) -> str:
    return Reason("saves.pack", title=note.title[:60], id=note.id[:24], version=note.version[:20])


def _state(note: PackNote) -> str:
    if pack := next((pack for pack in packs.in_use() if pack.id == note.id), None):
        same = pack.manifest.version == note.version
        return Reason("saves.edited" if same else "saves.other", version=pack.manifest.version)
    found = installed.installed().get(note.id)
    if found and isinstance(found.pack, FileFault):
        return Reason("saves.broken")
    return Reason("saves.off", id=note.id) if found else Reason("saves.absent")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _named_in(saved: format.SavedMode) -> set[str]:
    """Every word in the part of a save that refers to content outside it."""
    part: object = ()
    match saved:
        case format.SavedRecording():
            return _named_in(saved.start)
        case format.SavedCampaign():
            part = saved.world
        case format.SavedJob():
            part = saved.terms.kit
        case format.SavedList():
            part = saved.orders
    return set(re.findall(r"\w+", msgspec.json.encode(part).decode()))


def _with_known_looks(saved: S) -> S:
    """A save holds its map, but not the figures of the people on it."""
    known = looks()

    def recast(item: MapObject) -> MapObject:
        lost = [
            key
            for key, look in item.properties.items()
            if key.lower().partition("@")[0] == "look" and str(look).lower() not in known
        ]
        return replace(item, properties=item.properties | dict.fromkeys(lost, STAND_IN))

    if isinstance(saved, format.SavedJob | format.SavedScene):
        return replace(saved, map=saved.map.with_objects(recast))
    if isinstance(saved, format.SavedRecording):
        return replace(saved, start=_with_known_looks(saved.start))
    if isinstance(saved, format.SavedCampaign) and saved.job:
        return replace(saved, job=_with_known_looks(saved.job))
    return saved
