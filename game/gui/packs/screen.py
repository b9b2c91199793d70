"""The Packs screen: a list on the left, and on the right a card about the one that is chosen."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content import installed
from game.core.errors import FileFault
from game.core.reasons import Reason
from game.gui import colours, keys
from game.gui.app import App
from game.gui.online import clipboard
from game.gui.packs.card import PassageCard
from game.gui.packs.installer import Installer
from game.gui.packs.rows import PackRow, art_of, guide, rows
from game.gui.packs.saves import SaveSearch
from game.gui.pen import Pen
from game.gui.screens.dialog import Answer, Dialog
from game.gui.screens.screen import Overlay
from game.gui.widgets.button import Button, Style, button, custom, focus_ring
from game.play import pack_store

WIDTH, HEIGHT, TOP, FOOT = 1040, 650, 78, 578
LIST, PITCH, PER_PAGE, SWITCH = 430, 61, 8, 78
CARD_X, CARD = 486, (522, 482)
ICONS = {
    "on": ("package_variant", colours.AMBER),
    "off": ("package_variant_closed", colours.MUTED),
    "faulty": ("alert", colours.RED),
    "checking": ("magnify", colours.MOON),
    "refused": ("alert", colours.RED),
    "waiting": ("folder_zip", colours.MOON),
}


class PacksScreen(Overlay):
    between_games = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.installer, self.card = Installer.of(app), PassageCard(*CARD)
        self.installer.look()
        self.rows = rows(self.installer)
        self.chosen: Path | str | None = self.rows[0].key if self.rows else None
        """A row's key, or None for the card on getting and making packs."""
        self.page, self.time = 0, 0.0
        self.search: SaveSearch | None = None
        """Until it ends, the screen takes nothing but Esc, which calls the change off."""
        self._card_rect = self._bar = Rect()
        self._pointer = pygame.mouse.get_pos()

    @property
    def busy(self) -> bool:
        return bool(self.search)

    @property
    def pages(self) -> int:
        return max(1, -(-len(self.rows) // PER_PAGE))

    @property
    def row(self) -> PackRow | None:
        return next((row for row in self.rows if row.key == self.chosen), None)

    def build(self) -> None:
        """The focus stays on its button, though a check that ends may add or move rows."""
        self.rows, listed = rows(self.installer), self.rows
        label = self.buttons[self.focus].label if self.buttons else ""
        place = self.buttons[self.focus].rect if self.buttons and listed == self.rows else None
        latest, self.installer.latest = self.installer.latest, None
        if arrived := [number for number, row in enumerate(self.rows) if row.key == latest]:
            self.chosen, self.page, self.card.first = latest, arrived[0] // PER_PAGE, 0
            label, place = self.rows[arrived[0]].title, None
        super().build()
        same = [n for n, one in enumerate(self.buttons) if one.label == label]
        self.focus = min(same, key=lambda n: self.buttons[n].rect != place, default=self.focus)

    def paint(self, pen: Pen) -> list[Button]:
        panel, buttons, row = self.panel(pen, "Packs", WIDTH, HEIGHT), [], self.row
        self.page = max(0, min(self.page, self.pages - 1))
        for number, one in enumerate(self.rows[self.page * PER_PAGE :][:PER_PAGE]):
            buttons += self._row(panel.at(32, TOP + number * PITCH), one)
        self._invite(panel.at(32, TOP))
        card = panel.at(CARD_X, TOP)
        if row:
            self.card.paint(card, row.title, row.note, row.passages, art_of(self.installer, row))
        else:
            self.card.paint(
                card,
                "Getting and making packs",
                "Pictures, maps and words; never programs",
                guide(),
            )
        self._card_rect, self._bar = card.rect((0, 0, *CARD)), card.rect((26, 78, CARD[0] - 52, 5))
        self.animated = bool(
            row and row.state == "checking" and not self.app.settings.reduced_motion
        )
        return [*buttons, *self._foot(panel.at(32, FOOT)), *self._actions(panel.at(CARD_X, FOOT))]

    def _invite(self, pen: Pen) -> None:
        """In the room that the rows leave."""
        top = len(self.rows[self.page * PER_PAGE :]) * PITCH
        if (height := CARD[1] - top) < 110:
            return
        pen.frame(colours.SLATE, (0, top, LIST, height), 1, 5)
        x, y = LIST / 2, top + height / 2
        pen.icon("tray_arrow_down", x, y - 20, 40, colours.BRASS)
        drop = Reason("installing.drop_here")
        pen.text(drop, x, y + 22, 17, colours.MUTED, anchor="center", width=LIST - 24)
        if not self.rows:
            pen.text("No packs yet", x, y - 72, 22, face="heading", anchor="center")

    def _row(self, pen: Pen, row: PackRow) -> list[Button]:
        def paint(face: Pen, focused: bool) -> None:
            ground, edge = colours.RAISED, colours.AMBER if chosen else colours.OLD_BRASS
            face.plate(colours.mix(ground, colours.AMBER, 0.12 * focused), edge, face.whole, 1, 5)
            icon, tint = ICONS[row.state]
            face.icon(icon, 28, 27, 26, tint)
            room = face.width - (82 if chosen else 64)
            face.text(row.title, 54, 17, 18, face="bold", width=room)
            face.text(row.note, 54, 38, 14, colours.MUTED, width=room)
            if chosen:
                face.icon("chevron_right", face.width - 16, 27, 24, colours.AMBER)
            if focused:
                focus_ring(face)

        chosen, high = row.key == self.chosen, PITCH - 6
        one = self.installer.found.get(row.key) if isinstance(row.key, str) else None
        wide = LIST - (SWITCH + 6 if one else 0)
        made = [custom(pen, row.title, (0, 0, wide, high), partial(self._choose, row.key), paint)]
        if one and isinstance(row.key, str):
            on = one.on
            act, box = partial(self._toggle, row.key), (wide + 6, 0, SWITCH, high)
            made.append(button(pen, "On" if on else "Off", box, act, "chosen" if on else "plain"))
            made[-1].label = f"Switch {row.key}"
        return made

    def _foot(self, pen: Pen) -> list[Button]:
        buttons = [button(pen, "Back", (0, 0, 100, 44), self.back)]
        if self.rows:
            how = partial(self._choose, None)
            buttons.append(button(pen, "Get or make one", (106, 0, 156, 44), how, size=16))
        if self.pages > 1:
            at = f"{self.page + 1} of {self.pages}"
            pen.text(at, LIST - 79, 21, 16, colours.MUTED, anchor="center", width=64)
            for label, icon, x, by in (
                ("Previous page", "chevron_left", LIST - 158, -1),
                ("Next page", "chevron_right", LIST - 44, 1),
            ):
                able = 0 <= self.page + by < self.pages
                buttons.append(_stepper(pen, label, icon, x, partial(self.turn, by), able))
        return buttons

    def _actions(self, pen: Pen) -> list[Button]:
        buttons, card = [], self.card
        if self.search:
            pen.text(Reason("installing.reading_saves"), 0, 21, 16, colours.MUTED)
            return []
        for number, (label, act) in enumerate(self._choices().items()):
            style: Style = "primary" if label == "Install" else "plain"
            buttons.append(button(pen, label, (number * 206, 0, 200, 44), act, style, size=16))
        if card.last_first:
            for label, icon, x, by, able in (
                ("Scroll up", "chevron_up", CARD[0] - 94, -1, card.first > 0),
                ("Scroll down", "chevron_down", CARD[0] - 44, 1, card.first < card.last_first),
            ):
                buttons.append(_stepper(pen, label, icon, x, partial(self._leaf, by), able))
        return buttons

    def _choices(self) -> dict[str, Callable[[], object]]:
        if not (row := self.row):
            return {"Copy the folder's path": self._copy_path}
        if row.key in self.installer.switching:
            return {}
        if isinstance(row.key, str):
            return {"Remove": partial(self._search, row.key, "until_back", self._ask_to_remove)}
        install, attempt = partial(self._install, row.key), self.installer.attempts.get(row.key)
        if not attempt:
            return {"Install": install}
        if not attempt.outcome:
            return {}
        dismiss = partial(self._dismiss, row.key)
        if attempt.outcome.needs_replace:
            return {"Keep the one I have": dismiss, "Replace it": partial(install, replace=True)}
        return {"Try again": install, "Dismiss": dismiss}

    def _choose(self, key: Path | str | None) -> None:
        self.card.first = 0
        self.change(chosen=key)

    def _install(self, source: Path, *, replace: bool = False) -> None:
        self.installer.install(source, replace=replace)
        self.build()

    def _dismiss(self, source: Path) -> None:
        del self.installer.attempts[source]
        self._choose(next((row.key for row in rows(self.installer)), None))

    def _copy_path(self) -> None:
        copied = clipboard.copy(str(installed.folder().absolute()))
        self.app.notify("Copied." if copied else "The clipboard would not take it.")

    def _switch(self, id: str, *, on: bool) -> None:
        self._apply(partial(self.installer.switch, id, on=on), id)

    def _toggle(self, id: str) -> None:
        if self.installer.found[id].on:
            self._search(id, "until_on", self._ask_to_switch_off)
        else:
            self._switch(id, on=True)

    def _search(self, id: str, until: str, then: Callable[[str, str], None]) -> None:
        pack = self.installer.found[id].pack
        search = SaveSearch(id, pack, f"pack_updates.{until}", partial(then, id))
        if search.done:
            search.finish()
        else:
            self.change(search=search)

    def _ask_to_switch_off(self, id: str, saves: str) -> None:
        if not saves:
            self._switch(id, on=False)
            return
        answers = {"Keep it on": None, "Switch it off": partial(self._switch, id, on=False)}
        self._ask("Switch this pack off?", "installing.ask_off", id, saves, answers)

    def _ask_to_remove(self, id: str, saves: str) -> None:
        remove = partial(self._apply, partial(pack_store.remove, id), None)
        answers = {"Keep it": None, "Remove it": remove}
        self._ask("Remove this pack?", "installing.ask_remove", id, saves, answers)

    def _ask(
        self, question: str, key: str, id: str, saves: str, answers: Mapping[str, Answer]
    ) -> None:
        title = next((row.title for row in self.rows if row.key == id), id)
        text = f"{Reason(key, title=title)}\n\n{saves}".strip()
        self.app.push(Dialog(self.app, question, text, answers))

    def _apply(self, change: Callable[[], None], choose: str | None) -> None:
        self.installer.kept_off.clear()
        try:
            change()
        except FileFault as fault:
            self.app.notify(str(fault))
        self.installer.news.pop(str(choose or self.chosen), None)
        self.installer.take_up()
        up_to_this_page = rows(self.installer)[: self.page * PER_PAGE + 1]
        self._choose(choose or (up_to_this_page[-1].key if up_to_this_page else None))

    def turn(self, by: int) -> bool:
        self.change(page=self.page + by)
        return self.pages > 1

    def _leaf(self, by: int) -> None:
        self._scroll(by * max(1, self.card.shown - 1))

    def _scroll(self, by: int) -> None:
        self.card.first += by
        self.build()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._pointer = event.pos
        if self.search:
            if keys.action(event) == "back":
                self.change(search=None)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            over_card = self._card_rect.collidepoint(self._pointer) or self.pages == 1
            (self._scroll if over_card else self.turn)(-1 if event.y > 0 else 1)
        elif keys.action(event) in ("older", "newer"):
            # These are Page Up and Page Down, named for the story, which is oldest at the top.
            step = self._leaf if self.card.last_first else self.turn
            step(-1 if keys.action(event) == "older" else 1)
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        self.time += seconds
        if (search := self.search) and search.done:
            self.change(search=None)
            search.finish()
            if self.app.screen is not self:
                self.app.gate.appeared()

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        if self.animated:
            bar, share = self._bar, abs(self.time * 0.7 % 2 - 1)
            mark = bar.move_to(width=bar.width // 5).move(share * bar.width * 0.8, 0)
            pygame.draw.rect(surface, colours.RED_INK, mark, border_radius=2)


def _stepper(
    pen: Pen, label: str, icon: str, x: float, act: Callable[[], object], able: bool
) -> Button:
    made = button(
        pen, "", (x, 0, 44, 44), act, "plain" if able else "grey", icon=icon, repeats=True
    )
    made.label = label
    return made
