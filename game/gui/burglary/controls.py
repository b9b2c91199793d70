"""What the mouse and the keys mean during a job."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.gui import keys

if TYPE_CHECKING:
    from game.gui.burglary.job import JobScreen

DRAG_FROM = 6
"""Pixels that a pressed pointer must travel to be dragging, not clicking."""
MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class Controls:
    def __init__(self, job: JobScreen) -> None:
        self.job = job
        self.pointer: tuple[int, int] | None = None
        """None while the keyboard is in use."""
        self._pressed_at: tuple[int, int] | None = None
        self._dragging = False

    def handle(self, event: pygame.Event) -> None:
        job = self.job
        if event.type in MOUSE:
            self.pointer = getattr(event, "pos", self.pointer)
            self._mouse(event)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            self.pointer = None
            if job.line.active and keys.action(event) not in ("older", "newer"):
                job.line.handle(event)
                job.panels.paint_line()
            elif event.type == pygame.KEYDOWN:
                self._key(event)
            elif event.text in keys.OPENS_COMMAND_LINE:
                job.start_typing("/" if event.text == "/" else "")

    def _key(self, event: pygame.Event) -> None:
        job, action = self.job, keys.action(event)
        if job.catch_up() and action in ("choose", "back"):
            return
        if action in ("older", "newer"):
            job.panels.scroll_story(3 if action == "older" else -3)
        elif job.menu and (
            keys.digit(event) or action in ("up", "down", "next", "previous", "choose")
        ):
            job.menu.handle(event)
        elif action in ("next", "previous", *keys.DIRECTIONS):
            self._step_focus(-1 if action in ("previous", "left", "up") else 1)
        elif action == "choose" and job.marks.subject:
            job.open_verbs(job.marks.subject)
        elif action == "choose":
            self._step_focus(1)
        else:
            job.act(action)

    def _step_focus(self, by: int) -> None:
        job, view = self.job, self.job.session.view
        near = [id for id, thing in view.things.items() if view.room in thing.rooms]
        near += [
            id for id, person in view.people.items() if person.in_view and person.room == view.room
        ]
        near.sort(key=lambda id: job.stage.rect_of(id).center)
        if near:
            now, pointed = job.marks.subject, job.marks.pointed_at
            first = near.index(pointed) if pointed in near else 0
            job.close_menu()
            job.point_at(near[(near.index(now) + by) % len(near) if now in near else first])

    def _mouse(self, event: pygame.Event) -> None:
        job, at = self.job, self.pointer or (-1, -1)
        if event.type == pygame.MOUSEBUTTONUP:
            self._release(event)
        elif event.type == pygame.MOUSEMOTION and self._pressed_at:
            moved = pygame.Vector2(at).distance_to(self._pressed_at) > DRAG_FROM
            self._dragging = self._dragging or (moved and self._on_stage(self._pressed_at))
            if self._dragging:
                job.close_menu()
                job.stage.drag(event.rel)
        elif job.menu and job.menu.covers(at):
            job.menu.handle(event)
        elif event.type == pygame.MOUSEMOTION:
            self.hover()
        elif event.type == pygame.MOUSEWHEEL and job.panels.story_rect.collidepoint(at):
            job.panels.scroll_story(event.y)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            job.close_menu()
            job.stage.camera.zoom_by(1 if event.y > 0 else -1)
        elif keys.clicked(event) or keys.clicked(event, pygame.BUTTON_RIGHT):
            self._press(at)

    def _on_stage(self, at: tuple[int, int]) -> bool:
        panels = self.job.panels
        return panels.viewport.collidepoint(at) and not panels.story_rect.collidepoint(at)

    def _subject_at(self, at: tuple[int, int]) -> str:
        if self._on_stage(at):
            return self.job.stage.subject_at(at)
        return next((id for id, r in self.job.panels.slots().items() if r.collidepoint(at)), "")

    def hover(self) -> None:
        """Show what a click here would do."""
        job, at = self.job, self.pointer
        if at is None or job.director.busy:
            return
        action = next((a for a, b in job.actions.items() if b.rect.collidepoint(at)), "")
        job.hovered_action = action
        if job.menu:
            return
        subject = self._subject_at(at)
        job.point_at("" if subject == job.session.view.room else subject, action)

    def _press(self, at: tuple[int, int]) -> None:
        job, panels = self.job, self.job.panels
        if job.catch_up() and job.session.view.over:
            return
        if self._on_stage(at) or self._subject_at(at):
            self._pressed_at, self._dragging = at, False
            return
        job.stop_typing()
        if panels.line_rect.collidepoint(at):
            job.start_typing("")
        elif panels.story_rect.collidepoint(at):
            job.close_menu()
            panels.scroll_story(-1000 if panels.story_open else 1)
        for action, button in job.actions.items():
            if button.rect.collidepoint(at):
                job.act(action)

    def _release(self, event: pygame.Event) -> None:
        job, at, self._pressed_at = self.job, self._pressed_at, None
        if at is None or self._dragging:
            return
        job.stop_typing()
        job.panels.shut_story()
        subject, was_open = self._subject_at(at), job.menu is not None
        is_room = subject in job.session.view.rooms
        job.close_menu()
        # A click on the floor to shut a menu must not also cost turns.
        if not subject or subject == job.session.view.room or (is_room and was_open):
            self.hover()
        elif is_room and event.button == pygame.BUTTON_LEFT and (move := job.move_to(subject)):
            job.attempt(move.command)
        else:
            job.open_verbs(subject, Rect(at, (8, 8)) if is_room or not self._on_stage(at) else None)
