"""What the mouse and the keys mean at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from game.core.command import Command
from game.gui import keys
from game.gui.bank import offers
from game.gui.bank.marks import heading
from game.gui.requests import ShowHelp
from game.gui.screens.playing import Pixel
from game.seats.bank import BankMove

if TYPE_CHECKING:
    from game.gui.bank.table import TableScreen


def _move_at(table: TableScreen, at: Pixel) -> BankMove | None:
    """The step that a click here means: through an arrow's door, or towards a room."""
    view, ways = table.match.view, table.marks.ways
    if not ways or not table.on_stage(at) or table.tray.covers(at):
        return None
    here, room = (
        view.robbers[view.seat].room,
        table.stage.floors.room_at(table.stage.camera.to_map(at)),
    )
    room = next(
        (way.object for way in ways if table.marks.way_rect(way.object).collidepoint(at)), room
    )
    wanted = Command("move", view.building.towards(here, room) if room else "")
    return next((move for move in table.match.options if move.command == wanted), None)


def hover(table: TableScreen, at: Pixel) -> None:
    over = next((n for n, one in enumerate(table.buttons) if one.rect.collidepoint(at)), None)
    move = _move_at(table, at) if over is None else table.moves[over]
    if over is not None:
        table.on_crew = False
        table.focus_on(over)
    if move is not table.explained:
        table.explain(move, table.tray.area if over is None else table.buttons[over].rect)


def click(table: TableScreen, at: Pixel) -> None:
    pressed = next(
        (one for one in (*table.buttons, *table.fixed) if one.rect.collidepoint(at)), None
    )
    if pressed:
        table.press(pressed)
    elif move := _move_at(table, at):
        table.choose(move)
    elif table.marks.ways and table.tray.covers(at):
        table.tray.clear()
    elif table.bots_alone and table.panels.rect("bar").collidepoint(at):
        table.play_the_bots()
    else:
        table.hurry()


def key(table: TableScreen, event: pygame.Event) -> None:
    action, number = keys.action(event), keys.digit(event)
    if action == "back":
        table.back()
    elif action == "more":
        table.open_crew_sheet()
    elif action == "help":
        table.app.ask(ShowHelp("full" if table.match.view.evening else "bank"))
    elif action == "choose" and table.bots_alone and event.key != pygame.K_SPACE:
        table.play_the_bots()
    # Space only ever hurries, so that one press too many spends nothing.
    elif not table.moves or event.key == pygame.K_SPACE:
        table.hurry()
    elif number and number <= len(table.buttons):
        _focus_by_key(table, number - 1)
        table.press(table.buttons[table.focus])
    elif action == "choose" and table.on_crew:
        table.open_crew_sheet()
    elif action == "choose" and table.focus >= 0:
        table.press(table.buttons[table.focus])
    elif action in keys.DIRECTIONS and not offers.in_the_tray(table.match):
        if not keys.repeated(event):
            _step(table, keys.DIRECTIONS[action])
    elif action in ("next", "previous", "up", "down", "choose"):
        _step_focus(table, -1 if action in ("previous", "up") else 1)


def _step_focus(table: TableScreen, by: int) -> None:
    """Through the moves and then, in the full game, to the Crew button."""
    crew = len(table.buttons)
    now = crew if table.on_crew else max(0, table.focus) if by < 0 else table.focus
    stop = (now + by) % (crew + bool(table.match.view.evening))
    if stop == crew:
        table.focus_on(-1)
        table.explain(None)
        table.on_crew = True
    else:
        _focus_by_key(table, stop)


def _focus_by_key(table: TableScreen, index: int) -> None:
    table.on_crew = False
    table.focus_on(index)
    table.explain(table.moves[table.focus], table.buttons[table.focus].rect)


def _step(table: TableScreen, direction: tuple[int, int]) -> None:
    view = table.match.view
    walks = [move for move in table.match.options if move.command.verb == "move"]
    here = view.robbers[view.seat].room
    if move := next((m for m in walks if heading(here, m.command.object) == direction), None):
        table.choose(move)
    else:
        table.app.audio.play("refuse")
