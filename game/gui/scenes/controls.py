"""A scene that the player plays. Its menus lead on to others, and back."""

from __future__ import annotations

import pygame

from game.gui import keys
from game.gui.scenes import telling
from game.gui.scenes.screen import SceneScreen
from game.gui.screens.playing import Pixel
from game.gui.screens.pointing import Pointing
from game.gui.widgets.tip import Zone

AT_REST = 12
"""Pixels that the pointer may drift from where a menu left it."""


class ControlledScene(Pointing, SceneScreen):
    def on_hover(self, at: Pixel) -> None:
        if self.chosen_at is None or pygame.Vector2(at).distance_to(self.chosen_at) > AT_REST:
            self.chosen_at = None
            super().on_hover(at)

    def _subject_at(self, at: Pixel) -> str:
        """The hint's arrow stands for what it points at, and bare stairs for where they lead."""
        seat, subject = self.seat, super()._subject_at(at)
        on_floor = not subject or subject in seat.view.rooms
        if on_floor and self.on_stage(at) and self.marks.arrow.collidepoint(at):
            subject = self.marks.pointed_at or subject
        door = self.stage.site.building.doorways.get(subject)
        is_stairs = door and door.kind == "stairs" and seat.view.room in door.rooms
        if door and is_stairs and all(move.command.object != subject for move in seat.options):
            return door.beyond(seat.view.room)
        return "" if subject == seat.view.room else subject

    def takes(self, event: pygame.Event, at: Pixel) -> bool:
        if self.menu and self.above and self.menu.covers(at):
            on_title = keys.clicked(event) and at[1] < self.menu.rows_top
            if on_title or keys.clicked(event, pygame.BUTTON_RIGHT):
                self.back()
                return True
        return super().takes(event, at)

    def _near(self) -> list[str]:
        on_show, people = self.stage.things_on_show(), self.stage.crowd.figures
        return [id for id in super()._near() if id in on_show or id in people]

    def _zone_at(self, at: Pixel) -> Zone | None:
        if self.marks.here.collidepoint(at) and self.on_stage(at):
            return Zone(self.marks.here, tip=telling.marked(self.seat, self.seat.view.room))
        return super()._zone_at(at)

    def on_key(self, event: pygame.Event) -> None:
        menu, action = self.menu, keys.action(event)
        if menu and action == "left" and self.above:
            self.back()
        elif menu and action == "right" and (row := menu.rows[menu.focus]).opens and row.usable:
            self._chosen(row)
        else:
            super().on_key(event)
