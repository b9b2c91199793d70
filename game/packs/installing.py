"""Checks a zip or a folder, and installs all of it or none."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content import installed, pack_records
from game.content.pack_records import PackRecord
from game.core.errors import FileFault
from game.core.names import is_reserved
from game.core.packs import MANIFEST, Manifest, Pack
from game.core.reasons import Reason
from game.packs import archive, clashes, losses, together
from game.packs.checking.layout import spare_files
from game.packs.describing import checked, lines_of
from game.packs.entries import root_of
from game.play import pack_store
from game.play.pack_store import Installation
from game.text.words import counted, listed

NAMED = 4


def install(source: Path, *, replace: bool = False, later: bool = False) -> Installation:
    try:
        spare = _spare(source)
        with archive.unpacked(source, without=spare) as pack:
            outcome = _install(pack, source, replace=replace, later=later)
    except FileFault as fault:
        return Installation(False, faults=lines_of(fault))
    if outcome.ok and spare:
        left_out = Reason("pack_updates.spare", files=counted(len(spare), "file"))
        outcome.lines.insert(len(outcome.lines) - len(outcome.warnings), left_out)
    for texts in (outcome.lines, outcome.faults, outcome.warnings):
        given = (archive.as_given(text, pack.root, source) for text in texts)
        texts[:] = [text.encode(errors="replace").decode() for text in given]
    return outcome


def _spare(source: Path) -> set[str]:
    """What `heist pack` would leave out of a folder, by path within it."""
    top = Path(os.path.realpath(source))
    # An installed copy is about to be replaced, and may be the only one of what nothing uses.
    if not os.path.isdir(top) or top.is_relative_to(os.path.realpath(installed.folder())):  # noqa: PTH112
        return set()
    with suppress(FileFault):  # Copying it meets the same fault, and words it.
        entries = list(archive.walked(top))
        root = top.joinpath(*root_of([tuple(x.name.split("/")) for x in entries], top))
        if not any(entry.fault for entry in entries):
            return {x.relative_to(top).as_posix() for x in spare_files(installed.open_pack(root))}
    return set()


def _install(pack: Pack, source: Path, *, replace: bool, later: bool) -> Installation:
    new, found = pack.manifest, installed.installed()
    if is_reserved(pack.id):
        raise FileFault(pack.root / MANIFEST, Reason("installing.reserved", id=pack.id))
    refusal, old = Installation(False, pack.id, new.title), found.get(pack.id)
    record, notes = checked(pack, thorough=True)
    others = [other for other in installed.switched_on(found) if other.id != pack.id]
    on, lost = not old or old.on, losses.Losses()
    if record.faults:
        refusal.faults = record.faults
    elif on and (clash := clashes.among_installed(pack, others)):
        refusal.faults = ["\n".join(clashes.told(clash))]
    elif old and isinstance(old.pack, Pack):
        lost = losses.between(old.pack, pack)
        refusal.faults = [] if replace else [*_why_ask(old.pack.manifest, new), *lost.refusal()]
        refusal.needs_replace = bool(refusal.faults)
    if refusal.faults:
        return refusal
    before = pack_records.recorded(old.root).sources if old else []
    record.sources = [*before[-20:], pack_records.stamp(source)]
    warnings = lost.warnings()
    pack_store.put(pack, record, later=later)
    lines = [_headline(new, old), *contents(record), *overlaps(pack, others), *notes]
    lines += [] if on else [Reason("installing.still_off", id=pack.id)]
    return Installation(True, pack.id, new.title, [*lines, *warnings], warnings=warnings)


def _why_ask(old: Manifest, new: Manifest) -> Iterator[str]:
    # A pack may be renamed, or pass to another author, but hardly both at once.
    same_author = old.author and old.author.casefold() == new.author.casefold()
    if not same_author and old.title.casefold() != new.title.casefold():
        yield Reason("installing.different", id=new.id, old=named(old), new=named(new))
    elif () < _number(new.version) < _number(old.version):
        yield Reason("installing.older", old=named(old), version=new.version)


def _number(version: str) -> tuple[int, ...]:
    """Empty for one that does not begin with a number."""
    digits = re.match(r"v?([0-9]+(?:\.[0-9]+)*)", version, re.I)
    return (*map(int, digits[1].split(".")), *[0] * 10)[:10] if digits else ()


def named(manifest: Manifest) -> str:
    key = "installing.named_by" if manifest.author else "installing.named"
    return Reason(key, title=manifest.title, version=manifest.version, author=manifest.author)


def _headline(new: Manifest, old: installed.Installed | None) -> str:
    if not old:
        return Reason("installing.installed", new=named(new))
    if isinstance(old.pack, FileFault):
        return Reason("installing.mended", new=named(new))
    return Reason("installing.replaced", new=named(new), old=named(old.pack.manifest))


def contents(record: PackRecord) -> Iterator[str]:
    for key in ("adds", "changes", "takes_out", "where"):
        if parts := getattr(record, key):
            yield Reason(f"installing.{key}", parts=listed(parts))


def overlaps(pack: Pack, others: list[Pack]) -> Iterator[str]:
    for other, names in together.shared_changes(pack, others):
        yield Reason(
            "installing.overlap",
            other=f"{other.manifest.title} ({other.id})",
            names=", ".join(names[:NAMED])
            + f" and {len(names) - NAMED} more" * (len(names) > NAMED),
            winner=max(pack, other, key=lambda one: one.id).manifest.title,
        )
