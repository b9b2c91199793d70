"""Panels around a stage, each painted when it changes and copied each frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect, Rect, Surface

from game.gui import colours
from game.gui.pen import Box, Pen
from game.gui.pictures import quick_to_copy
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.story import story_panel
from game.gui.widgets.tip import Zone
from game.saves.format import Line

STORY_OPEN = 400


class Panels:
    """Every mode has the story and the command line, and says where they go."""

    def __init__(self, story: Callable[[], Sequence[Line]], line: CommandLine) -> None:
        self.story, self.line = story, line
        self.story_open = False
        self.story_held = False
        """The player opened it, rather than a long reply."""
        self.story_back = 0
        self.story_fresh = 0
        self._painted: dict[str, tuple[Surface, Rect]] = {}
        self._painted_from: dict[str, tuple[object, ...]] = {}

    def place(self, pen: Pen, story: Box, line: Box) -> None:
        self.pen, self._story_box, self._line_box = pen, FRect(story), FRect(line)
        self._painted_from.clear()
        self.paint_story()
        self.paint_line()

    def sheet(self, name: str, box: Box) -> Pen:
        rect = self.pen.rect(box)
        self._painted[name] = quick_to_copy(rect.size), rect
        return Pen(self._painted[name][0], self.pen.unit)

    def outdated(self, name: str, *sources: object) -> bool:
        """Whether a panel that shows only these must be painted, which the caller then does."""
        before, self._painted_from[name] = self._painted_from.get(name), sources
        return sources != before

    def rect(self, name: str) -> Rect:
        return self._painted[name][1]

    def shut_story_height(self) -> float:
        return self._story_box.height

    def paint_story(self) -> None:
        height = STORY_OPEN if self.story_open else self.shut_story_height()
        box = self._story_box.move_to(height=height, bottom=self._story_box.bottom)
        fresh = 0 if self.story_open else self.story_fresh
        story_panel(self.sheet("story", box), self.story(), self.story_back, fresh)

    def paint_line(self) -> None:
        sheet = self.sheet("line", self._line_box)
        sheet.leather(sheet.whole)
        sheet.fill(colours.SLATE, (0, 0, sheet.width, 1))
        self.line.paint(sheet, (8, 5, sheet.width - 16, sheet.height - 10))

    def set_typing(self, active: bool, text: str = "") -> None:
        self.line.active, self.line.text = active, text
        self.paint_line()

    def scrolls(self, action: str) -> int:
        """How many lines back an action moves the story. Once it is open, up and down do."""
        reading = self.story_open and self.story_held and not self.line.active
        if reading and action in ("up", "down"):
            return 1 if action == "up" else -1
        return {"older": 3, "newer": -3}.get(action, 0)

    def scroll_story(self, lines: int) -> None:
        """Scrolling back opens it, and scrolling past its end shuts it."""
        back = self.story_back + (lines if self.story_open else min(0, lines))
        self.story_open = self.story_held = back >= 0
        self.story_back = max(0, min(back, len(self.story()) - 1))
        self.paint_story()

    def shut_story(self) -> None:
        self.story_open, self.story_held, self.story_back = False, False, 0
        self.paint_story()

    def draw(self, surface: Surface) -> None:
        surface.fblits(list(self._painted.values()))

    def draw_story(self, surface: Surface) -> None:
        """Again, over the panels that it hides when it is open."""
        surface.blit(*self._painted["story"])


class PointedPanels(Panels):
    """Those around a stage with hot-spots, whose own parts can be pointed at too."""

    viewport: Rect

    def __init__(self, story: Sequence[Line], line: CommandLine) -> None:
        super().__init__(lambda: story[: self.told] if self.told else story, line)
        self.told = 0
        """While a move is acted out, how many of the story's lines came before it."""

    def zones(self) -> list[Zone]:
        raise NotImplementedError

    def slots(self) -> dict[str, Rect]:
        raise NotImplementedError


def hint_note(pen: Pen, width: float, bottom: float, hint: str, room: float = 150) -> float:
    """A paper note that ends above `bottom`, and may grow to fill `room`. Returns its top."""
    if not hint:
        return bottom
    words = pen.wrapped(hint, width - 42, 15, colours.PEN, room=room - 30)
    top = bottom - words.get_height() / pen.unit - 30
    pen.paper((0, top, width, bottom - top - 14))
    pen.icon("lightbulb_on", 18, top + 19, 18, colours.RED_INK)
    pen.place(words, 34, top + 8, "topleft")
    return top
