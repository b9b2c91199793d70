"""The row of pages, and the way from the journal's next step to the page where it is done."""

from __future__ import annotations

from functools import partial

from game.core.command import Command
from game.gui import colours, keys
from game.gui.campaign.controls import CIVILIANS, Controls
from game.gui.campaign.waiting import Waiting
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button, custom

ICONS, STEP_PAGES = table("campaign", "tabs", str), table("campaign", "step_pages", str)
TABS = tuple(ICONS)
SELF_KEY = len(TABS) + 1


def buttons(pen: Pen, width: float, controls: Controls) -> list[Button]:
    pitch = min(132, width / (len(TABS) + 1))
    row = []
    for n, (page, icon) in enumerate(ICONS.items()):
        box, turn = (n * pitch, 0, pitch - 5, 36), partial(controls.turn_to, page)
        style: Style = "chosen" if page == controls.showing else "plain"
        icon = icon if pitch > 128 else ""
        row.append(button(pen, page.upper(), box, turn, style, icon=icon, key=str(n + 1), size=14))
    box, wait = (len(TABS) * pitch, 0, pitch - 5, 36), partial(open_waiting, controls)
    key = keys.key_for("wait")
    return [*row, button(pen, "WAIT", box, wait, icon="timer_sand", key=key, size=14)]


def boss(pen: Pen, controls: Controls) -> Button:
    """The boss's own portrait, which leads to SELF."""
    view = controls.seat.view

    def paint(face: Pen, focused: bool) -> None:
        face.portrait(view.thief.id, face.whole)
        face.fill(colours.INK, (face.width - 14, face.height - 16, 13, 15))
        face.text(str(SELF_KEY), face.width - 7, face.height - 9, 12, anchor="center")
        if focused or view.lesson.stage == "self":
            edge = colours.CREAM if focused else colours.AMBER
            face.frame(edge, face.whole, 3)

    tip = "SELF: spend Respect on a perk or a rank."
    return custom(pen, "SELF", (5, 2, 42, 42), partial(controls.turn_to, "self"), paint, tip)


def open_waiting(controls: Controls) -> None:
    controls.app.push(Waiting(controls))


def follow_step(controls: Controls) -> None:
    """Lead to where the step is taken. The choice itself stays the player's."""
    step, city = controls.seat.view.step, controls.seat.view.city
    if step is None:
        return
    verb, desk = step.command.verb, controls.seat.view.desk
    if verb in ("wait", "rest"):
        open_waiting(controls)
    elif step.key == "matter":
        controls.open_matter(step.about)
    elif step.about in city.secrets:
        controls.turn_to("pinboard")
        controls.open_secret(step.about)
    elif page := STEP_PAGES.get(step.key):
        controls.turn_to(page)
    elif verb in ("hit", "befriend", "scout"):
        controls.person = step.about
        controls.outfit = desk.people[step.about].member.outfit or CIVILIANS
        controls.turn_to("people")
    elif verb in ("rampage", "post"):
        controls.town = step.about
        controls.turn_to("towns")
    elif step.about in city.targets:
        controls.turn_to("plan", step.about)
    elif step.about in city.people and not (city.visit and city.visit.person == step.about):
        controls.attempt(Command("talk to", step.about))
    elif city.visit and step.about:
        controls.attempt(step.command)
    else:
        controls.turn_to("city")
