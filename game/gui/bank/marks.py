"""What is drawn over the board: names, chips, locks, exits, signs, and the ways on."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.gui import colours
from game.gui.bank.board import Board, colour_of
from game.gui.stage import tags
from game.gui.stage.tiles import bounds
from game.rules.bank.components import Revealed
from game.rules.bank.forecast import Forecast
from game.rules.bank.grid import STEPS, cell_of
from game.text.words import capital, percent

LOCKS = {"mechanical": "lock", "electric": "flash"}
ARROWS = dict(zip(STEPS, ("up", "right", "down", "left"), strict=True))


def heading(start: str, end: str) -> tuple[int, int]:
    (x1, y1), (x2, y2) = cell_of(start), cell_of(end)
    return x2 - x1, y2 - y1


class Marks:
    def __init__(self, board: Board) -> None:
        self.board, self.camera = board, board.camera
        self.unit = 1.0
        self.ways: dict[Command, Forecast] = {}
        """The moves on offer to a person. Empty while a bot plays or a choice waits."""
        self.hovered = ""

    def draw(self, surface: Surface) -> None:
        board, visible = self.board, self.camera.visible()
        for id, floor in board.floors.floor.items():
            if floor.colliderect(visible):
                self._draw_room(surface, id, self.camera.frame(floor))
        if self.hovered:
            pygame.draw.rect(
                surface, colours.AMBER, self.camera.frame(board.floors.extent[self.hovered]), 2
            )
        self._draw_signs(surface)
        for command, forecast in self.ways.items():
            self._draw_way(surface, command.object, forecast)

    def _draw_room(self, surface: Surface, id: str, floor: Rect) -> None:
        board, room = self.board, self.board.view.rooms.get(id)
        if id not in board.face_up:
            tags.put(surface, tags.tag(id.upper(), self.unit, colours.MOON), center=floor.center)
        if room is None:
            return
        square = tags.tag(id.upper(), self.unit * 0.8, colours.MOON)
        tags.put(surface, square, bottomleft=floor.move(1, -6).bottomleft)
        title = capital(board.seat.tile(id).title)
        wall = self.camera.frame(board.floors.extent[id])
        plate = tags.tag(title, self.unit * 0.9, colours.CREAM)
        tags.put(surface, plate, midtop=wall.move(0, -6).midtop)
        if room.chips and (stash := board.part(id, "Stash")):
            label = _chips(room, self.unit)
            place = label.get_rect(center=self.camera.frame(stash).midtop)
            surface.blit(label, place.clamp(wall.move(0, 18)))
        if way_out := board.part(id, "Exit"):
            words, colour = ("Barred", colours.RED) if room.barred else ("Exit", colours.GREEN)
            label = tags.tag(words, self.unit * 0.9, colour, "exit_run")
            place = label.get_rect(center=self.camera.frame(way_out).center)
            surface.blit(label, place.clamp(wall))

    def _draw_signs(self, surface: Surface) -> None:
        board, view = self.board, self.board.view
        for id, figure in board.guards.items():
            guard = view.guards.get(id)
            if guard and guard.distracted and guard.awake:
                sign = tags.badge("help", self.unit, colours.AMBER)
            elif figure.pose == "doze":
                sign = tags.badge("sleep", self.unit, colours.MOON)
            else:
                sign = tags.badge("exclamation_thick", self.unit, colours.RED)
            tags.put(surface, sign, midbottom=self.camera.to_screen(figure.rect.move(0, 4).midtop))
        for player, figure in enumerate(board.robbers):
            if player in board.gone:
                continue
            if view.robbers[player].held:
                cuffs = tags.badge("handcuffs", self.unit, colours.RED)
                tags.put(surface, cuffs, midbottom=self.camera.to_screen(figure.rect.midtop))
            if figure is board.followed:
                name = board.seat.name(player)[:16]
                plate = tags.tag(name, self.unit, colour_of(board.seat, player))
                tags.put(
                    surface, plate, midtop=self.camera.to_screen(figure.rect.move(0, 4).midbottom)
                )

    def way_rect(self, room: str) -> Rect:
        """Where the arrow to a next room is on screen."""
        board, here = self.board, self.board.view.me.room
        step = next(step for step in board.site.building.steps_from(here) if step.end == room)
        door = bounds(board.site.ends[step.doorway.id, here].object)
        at = self.camera.to_screen(door.center + Vector2(heading(here, room)[0] * 10, 6))
        return Rect(0, 0, 30 * self.unit, 30 * self.unit).move_to(center=at)

    def _draw_way(self, surface: Surface, room: str, forecast: Forecast) -> None:
        view, rect = self.board.view, self.way_rect(room)
        colour = colours.CREAM if room == self.hovered else colours.AMBER
        if forecast.stopped:
            colour = colours.RED
        arrow = f"arrow_{ARROWS[heading(view.me.room, room)]}_bold"
        tags.put(surface, tags.badge(arrow, self.unit, colour, 28), center=rect.center)
        if forecast.wakes:
            odds = tags.tag(percent(forecast.wakes), self.unit * 0.9, colours.RED, "sleep_off")
            tags.put(surface, odds, midtop=rect.midbottom)


def _chips(room: Revealed, unit: float) -> Surface:
    words = f"{room.chips}" + (f" × {room.worth}" if room.worth > 1 else "")
    colour = colours.AMBER if room.lock == "none" else colours.CREAM
    return tags.tag(words, unit, colour, LOCKS.get(room.lock, "poker_chip"))
