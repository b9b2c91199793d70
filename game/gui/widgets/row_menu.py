"""A menu beside a thing: numbered rows that scroll, and more about the one in focus."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import Rect, Surface

from game.gui import colours, keys
from game.gui.pen import Pen
from game.gui.widgets.placement import Weighted, place

WIDTH, TITLE, HEAD, ROW, PAD = 404, 30, 48, 26, 12


class RowMenu:
    """One that is not `live` is only a card that shows what a click would do."""

    width: float = WIDTH

    def __init__(
        self,
        title: str,
        note: str,
        usable: Sequence[bool],
        details: Sequence[Sequence[Surface]],
        unit: float,
        *,
        live: bool,
    ) -> None:
        self.title, self.note, self.unit, self.live = title, note, unit, live
        self._usable, self._details = usable, details
        self._top = 0
        self.focus = next((n for n, can in enumerate(usable) if can), 0)

    def put(
        self, beside: Rect, within: Rect, keep_clear: Weighted, route: Sequence[Rect] = ()
    ) -> None:
        ruler = Pen.blank(1, 1, self.unit)
        deepest = max(sum(s.get_height() for s in detail) for detail in self._details) / self.unit
        spare = within.height / self.unit - HEAD - deepest - 2 * PAD
        self._shown = max(1, min(len(self._usable), int(spare // ROW)))
        # Placed for its tallest, so that rows never shift under the pointer.
        height = HEAD + self._shown * ROW + deepest + PAD + 4
        size, gap = ruler.rect((0, 0, self.width, height)).size, ruler.px(12)
        self.rect = place(size, beside, within.inflate(-gap, -gap), keep_clear, route)
        self._paint()

    @property
    def move(self) -> Any:
        """That of the row in focus, if it has one."""
        raise NotImplementedError

    def _choose(self, index: int) -> None:
        raise NotImplementedError

    def _paint_headings(self, pen: Pen) -> None:
        raise NotImplementedError

    def _paint_row(self, pen: Pen, index: int) -> None:
        raise NotImplementedError

    def row_rect(self, index: int) -> Rect:
        box = (0, HEAD + (index - self._top) * ROW, self.width, ROW)
        return Pen(self._face, self.unit).rect(box).move(self.rect.topleft)

    @property
    def rows_top(self) -> int:
        return self.row_rect(self._top).top

    def covers(self, position: tuple[int, int]) -> bool:
        return self._face.get_rect(topleft=self.rect.topleft).collidepoint(position)

    def handle(self, event: pygame.Event) -> None:
        action, number = keys.action(event), keys.digit(event)
        if event.type == pygame.MOUSEMOTION or keys.clicked(event):
            for index in range(self._top, self._top + self._shown):
                if self.row_rect(index).collidepoint(event.pos):
                    self._focus_on(index, chosen=keys.clicked(event))
        elif event.type == pygame.MOUSEWHEEL:
            self._focus_on(max(0, min(len(self._usable) - 1, self.focus - event.y)))
        elif action in ("up", "previous", "down", "next"):
            self._focus_on(
                (self.focus + (1 if action in ("down", "next") else -1)) % len(self._usable)
            )
        elif action == "choose":
            self._focus_on(self.focus, chosen=True)
        elif number and number <= len(self._usable):
            self._focus_on(number - 1, chosen=True)

    def draw(self, surface: Surface) -> None:
        surface.blit(self._face, self.rect)

    def _focus_on(self, index: int, *, chosen: bool = False) -> None:
        if index != self.focus:
            self.focus = index
            self._paint()
        if chosen and self._usable[index]:
            self._choose(index)

    def _paint(self) -> None:
        self._top = max(min(self._top, self.focus), self.focus - self._shown + 1)
        detail, width = self._details[self.focus], self.width
        foot = HEAD + self._shown * ROW + 4
        height = foot + sum(words.get_height() for words in detail) / self.unit + PAD
        pen = Pen.blank(width, height, self.unit)
        pen.leather((0, 0, width, height))
        pen.fill(colours.PAPER, (0, 0, width, TITLE))
        used = pen.text(self.title, PAD, 15, 18, colours.PEN, "heading", width=width - 100)
        hidden = len(self._usable) - self._shown
        note = f"scroll for {hidden} more" if hidden else self.note
        room = width - used - 3 * PAD
        pen.text(note, width - PAD, 15, 14, colours.PENCIL, anchor="midright", width=room)
        self._paint_headings(pen.at(0, TITLE + 9))
        for index in range(self._top, self._top + self._shown):
            row = pen.at(0, HEAD + (index - self._top) * ROW)
            if index == self.focus and self.live:
                row.plate(colours.RAISED, colours.AMBER, (4, 0, width - 8, ROW - 1), 1, 4)
            if index < 9 and self.live:
                row.text(str(index + 1), 16, ROW / 2 - 1, 13, colours.MUTED, anchor="center")
            self._paint_row(row, index)
        pen.fill(colours.SLATE, (PAD, foot - 1, width - 2 * PAD, 1))
        pen.column(detail, PAD, foot + 4)
        pen.frame(colours.BRASS, (0, 0, width, height))
        self._face = pen.surface.convert()
