"""A stage with hot-spots: a move is played and acted out, and a menu shows the next."""

from __future__ import annotations

from typing import Any

from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.core.offers import Move
from game.gui import text_size
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.screens.playing import Playing
from game.gui.stage import clearance
from game.gui.stage.marking import Marking
from game.gui.stage.player_director import PlayerDirector
from game.gui.stage.player_stage import PlayerStage
from game.gui.widgets.button import Button
from game.gui.widgets.panels import PointedPanels
from game.gui.widgets.row_menu import RowMenu
from game.gui.widgets.tip import Zone, draw_tip
from game.seats.seat import AnySeat
from game.text.console import Console, Reply

LINES_THAT_FIT = 4
MOST_ON_THE_MAP = 1.2
"""Labels that grew more than this would hide the house."""
LINGER_SECONDS = 0.4
"""How long the pointer rests on a panel's line before the map goes to show it."""


class HotSpotScreen(Playing):
    """`Pointing` adds the player's input, and `ReplayingScreen` a recorded run."""

    stage: PlayerStage
    director: PlayerDirector
    panels: PointedPanels
    marks: Marking
    console: Console
    seat: AnySeat
    gives_hints = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.actions: dict[str, Button] = {}
        self.hovered_action = ""
        self.focused_action = ""
        """The button that the keys have led to, if they have left the room's things."""
        self.menu: RowMenu | None = None
        self.menu_offered = False
        """The game opened the menu, and the player has not asked for it."""
        self.card: RowMenu | None = None
        self.tip: Zone | None = None
        self._card_for: tuple[str, str, Zone | None] = ("", "", None)
        self._lingered = 0.0
        self._painted_for: tuple[Move[Any] | None, str] = (None, "")
        self._hint = ""
        self._settled = False

    def act(self, action: str) -> None:
        """One of the buttons under the stage, or its key."""
        raise NotImplementedError

    def attempt(self, command: Command) -> None:
        raise NotImplementedError

    def move_to(self, room: str) -> Move[Any] | None:
        """The move that a click on a room makes, if any."""
        raise NotImplementedError

    def point_at(self, subject: str, action: str = "", zone: Zone | None = None) -> None:
        """`zone` is the part of a panel that stands for the subject, if it is not on the map."""
        raise NotImplementedError

    def open_verbs(self, subject: str, beside: Rect | None = None) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        """Lay out the panels for the seat's view."""
        raise NotImplementedError

    def _show_move(self, move: Move[Any] | None, subject: str) -> None:
        raise NotImplementedError

    def _settle(self) -> None:
        """The stage has come to rest."""
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        return self.director.busy or not self._settled or bool(self.stage.effects)

    @property
    def hurriable(self) -> bool:
        return self.director.busy

    def hurry(self) -> None:
        self.director.skip()
        self._tell()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._tell()

    def _tell(self) -> None:
        """The panels keep to how things stood until the stage has shown what happened."""
        if self.panels.told and not self.director.in_suspense:
            self._refresh()

    def build(self) -> None:
        if self.director.in_suspense:
            self.director.skip()
        self.marks.unit = self.director.unit = self.app.unit * min(
            MOST_ON_THE_MAP, text_size.scale()
        )
        self.close_menu()
        self._refresh()
        self.stage.resize(self.panels.viewport)

    def close_menu(self) -> None:
        self.menu, self.card, self.tip, self._card_for = None, None, None, ("", "", None)
        self.menu_offered, self.stage.lean = False, Vector2()

    def _play(self, command: Command) -> None:
        self.hurry()
        self.panels.story_fresh = len(self.seat.story)
        self._answer(self.console.play(command))

    def _answer(self, reply: Reply) -> None:
        seat, changed = self.seat, self.seat.view is not self.stage.view
        self.close_menu()
        self.marks.subject = self.marks.pointed_at = ""
        self.marks.show(None)
        if reply.events:
            self.director.perform(reply.events, seat.update)
        elif changed:
            self.director.skip()
            self.stage.show(seat.update, walk=False)
            self.app.audio.play("rewind")
        else:
            self.panels.story_fresh = min(self.panels.story_fresh, len(seat.story))
            seat.story += reply.lines
            self.app.audio.play("click" if reply.ok else "refuse")
        self.panels.story_open = not reply.events and len(reply.lines) > LINES_THAT_FIT
        self.panels.story_back = 0
        if reply.events or changed:
            self.app.notify(self.console.keep())
        if reply.events:
            self._settled, self.panels.told = False, len(seat.story) - len(reply.lines)
            self.panels.paint_story()
        else:
            self._refresh()

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        if not self.director.busy and not self._settled:
            self._settle()
        shown = self.menu or self.card
        move, subject = shown.move if shown else None, self.marks.subject
        moved = move is not self._painted_for[0]
        if (moved or subject != self._painted_for[1]) and not self.director.in_suspense:
            self._show_move(move, subject)
            # A card follows the pointer, so the map must hold still under it.
            if moved and self.menu and (spoken_of := self._spoken_of()):
                clearance.lean_from(self.stage, self.menu.rect, spoken_of)
        if subject and self._card_for[2] and not self.menu:
            self._lingered += seconds
            if self._lingered > LINGER_SECONDS:
                self.stage.lean_towards(subject)

    def _spoken_of(self) -> list[Rect]:
        """On screen, what the open menu must not hide."""
        return clearance.route_dots(self.stage, self.marks.route)

    def draw_panels(self, surface: Surface, keep_clear: list[Rect]) -> None:
        """And all that floats over them. A tip keeps off the figures and `keep_clear`."""
        self.panels.draw(surface)
        lit = self.focused_action if self.pointer is None else self.hovered_action
        for action, button in self.actions.items():
            button.draw(surface, action == lit)
        self.stage.draw_effects(surface)
        if shown := self.menu or self.card:
            shown.draw(surface)
        elif self.tip and self.tip.tip:
            clear = keep_clear + self.stage.bodies()
            draw_tip(Pen(surface, self.app.unit), self.tip.tip, self.tip.rect, clear)
