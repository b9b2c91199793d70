"""What the mouse and the keys mean during a job."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.gui import keys
from game.gui.screens.playing import Pixel

if TYPE_CHECKING:
    from game.gui.burglary.job import JobScreen

IN_A_MENU = ("up", "down", "next", "previous", "choose")


def key(job: JobScreen, event: pygame.Event) -> None:
    action = keys.action(event)
    if job.director.skip() and action in ("choose", "back"):
        return
    if job.menu and (keys.digit(event) or action in IN_A_MENU):
        job.menu.handle(event)
    elif action in ("next", "previous"):
        _step_focus(job, [*_near(job), *job.actions], 1 if action == "next" else -1)
    elif action in ("left", "right"):
        row = list(job.actions) if job.focused_action else _near(job)
        _step_focus(job, row, keys.DIRECTIONS[action][0])
    elif action in ("up", "down"):
        _step_focus(job, _near(job) if action == "up" else list(job.actions), 1)
    elif action == "choose" and job.focused_action:
        job.act(job.focused_action)
    elif action == "choose" and job.marks.subject:
        job.open_verbs(job.marks.subject)
    elif action == "choose":
        _step_focus(job, _near(job), 1)
    else:
        job.act(action)


def _near(job: JobScreen) -> list[str]:
    view = job.session.view
    near = [id for id, thing in view.things.items() if view.room in thing.rooms]
    near += [
        id for id, person in view.people.items() if person.in_view and person.room == view.room
    ]
    return sorted(near, key=lambda id: job.stage.rect_of(id).center)


def _step_focus(job: JobScreen, stops: list[str], by: int) -> None:
    """Among the room's things, the buttons under the stage, or both."""
    if stops:
        now, pointed = job.focused_action or job.marks.subject, job.marks.pointed_at
        first = stops.index(pointed) if pointed in stops else 0
        stop = stops[(stops.index(now) + by) % len(stops) if now in stops else first]
        job.close_menu()
        job.focused_action = stop if stop in job.actions else ""
        job.point_at("" if job.focused_action else stop, job.focused_action)


def _subject_at(job: JobScreen, at: Pixel) -> str:
    if job.on_stage(at):
        subject = job.stage.subject_at(at)
    else:
        subject = next((id for id, r in job.panels.slots().items() if r.collidepoint(at)), "")
    return "" if subject == job.session.view.room else subject


def _action_at(job: JobScreen, at: Pixel) -> str:
    return next((name for name, button in job.actions.items() if button.rect.collidepoint(at)), "")


def hover(job: JobScreen, at: Pixel) -> None:
    """Show what a click here would do."""
    job.hovered_action, job.focused_action = _action_at(job, at), ""
    if not (job.menu or job.director.busy):
        job.point_at(_subject_at(job, at), job.hovered_action)


def click(job: JobScreen, at: Pixel, button: int) -> None:
    if job.director.skip() and job.session.view.over:
        return
    subject, was_open = _subject_at(job, at), job.menu is not None and not job.menu_offered
    is_room = subject in job.session.view.rooms
    job.close_menu()
    if action := _action_at(job, at):
        job.act(action)
    # A click on the floor to shut their own menu must not also cost turns.
    elif not subject or (is_room and was_open):
        hover(job, at)
    elif is_room and button == pygame.BUTTON_LEFT and (move := job.move_to(subject)):
        job.attempt(move.command)
    else:
        job.open_verbs(subject, Rect(at, (8, 8)) if is_room or not job.on_stage(at) else None)
