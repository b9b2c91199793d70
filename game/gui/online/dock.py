"""The plate that is on every screen of an online game: whose move, the clock, and the chat."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence

from pygame import FRect, Rect, Surface

from game.gui import colours, lettering, text_size
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.crew_sheet import Peek
from game.gui.layer import ScreenLayer
from game.gui.online import chat_key
from game.gui.online.status import Status, clock_face
from game.gui.online.visit import Talk
from game.gui.online.words import plain, say
from game.gui.pen import PAGE, Pen
from game.gui.screens.screen import Overlay
from game.saves.format import Line

HEAD, ROW, SHORT_OF_TIME = 26, 19, 10
SLIM = 800
"""Its width over a panel, where it has one line."""
IN_THE_HEADING, IN_THE_CORNER = FRect(800, 24, 314, 84), FRect(28, 654, 388, 54)


def place(screen: ScreenLayer, width: float, height: float) -> FRect | None:
    """Where it hides nothing. A screen may name the place, or have none, with `dock_box`."""
    if hasattr(screen, "dock_box"):
        box: FRect | None = screen.dock_box
        return box
    if isinstance(screen, Overlay) and not isinstance(screen, Peek):
        return FRect((width - SLIM) / 2, 0, SLIM, HEAD)
    box = IN_THE_HEADING if isinstance(screen, Acts) else IN_THE_CORNER
    return box.move((width - PAGE[0]) / 2, (height - PAGE[1]) / 2)


class Dock:
    def __init__(self) -> None:
        self.rect = Rect()
        self.face = Surface((1, 1))
        self._painted_for: object = None

    def hide(self) -> None:
        self.rect, self._painted_for = Rect(), None

    def show(
        self, unit: float, box: FRect, status: Status, seconds: int | None, talk: Sequence[Talk]
    ) -> None:
        key = chat_key.label()
        if self._painted_for == (wanted := (unit, tuple(box), status, seconds, talk[-1:], key)):
            return
        self._painted_for, pen = wanted, Pen.blank(box.width, box.height, unit)
        self.face, self.rect = pen.surface, Pen(pen.surface, unit).rect(box)
        calm = status.colour == colours.CREAM
        edge = colours.OLD_BRASS if calm else status.colour
        pen.plate(colours.INK, edge, pen.whole, 1 if calm else 2, 5)
        slim = box.width == SLIM
        right = pen.width - 8
        right -= pen.text(key, right, HEAD / 2, 12, colours.MUTED, anchor="midright") + 5
        right -= pen.text("Chat", right, HEAD / 2, 14, colours.AMBER, "bold", "midright") + 8
        ends = _paint_status(pen, status, seconds, 380 if slim else right)
        if slim:
            for one in talk[-1:]:
                _paint_cut(pen, one, ends + 16, HEAD / 2, right - ends - 16)
        elif box.height > HEAD:
            _paint_talk(pen, talk)

    def draw(self, surface: Surface) -> None:
        if self.rect:
            surface.blit(self.face, self.rect)


def _paint_status(pen: Pen, status: Status, seconds: int | None, right: float) -> float:
    """Returns where it ends."""
    y, clock = HEAD / 2, "" if seconds is None else clock_face(seconds)
    pen.icon(status.icon, 15, y + 1, 15, status.colour)
    room = right - 28 - (pen.measure(clock, 16, "bold") + 12) * bool(clock)
    x = 28 + pen.text(status.text, 28, y, 16, status.colour, "bold", width=room)
    if seconds is not None:
        ink = colours.RED if seconds <= SHORT_OF_TIME else colours.MOON
        x += 10 + pen.text(clock, x + 10, y, 16, ink, "bold")
    return x


def _paint_cut(pen: Pen, talk: Talk, x: float, y: float, width: float) -> None:
    text = lettering.shortened(talk.line.text, "sans", pen.px(14), pen.px(width))
    pen.text(text, x, y, 14, colours.ON_DARK[talk.line.tone])


def _paint_talk(pen: Pen, talk: Sequence[Talk]) -> None:
    """The newest lines that fit whole, or else as much of the newest as does."""
    width, room, shown = pen.width - 18, pen.height - HEAD - 2, list[Surface]()
    if not talk:
        pen.text(say("no_chat"), 9, HEAD + ROW / 2, 14, colours.MUTED, width=width)
        return
    size = min(14 * text_size.scale(), room * 0.7)

    def lettered(text: str, tone: str) -> Surface:
        return pen.wrapped(text, width, size, colours.ON_DARK[tone])

    def overflows(length: int) -> bool:
        return lettered(plain(newest.text, length), newest.tone).height > room * pen.unit

    newest = talk[-1].line
    fits = bisect_left(range(2, len(newest.text) + 1), True, key=overflows) + 1
    for line in (Line(plain(newest.text, fits), newest.tone), *(x.line for x in talk[-2:-7:-1])):
        words = lettered(line.text, line.tone)
        if (room := room - words.height / pen.unit) < 0:
            break
        shown.insert(0, words)
    pen.column(shown, 9, HEAD - 1)
