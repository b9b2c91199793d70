"""The load screen: campaigns, single jobs and recordings, to open or to delete."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.core.files import cause
from game.gui import colours, keys
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.requests import Load, Watch
from game.gui.screens.dialog import Dialog
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button, custom, focus_ring, tab_row
from game.saves import shelf
from game.saves.format import heading_at

WIDTH, HEIGHT, TOP, PITCH, PER_PAGE = 700, 640, 134, 60, 7
CAMPAIGNS, JOBS, RECORDINGS = TABS = ("Campaigns", "Jobs", "Recordings")
ICONS = {
    "burglary": "home_search",
    "scene": "drama_masks",
    "bank": "bank",
    "recording": "play",
    "targets": "map_marker",
}


class Listing(NamedTuple):
    title: str
    note: str
    file: Path
    mode: str = ""
    """Empty if the file will not open."""
    thief: str = ""


def describe(file: Path) -> Listing:
    heading = heading_at(file)
    try:
        played = time.strftime("%d %b %Y, %H:%M", time.localtime(file.stat().st_mtime))
    except (OSError, OverflowError, ValueError):
        heading = None
    if heading is None:
        return Listing(file.name, "This one will not open", file)
    thief = heading.beginning.thief if heading.beginning else ""
    return Listing(
        heading.summary, f"{_kind(file)} · last played {played}", file, heading.mode, thief
    )


def _kind(file: Path) -> str:
    if number := shelf.slot_number(file):
        return f"Slot {number}"
    if shelf.identity_in(file, shelf.FURTHEST):
        return "Kept when you went back"
    if shelf.identity_in(file, shelf.JOB):
        return "Recorded"
    if shelf.is_autosave(file):
        return "Autosave"
    return "Saved" if shelf.identity_in(file, "save", "crash") else file.stem


def _tab_of(save: Listing) -> str:
    by_name = shelf.slot_number(save.file) or shelf.identity_in(save.file, shelf.CAMPAIGN)
    return CAMPAIGNS if save.mode == "campaign" or (by_name and not save.mode) else JOBS


class Saves(Overlay):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        saves = [describe(file) for file in shelf.newest_first()]
        self.listed = {tab: [one for one in saves if _tab_of(one) == tab] for tab in TABS}
        self.listed[RECORDINGS] = [*map(describe, shelf.newest_first(within=shelf.recordings()))]
        self.tab, self.page = _tab_of(saves[0]) if saves else RECORDINGS, 0

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.listed[self.tab]) // PER_PAGE))

    @property
    def shown(self) -> list[Listing]:
        return self.listed[self.tab][self.page * PER_PAGE :][:PER_PAGE]

    def paint(self, pen: Pen) -> list[Button]:
        panel, buttons = self.panel(pen, "Load a game", WIDTH, HEIGHT), []
        self.page = min(self.page, self.pages - 1)
        for row, save in enumerate(self.shown):
            buttons += self._row(panel.at(32, TOP + row * PITCH), save)
        if not self.shown:
            nothing = f"No {self.tab.lower()} yet."
            panel.text(nothing, WIDTH / 2, HEIGHT / 2, 19, colours.MUTED, anchor="center")
        labels = {tab: f"{tab} ({len(self.listed[tab])})" for tab in TABS}
        buttons += tab_row(panel, WIDTH, labels, self.tab, self._show)
        panel.fill(colours.OLD_BRASS, (32, 123, WIDTH - 64, 1))
        return [*buttons, *self._foot(panel.at(0, HEIGHT - 72))]

    def _row(self, pen: Pen, save: Listing) -> list[Button]:
        def paint(face: Pen, focused: bool) -> None:
            face.fill(colours.mix(colours.RAISED, colours.AMBER, 0.12 * focused), face.whole, 5)
            face.frame(colours.OLD_BRASS, face.whole, 1, 5)
            if save.thief:
                face.portrait(save.thief, (6, 5, 44, 44))
            else:
                face.icon(ICONS.get(save.mode, "alert"), 28, 27, 26, colours.AMBER)
            face.text(save.title, 62, 17, 18, face="bold", width=face.width - 74)
            face.text(save.note, 62, 38, 14, colours.MUTED, width=face.width - 74)
            if focused:
                focus_ring(face)

        open_ = Watch if self.tab == RECORDINGS else Load
        wide, high = WIDTH - 64 - PITCH, PITCH - 6
        delete = button(pen, "", (wide + 6, 0, high, high), partial(self._ask, save), icon="delete")
        delete.label = f"Delete {save.file.name}"
        opens = self.app.asking(open_(save.file))
        return [custom(pen, save.title, (0, 0, wide, high), opens, paint), delete]

    def _foot(self, pen: Pen) -> list[Button]:
        buttons = [button(pen, "Back", (32, 0, 150, 44), self.back)]
        if self.pages > 1:
            at = f"{self.page + 1} of {self.pages}"
            pen.text(at, WIDTH - 192, 21, 16, colours.MUTED, anchor="center")
            for label, x, by in (("Newer", WIDTH - 352, -1), ("Older", WIDTH - 142, 1)):
                turn = partial(self.turn, by)
                style: Style = "plain" if 0 <= self.page + by < self.pages else "grey"
                buttons.append(button(pen, label, (x, 0, 110, 44), turn, style, repeats=True))
        return buttons

    def _show(self, tab: str) -> None:
        self.tab, self.page, self.focus = tab, 0, 0
        self.build()

    def turn(self, by: int) -> bool:
        self.page = max(0, self.page + by)
        self.build_keeping_focus()
        return self.pages > 1

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.turn(-1 if event.y > 0 else 1)
        elif keys.action(event) in ("older", "newer"):
            # These are Page Up and Page Down, named for the story, which is oldest at the top.
            self.turn(-1 if keys.action(event) == "older" else 1)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_DELETE:
            for save in self.shown[self.focus // 2 :][:1]:
                self._ask(save)
        else:
            super().handle(event)

    def _ask(self, save: Listing) -> None:
        text = f"{save.title}\n{save.note}\nIt cannot be brought back."
        answers = {"Keep it": None, "Delete it": partial(self._delete, save)}
        self.app.push(Dialog(self.app, "Delete this for good?", text, answers))

    def _delete(self, save: Listing) -> None:
        try:
            shelf.discard(save.file)
        except OSError as error:
            self.app.notify(f"{save.file.name} cannot be deleted: {cause(error)}.")
            return
        self.listed[self.tab].remove(save)
        self.app.rebuild()
