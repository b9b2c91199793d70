"""What the Packs screen says of each pack, and of each file that might become one."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from game.content import installed
from game.core import packs
from game.core.errors import FileFault
from game.core.reasons import Reason
from game.gui.packs.card import Passage
from game.gui.packs.installer import Installer

State = Literal["on", "off", "faulty", "checking", "refused", "waiting"]


class PackRow(NamedTuple):
    key: Path | str
    """A file's path, or an installed pack's id."""
    title: str
    note: str
    state: State
    passages: list[Passage]


def art_of(installer: Installer, row: PackRow) -> list[Path]:
    """A few of its pictures, if they are as they were when they were checked."""
    id = str(row.key)
    one, record = installer.found.get(id), installer.records.get(id)
    if not (one and record and record.stamp and isinstance(one.pack, packs.Pack)):
        return []
    folders = ("portraits", "cards")
    found = (one.pack.files("assets", "art", x, suffixes=(".png",)).values() for x in folders)
    return [file for files in found for file in [*files][:3]]


def rows(installer: Installer) -> list[PackRow]:
    """Files first, since they want an answer."""
    files = dict.fromkeys([*installer.attempts, *installer.waiting])
    listed = [_installed(installer, id, one) for id, one in installer.found.items()]
    listed.sort(key=lambda row: row.title.casefold())
    return [*(_file(installer, path) for path in files), *listed]


def guide() -> list[Passage]:
    return [
        Passage(Reason("installing.guide_about"), "quote"),
        Passage("To add one", "heading"),
        Passage(Reason("installing.guide_get")),
        Passage("To make one", "heading"),
        Passage(Reason("installing.guide_make")),
        Passage("The folder", "heading"),
        Passage(Reason("installing.folder", folder=str(installed.folder().absolute()))),
    ]


def _file(installer: Installer, path: Path) -> PackRow:
    attempt, name = installer.attempts.get(path), path.name or str(path)
    if not attempt:
        told = Passage(Reason("installing.offered", folder=str(path.parent)))
        return PackRow(path, name, "Not installed yet", "waiting", [told])
    if not (outcome := attempt.outcome):
        return PackRow(
            path, name, "Checking…", "checking", [Passage(Reason("installing.checking"))]
        )
    if outcome.needs_replace:
        asked = [*map(Passage, outcome.faults), Passage(Reason("installing.ask_replace"))]
        return PackRow(path, name, "Not installed yet", "refused", asked)
    faults = [fault.replace(str(path), name) for fault in outcome.faults]
    passages = [Passage(Reason("installing.nothing")), *_faults(faults)]
    return PackRow(path, name, "Not installed", "refused", passages)


def _installed(installer: Installer, id: str, one: installed.Installed) -> PackRow:
    if isinstance(one.pack, FileFault):
        faults = [f"{Path(str(one.pack.file)).name}: {fault}" for fault in one.pack.faults]
        passages = [Passage(Reason("installing.broken")), *_faults(faults)]
        return PackRow(id, id, "Will not open", "faulty", passages)
    manifest, record = one.pack.manifest, installer.records.get(id)
    faults = (record and record.faults) or installer.faulted.get(id, "").splitlines()
    note = f"Version {manifest.version}" + f" · by {manifest.author}" * bool(manifest.author)
    state: State = "faulty" if faults else "on" if one.on else "off"
    passages = [*_about(installer, one.pack), *_faults(faults)]
    if id in installer.switching:
        note, state, passages = "Checking…", "checking", [Passage(Reason("installing.switching"))]
    elif (why := installer.kept_off.get(id)) and not one.on:
        note, state = "Not switched on", "refused"
        passages = [*_faults(faults)] or [Passage(why[0], "bad"), *map(Passage, why[1:])]
    return PackRow(id, manifest.title.strip() or id, note, state, passages)


def _about(installer: Installer, pack: packs.Pack) -> Iterator[Passage]:
    told = installer.news.get(pack.id)
    news = [line for line in told.lines if line not in told.warnings] if told else []
    yield from (Passage(line, "good") for line in news[:1])
    yield from (Passage(line, "bad") for line in (told.warnings if told else ()))
    if pack.id in installer.faulted:
        yield Passage(Reason("installing.set_aside"), "bad")
    if any(x.id == pack.id and not isinstance(x, installed.InstalledPack) for x in packs.in_use()):
        yield Passage(Reason("installing.stood_in_for"), "bad")
    if pack.manifest.description:
        yield Passage(pack.manifest.description, "quote")
    if not (record := installer.records.get(pack.id)):
        yield from [Passage(Reason("installing.looking"))] * installer.checking
        return
    lists = {"Adds": record.adds, "Changes": record.changes}
    lists |= {"Takes out": record.takes_out, "Find it": record.where}
    for heading, parts in lists.items():
        if parts:
            text = ", ".join(parts)
            yield from (Passage(heading, "heading"), Passage(f"{text[:1].upper()}{text[1:]}."))
    if notes := news[1 + sum(map(bool, lists.values())) :]:
        yield from (Passage("Notes", "heading"), *map(Passage, notes))


def _faults(faults: list[str]) -> Iterator[Passage]:
    if faults:
        yield Passage(f"{len(faults)} faults" if len(faults) > 1 else "The fault", "heading")
        yield from (Passage(line, "bad") for fault in faults for line in fault.splitlines())
