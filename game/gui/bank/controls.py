"""What the mouse and the keys mean at the table."""

from __future__ import annotations

import pygame

from game.core.command import Command
from game.gui import keys
from game.gui.bank import offers
from game.gui.bank.marks import heading
from game.gui.bank.route import route
from game.gui.bank.table import TableScreen
from game.gui.requests import ShowHelp
from game.gui.screens.playing import Pixel
from game.seats.bank import BankMove


class ControlledTable(TableScreen):
    def _route_at(self, at: Pixel) -> list[str]:
        """Through an arrow's door, or to the room under the pointer."""
        ways = self.marks.ways
        if not ways or not self.on_stage(at):
            return []
        arrows = (way.object for way in ways if self.marks.way_rect(way.object).collidepoint(at))
        room = next(arrows, self.stage.floors.room_at(self.stage.camera.to_map(at)))
        return route(self.seat.view, room) if room else []

    def _move_at(self, at: Pixel) -> BankMove | None:
        """The step that a click here means."""
        rooms = self._route_at(at)
        return self.seat.moves.get(Command("move", rooms[0])) if rooms else None

    def on_hover(self, at: Pixel) -> None:
        over = next((n for n, one in enumerate(self.buttons) if one.rect.collidepoint(at)), None)
        move = self._move_at(at) if over is None else self.moves[over]
        if over is not None:
            self.on_fixed = None
            self.focus_on(over)
        if move is not self.explained:
            self.explain(move)
        self.marks.route = self._route_at(at)

    def on_click(self, at: Pixel, button: int) -> None:
        pressed = next(
            (one for one in (*self.buttons, *self.fixed) if one.rect.collidepoint(at)), None
        )
        if pressed:
            self.press(pressed)
        elif button == pygame.BUTTON_RIGHT and self.on_stage(at):
            self.open_call_sheet(self.stage.floors.room_at(self.stage.camera.to_map(at)))
        elif move := self._move_at(at):
            self.choose(move)
        elif self.bots_alone and self.panels.rect("bar").collidepoint(at):
            self.play_the_bots()
        else:
            self.hurry()

    def on_key(self, event: pygame.Event) -> None:
        action, number = keys.action(event), keys.digit(event)
        if action == "back":
            self.back()
        elif action == "more":
            self.open_crew_sheet()
        elif action == "go":
            self.open_call_sheet()
        elif action == "help":
            self.app.ask(ShowHelp("full" if self.seat.view.full else "bank"))
        elif action == "choose" and self.bots_alone and event.key != pygame.K_SPACE:
            self.play_the_bots()
        # Space only ever hurries, so that one press too many spends nothing.
        elif not self.moves or event.key == pygame.K_SPACE:
            self.hurry()
        elif number and number <= self.numbered:
            self._focus_by_key(number - 1)
            self.press(self.buttons[self.focus])
        elif action == "choose" and self.on_fixed:
            self.press(self.on_fixed)
        elif action == "choose" and self.focus >= 0:
            self.press(self.buttons[self.focus])
        elif action in keys.DIRECTIONS and not offers.in_the_tray(self.seat):
            if not keys.repeated(event):
                self._step(keys.DIRECTIONS[action])
        elif action in ("next", "previous", "up", "down", "choose"):
            self._step_focus(-1 if action in ("previous", "up") else 1)

    def _step_focus(self, by: int) -> None:
        """Through the moves, and then the buttons under the crew."""
        stops = [*self.buttons, *self.crew_buttons]
        now = max(0, self.focus) if by < 0 else self.focus
        stop = ((stops.index(self.on_fixed) if self.on_fixed else now) + by) % len(stops)
        if stop >= len(self.buttons):
            self.focus_on(-1)
            self.explain(None)
            self.on_fixed = stops[stop]
        else:
            self._focus_by_key(stop)

    def _focus_by_key(self, index: int) -> None:
        self.on_fixed = None
        self.focus_on(index)
        self.explain(self.moves[self.focus])

    def _step(self, direction: tuple[int, int]) -> None:
        view = self.seat.view
        walks = [move for move in self.seat.options if move.command.verb == "move"]
        here = view.me.room
        if move := next((m for m in walks if heading(here, m.command.object) == direction), None):
            self.choose(move)
        else:
            self.app.audio.play("refuse")
