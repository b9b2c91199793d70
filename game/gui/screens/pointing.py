"""What the mouse and the keys mean on a stage with hot-spots."""

from __future__ import annotations

import pygame
from pygame import Rect

from game.gui import keys
from game.gui.screens.hot_spots import HotSpotScreen
from game.gui.screens.playing import Pixel
from game.gui.widgets.tip import Zone

IN_A_MENU = ("up", "down", "next", "previous", "choose")


class Pointing(HotSpotScreen):
    """Mixed in before a mode's own screen."""

    def takes(self, event: pygame.Event, at: Pixel) -> bool:
        if self.menu and self.menu.covers(at):
            self.menu.handle(event)
            return True
        return False

    def on_key(self, event: pygame.Event) -> None:
        action = keys.action(event)
        if self.director.skip() and action in ("choose", "back"):
            return
        if self.menu and (keys.digit(event) or action in IN_A_MENU):
            self.menu.handle(event)
        elif action in ("next", "previous"):
            self._step_focus(
                [*self._near(), *self.actions, *self._far()], 1 if action == "next" else -1
            )
        elif action in ("left", "right"):
            row = list(self.actions) if self.focused_action else self._near()
            self._step_focus(row, keys.DIRECTIONS[action][0])
        elif action in ("up", "down"):
            self._step_focus(self._near() if action == "up" else list(self.actions), 1)
        elif action == "choose" and self.focused_action:
            self.act(self.focused_action)
        elif action == "choose" and self.marks.subject:
            zone = self._far().get(self.marks.subject)
            self.open_verbs(self.marks.subject, zone.rect if zone else None)
        elif action == "choose":
            self._step_focus(self._near(), 1)
        else:
            self.act(action)

    def _near(self) -> list[str]:
        view = self.seat.view
        near = [id for id, thing in view.things.items() if view.room in thing.rooms]
        near += [
            id for id, person in view.people.items() if person.in_view and person.room == view.room
        ]
        placed = (id for id in near if id in self.stage.view.things or self.stage.figure(id))
        return sorted(placed, key=lambda id: self.stage.rect_of(id).center)

    def _far(self) -> dict[str, Zone]:
        """Whatever the panels list that is not in this room."""
        near = self._near()
        zones = (zone for zone in self.panels.zones() if zone.subject and zone.subject not in near)
        far: dict[str, Zone] = {}
        for zone in zones:
            far.setdefault(zone.subject, zone)
        return far

    def _step_focus(self, stops: list[str], by: int) -> None:
        """Among the room's things, the buttons under the stage, or both."""
        if stops:
            now, pointed = self.focused_action or self.marks.subject, self.marks.pointed_at
            first = stops.index(pointed) if pointed in stops else 0
            stop = stops[(stops.index(now) + by) % len(stops) if now in stops else first]
            self.close_menu()
            self.focused_action = stop if stop in self.actions else ""
            subject = "" if self.focused_action else stop
            self.point_at(subject, self.focused_action, self._far().get(subject))

    def _subject_at(self, at: Pixel) -> str:
        if self.on_stage(at):
            subject = self.stage.subject_at(at)
            # A badge hangs off its thing's corner, over the floor or even the next room.
            if not subject or subject in self.seat.view.rooms:
                subject = self.marks.badge_at(at) or subject
        else:
            subject = next((id for id, r in self.panels.slots().items() if r.collidepoint(at)), "")
        if zone := self._zone_at(at):
            subject = zone.subject
        return "" if subject == self.seat.view.room else subject

    def _zone_at(self, at: Pixel) -> Zone | None:
        return next((zone for zone in self.panels.zones() if zone.rect.collidepoint(at)), None)

    def _action_at(self, at: Pixel) -> str:
        return next(
            (name for name, button in self.actions.items() if button.rect.collidepoint(at)), ""
        )

    def on_hover(self, at: Pixel) -> None:
        """Show what a click here would do."""
        self.hovered_action, self.focused_action = self._action_at(at), ""
        if not (self.menu or self.director.busy):
            self.point_at(self._subject_at(at), self.hovered_action, self._zone_at(at))

    def on_click(self, at: Pixel, button: int) -> None:
        if self.director.skip() and self.seat.view.over:
            return
        subject, was_open = self._subject_at(at), self.menu is not None and not self.menu_offered
        is_room = subject in self.seat.view.rooms
        self.close_menu()
        if action := self._action_at(at):
            self.on_hover(at)
            self.act(action)
        # A click on the floor to shut their own menu must not also cost turns.
        elif not subject or (is_room and was_open):
            self.on_hover(at)
        elif is_room and button == pygame.BUTTON_LEFT and (move := self.move_to(subject)):
            self.attempt(move.command)
        else:
            self.open_verbs(subject, Rect(at, (8, 8)) if is_room or not self.on_stage(at) else None)
