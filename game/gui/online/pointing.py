"""Pointing at a room: choosing it from a plan, and how it shows on the board."""

from __future__ import annotations

import pygame
from pygame import Surface

from game.gui import colours
from game.gui.app import App
from game.gui.bank.board import Board
from game.gui.bank.room_buttons import ACROSS, DOWN, room_buttons
from game.gui.colours import Colour
from game.gui.online.visit import Visit
from game.gui.online.words import say
from game.gui.pen import Pen
from game.gui.screens.screen import Overlay
from game.gui.stage import effects, tags
from game.gui.stage.camera import Camera
from game.gui.stage.spacing import aside
from game.gui.widgets.button import Button, button
from game.online.requests import PointAt
from game.rules.bank.grid import GRID
from game.seats.bank import BankSeat

WIDTH, HEIGHT = ACROSS * GRID + 56, DOWN * GRID + 176
SECONDS = 5


class PointSheet(Overlay):
    def __init__(self, app: App, visit: Visit, seat: BankSeat) -> None:
        super().__init__(app)
        self.visit, self.seat = visit, seat
        self.focus = list(seat.view.building.rooms).index(seat.view.me.room)

    def paint(self, pen: Pen) -> list[Button]:
        panel = self.panel(pen, "Point at a room", WIDTH, HEIGHT)
        panel.text(say("point_about"), WIDTH / 2, 76, 16, colours.MUTED, anchor="center")
        back = button(panel, "Back", (32, HEIGHT - 64, 130, 40), self.back, icon="chevron_left")
        return [*room_buttons(panel.at(28, 98), self.seat, self._point), back]

    def _point(self, room: str) -> None:
        self.visit.sitting.ask(PointAt(room))
        while isinstance(self.app.screen, Overlay):
            self.app.pop()


def pointed(board: Board, room: str, name: str, colour: Colour, unit: float) -> effects.StageEffect:
    """If the room is out of sight, its label waits at that edge of the stage."""
    label = tags.tag(f"{name} points at {room.upper()}", unit * 1.15, colour, "map_marker")

    def paint(surface: Surface, camera: Camera, done: float) -> None:
        stage = camera.viewport
        phase = 0.3 if board.settings.reduced_motion else done * SECONDS
        surface.set_clip(stage)
        floor = camera.frame(board.floors.floor[room]).inflate(-8, -8)
        pygame.draw.rect(surface, colours.INK, floor.inflate(4, 4), round(7 * unit))
        pygame.draw.rect(surface, colour, floor, round(3 * unit))
        effects.rings(surface, pygame.Vector2(floor.center), floor.width / 2.2, phase, colour)
        place = label.get_rect(center=floor.midtop).clamp(stage.inflate(-8, -8))
        surface.blit(label, aside(place, board.bodies(), stage))
        surface.set_clip(None)

    return effects.StageEffect(SECONDS, paint, f"pointed by {name}")
