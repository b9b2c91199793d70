"""What is drawn over the board: names, chips, locks, exits, signs, and the ways on."""

from __future__ import annotations

from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.gui import colours
from game.gui.bank.board import Board, colour_of
from game.gui.colours import Colour
from game.gui.stage import tags
from game.gui.stage.figure import Figure
from game.gui.stage.spacing import aside
from game.gui.stage.tiles import bounds
from game.rules.bank.components import Revealed
from game.rules.bank.forecast import Forecast
from game.rules.bank.grid import STEPS, cell_of
from game.text.bank import finale
from game.text.words import capital, counted, percent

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
        self.route: list[str] = []
        """The rooms on the way to the one under the pointer."""
        self.taken: list[Rect] = []
        """What the next label must keep off."""

    def draw(self, surface: Surface) -> None:
        board, visible = self.board, self.camera.visible()
        self.taken = [*board.bodies(), *(self.way_rect(way.object) for way in self.ways)]
        if self.hovered:
            pygame.draw.rect(
                surface, colours.AMBER, self.camera.frame(board.floors.extent[self.hovered]), 2
            )
        self._draw_advantages(surface)
        self._draw_route(surface)
        self._draw_signs(surface)
        for id, floor in board.floors.floor.items():
            if floor.colliderect(visible):
                self._draw_room(surface, id, self.camera.frame(floor))
        self._draw_name(surface)
        for command, forecast in self.ways.items():
            self._draw_way(surface, command.object, forecast)

    def _label(self, surface: Surface, label: Surface, place: Rect, within: Rect) -> None:
        """As near its place as leaves the figures and the other labels in sight."""
        self.taken.append(surface.blit(label, aside(place, self.taken, within)))

    def _draw_advantages(self, surface: Surface) -> None:
        known, (x, y) = self.board.view.finale, self.camera.viewport.move(6, 6).topleft
        for one in known.cards.advantages.values() if known else ():
            label = tags.tag(one.title, self.unit * 0.85, colours.GREEN, one.icon)
            self.taken.append(surface.blit(label, (x, y)))
            y += label.get_height() + 2

    def _draw_route(self, surface: Surface) -> None:
        if len(self.route) < 2 or not self.ways:
            return
        board, camera = self.board, self.camera
        rooms = [board.view.me.room, *self.route]
        points = [camera.to_screen(board.floors.floor[room].center) for room in rooms]
        awake = {guard.room for guard in board.view.guards.values() if guard.awake}
        for room, (start, end) in zip(self.route, pairwise(points), strict=True):
            dots = max(1, round(start.distance_to(end) / (15 * self.unit)))
            for dot in range(1, dots + 1):
                at, ink = (
                    start.lerp(end, dot / dots),
                    colours.RED if room in awake else colours.AMBER,
                )
                pygame.draw.circle(surface, colours.INK, at, 5 * self.unit)
                pygame.draw.circle(surface, ink, at, 3.2 * self.unit)
        words = counted(len(self.route), "move") + ", past a guard" * bool(awake & {*self.route})
        label = tags.tag(words, self.unit, colours.AMBER, "shoe_print")
        place = label.get_rect(midbottom=points[-1] - (0, 12 * self.unit))
        self._label(surface, label, place, camera.viewport)

    def _draw_room(self, surface: Surface, id: str, floor: Rect) -> None:
        board, room = self.board, self.board.view.rooms.get(id)
        known = board.view.finale
        if id not in board.face_up:
            post = known is not None and id in known.posts
            words = id.upper() + ": guard" * (post and not self.camera.shrunk)
            label = tags.tag(words, self.unit, colours.MOON, "sleep" * post)
            tags.put(surface, label, center=floor.center)
        if room is None:
            return
        wall, small = self.camera.frame(board.floors.extent[id]), self.camera.shrunk
        title = id.upper() if small else f"{id.upper()} {capital(board.seat.tile(id).title)}"
        plate = tags.tag(title, self.unit * 0.9, colours.MOON if small else colours.CREAM)
        place = plate.get_rect(midtop=wall.move(0, -6).midtop)
        self.taken.append(
            surface.blit(plate, place.move_to(left=wall.left - 4) if small else place)
        )
        wall = wall.inflate(20, 8)
        if room.chips and (stash := board.part(id, "Stash")):
            keyed = known is not None and known.cards.opens(room.lock)
            label = _chips(room, self.unit * (0.9 if small else 1), keyed=keyed)
            self._label(
                surface, label, label.get_rect(center=self.camera.frame(stash).midtop), wall
            )
        if room.exit:
            way_out = board.part(id, "Exit")
            words, colour = ("Barred", colours.RED) if room.barred else ("Exit", colours.GREEN)
            if known and known.cards.vault_exit and id == board.view.vault and not small:
                words = f"{words}: {finale.says('breach')}"
            label = tags.tag(words, self.unit * 0.9, colour, "exit_run")
            at = self.camera.frame(way_out).center if way_out else floor.move(0, -12).bottomleft
            place = label.get_rect(center=at)
            self._label(surface, label, place, wall)

    def _draw_signs(self, surface: Surface) -> None:
        board, view = self.board, self.board.view
        for id, figure in board.guards.items():
            guard = view.guards.get(id)
            if guard and guard.distracted and guard.awake:
                self._sign(surface, figure, "help", colours.AMBER)
            elif figure.pose == "doze":
                self._sign(surface, figure, "sleep", colours.MOON)
            else:
                self._sign(surface, figure, "exclamation_thick", colours.RED)
        for player, figure in enumerate(board.robbers):
            if player not in board.gone and view.robbers[player].held:
                self._sign(surface, figure, "handcuffs", colours.RED)

    def _sign(self, surface: Surface, figure: Figure, icon: str, colour: Colour) -> None:
        sign = tags.badge(icon, self.unit, colour, 16 if self.camera.shrunk else 22)
        over = self.board.frame_of(figure).move(0, 5).midtop
        self.taken.append(tags.put(surface, sign, midbottom=over))

    def _draw_name(self, surface: Surface) -> None:
        """In a crowd there is no room for it by the figure, and a pointer marks them instead."""
        board, figure = self.board, self.board.followed
        if figure not in board.robbers or (player := board.robbers.index(figure)) in board.gone:
            return
        colour, body = colour_of(board.seat, player), board.frame_of(figure)
        plate = tags.tag(board.seat.name(player)[:16], self.unit, colour)
        place = plate.get_rect(midtop=body.move(0, 2).midbottom)
        if place.collidelist(self.taken) < 0 and not self.camera.shrunk:
            self.taken.append(surface.blit(plate, place))
        elif not board.view.robbers[player].held:
            self._sign(surface, figure, "chevron_double_down", colour)

    def way_rect(self, room: str) -> Rect:
        """Where the arrow to a next room is on screen."""
        board, here = self.board, self.board.view.me.room
        step = next(step for step in board.site.building.steps_from(here) if step.end == room)
        door = bounds(board.site.ends[step.doorway.id, here].object)
        at = self.camera.to_screen(door.center + Vector2(heading(here, room)[0] * 10, 6))
        side = (22 if self.camera.shrunk else 30) * self.unit
        return Rect(0, 0, side, side).move_to(center=at)

    def _draw_way(self, surface: Surface, room: str, forecast: Forecast) -> None:
        view, rect = self.board.view, self.way_rect(room)
        colour = colours.CREAM if room == self.hovered else colours.AMBER
        if forecast.stopped:
            colour = colours.RED
        arrow = f"arrow_{ARROWS[heading(view.me.room, room)]}_bold"
        size = 20 if self.camera.shrunk else 28
        tags.put(surface, tags.badge(arrow, self.unit, colour, size), center=rect.center)
        if forecast.wakes:
            odds = tags.tag(percent(forecast.wakes), self.unit * 0.9, colours.RED, "sleep_off")
            self._label(surface, odds, odds.get_rect(midtop=rect.midbottom), self.camera.viewport)


def _chips(room: Revealed, unit: float, *, keyed: bool) -> Surface:
    words = f"{room.chips}" + (f" × {room.worth}" if room.worth > 1 else "")
    colour = colours.AMBER if room.lock == "none" else colours.CREAM
    icon = "key_variant" if keyed else LOCKS.get(room.lock, "poker_chip")
    return tags.tag(words, unit, colour, icon)
