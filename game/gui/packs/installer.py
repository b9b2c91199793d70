"""The window's packs: those installed, those being checked, and when a change comes into use."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.content import installed, pack_records
from game.content.pack_records import PackRecord
from game.core.packs import Pack
from game.core.reasons import Reason
from game.gui.app import App
from game.gui.packs.child import Child
from game.play import pack_store
from game.play.pack_store import Installation


@dataclass
class Attempt:
    source: Path
    replace: bool = False
    outcome: Installation | None = None
    """None until it has been checked."""


class ListedPack(PackRecord):
    id: str = ""


class PackList(msgspec.Struct):
    """What the window reads of `heist packs --json`."""

    packs: list[ListedPack]


class Installer:
    def __init__(self, app: App) -> None:
        self.app = app
        self.found: dict[str, installed.Installed] = {}
        self.waiting: list[Path] = []
        self.records: dict[str, PackRecord] = {}
        """A pack that has been touched by hand has none until a child has looked it over."""
        self.attempts: dict[Path, Attempt] = {}
        """Those under way, and those refused."""
        self.news: dict[str, Installation] = {}
        """By id, what was said of each pack that this window has installed."""
        self.faulted: dict[str, str] = {}
        """By id, the fault for which a pack is left out until it is next switched."""
        self.latest: Path | str | None = None
        """The file last dropped or the id last installed, until the Packs screen has shown it."""
        self.switching: list[str] = []
        """The ids of those that will be switched on, if they load with the rest."""
        self.kept_off: dict[str, list[str]] = {}
        """By id, why a pack was not switched on."""
        self._switch: Child | None = None
        self._installing: tuple[Attempt, Child] | None = None
        self._listing: Child | None = None
        self._due = False

    @classmethod
    def of(cls, app: App) -> Installer:
        if not isinstance(app.chore, cls):
            app.chore = cls(app)
        return app.chore

    @property
    def checking(self) -> bool:
        return bool(self._installing or self._listing or self._switch)

    def take_up(self) -> None:
        """Only between games."""
        self.found, self._due = pack_store.take_up(without=self.faulted), False

    def look(self) -> None:
        """Reads the folders afresh. Only between games."""
        self.take_up()
        self.waiting = pack_records.waiting(self.found.values())
        records = {id: pack_records.current(one.root) for id, one in self.found.items()}
        self.records = {id: record for id, record in records.items() if record}
        opened = {id for id, one in self.found.items() if isinstance(one.pack, Pack)}
        if opened - self.records.keys() and not self._listing:
            self._listing = Child("packs", "--json")

    def install(self, source: Path, *, replace: bool = False) -> None:
        self.latest = source
        if source not in self.attempts or self.attempts[source].outcome:
            self.attempts[source] = Attempt(source, replace)
        self._start_the_next()

    def switch(self, id: str, *, on: bool) -> None:
        """At once, unless it must first be tried. Raises `FileFault`."""
        if id in self.switching:
            return
        self.faulted.pop(id, None)
        record = self.records.get(id)
        alone = not (self.checking or any(one.on for one in self.found.values()))
        if not on or (alone and record and not record.faults):
            pack_store.switch(id, on=on)
        else:
            self.switching.append(id)
            self._start_the_next()

    def _start_the_next(self) -> None:
        """One at a time, so that each is tried with those before it."""
        if self._installing or self._switch:
            return
        attempt = next((one for one in self.attempts.values() if not one.outcome), None)
        if self.switching:
            self._switch = Child("packs", f"--on={self.switching[0]}")
        elif attempt:
            flags = ["--json", "--later", *["--replace"] * attempt.replace]
            self._installing = attempt, Child("install", *flags, "--", str(attempt.source))

    def poll(self) -> bool:
        """Returns whether the screen has changed."""
        changed = False
        if self._installing and self._installing[1].done:
            (attempt, child), self._installing, changed = self._installing, None, True
            self._finish(attempt, _outcome(child))
            self._start_the_next()
        if self._switch and self._switch.done:
            child, self._switch, changed = self._switch, None, True
            self._finish_switch(self.switching.pop(0), child)
            self._start_the_next()
        if self._listing and self._listing.done:
            output, self._listing, changed = self._listing.output, None, True
            with suppress(ValueError):
                listed = msgspec.json.decode(output, type=PackList).packs
                self.records = {one.id: one for one in listed} | self.records
        if self.app.screen.between_games and (self._due or changed):
            if self._due:
                self.look()
            self.app.screen.build()
            return True
        return changed

    def _finish_switch(self, id: str, child: Child) -> None:
        self._due = True
        if child.output or not (one := self.found.get(id)):
            return
        closing = Reason("installing.not_switched", id=id)
        told = [line for line in child.complaint.splitlines() if line and line != closing]
        self.kept_off[id], self.latest = told or [Reason("installing.unfinished")], id
        if not self._on_show:
            title = one.pack.manifest.title if isinstance(one.pack, Pack) else id
            self.app.notify(Reason("installing.kept_off", title=title))

    @property
    def _on_show(self) -> bool:
        """Whether the Packs screen is up, which says it all."""
        return self.app.screen.between_games and len(self.app.screens) > 1

    def _finish(self, attempt: Attempt, outcome: Installation) -> None:
        attempt.outcome, self.latest = outcome, attempt.source
        at_once = self.app.screen.between_games
        if outcome.ok:
            del self.attempts[attempt.source]
            self.faulted.pop(outcome.id, None)
            self.news[outcome.id], self.latest, self._due = outcome, outcome.id, True
            self.kept_off.clear()
        if self._on_show:
            return
        if outcome.warnings:
            self.app.notify(Reason("pack_updates.ready_but", title=outcome.title))
        elif outcome.ok:
            key = "installing.ready" if at_once else "installing.ready_later"
            self.app.notify(Reason(key, title=outcome.title))
        else:
            self.app.notify(Reason("installing.was_refused", file=attempt.source.name[:60]))


def _outcome(child: Child) -> Installation:
    try:
        return msgspec.json.decode(child.output, type=Installation)
    except ValueError:
        told = child.complaint.strip().splitlines()
        return Installation(False, faults=[Reason("installing.unfinished"), *told])
