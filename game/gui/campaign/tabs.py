"""The row of pages, and the way from the journal's next step to the page where it is done."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from game.core.command import Command
from game.gui import colours, keys
from game.gui.campaign.action import ActionPage
from game.gui.campaign.bank_plan import BankPlanPage
from game.gui.campaign.boss import Boss
from game.gui.campaign.city_map import CityMap
from game.gui.campaign.journal import Journal
from game.gui.campaign.people import NOBODYS, PeoplePage
from game.gui.campaign.pinboard import Pinboard
from game.gui.campaign.plan import PlanPage
from game.gui.campaign.router import CampaignRouter, Opener
from game.gui.campaign.sit_down import SitDown
from game.gui.campaign.stash import Stash
from game.gui.campaign.towns import Towns
from game.gui.campaign.waiting import Waiting
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button, custom


class Tab(NamedTuple):
    label: str
    icon: str
    page: Opener


TABS = (
    Tab("City", "city_variant", CityMap),
    Tab("Pinboard", "pin", Pinboard),
    Tab("Stash", "bag_personal", Stash),
    Tab("People", "account_group", PeoplePage),
    Tab("Towns", "map", Towns),
    Tab("Action", "pistol", ActionPage),
    Tab("Journal", "book_open_variant", Journal),
)
SELF_KEY = len(TABS) + 1

LED_TO: dict[str, Opener] = {
    "sit_down": SitDown,
    "first_rampage": ActionPage,
    "fill": ActionPage,
    "start": ActionPage,
    "pull_out": ActionPage,
    "protect": ActionPage,
    "self": Boss,
    "bank": BankPlanPage,
    "bank_crew": BankPlanPage,
}
"""By the key of a step."""


def buttons(pen: Pen, width: float, front: CampaignRouter, showing: type) -> list[Button]:
    pitch = min(132, width / (len(TABS) + 1))
    row = [
        button(
            pen,
            tab.label.upper(),
            (n * pitch, 0, pitch - 5, 36),
            partial(front.turn_to, tab.page),
            "chosen" if tab.page is showing else "plain",
            icon=tab.icon if pitch > 128 else "",
            key=str(n + 1),
            size=14,
        )
        for n, tab in enumerate(TABS)
    ]
    box, wait = (len(TABS) * pitch, 0, pitch - 5, 36), partial(open_waiting, front)
    return [
        *row,
        button(pen, "WAIT", box, wait, icon="timer_sand", key=keys.key_for("wait"), size=14),
    ]


def boss(pen: Pen, front: CampaignRouter) -> Button:
    """The boss's own portrait, which leads to SELF."""
    view = front.career.view

    def paint(face: Pen, focused: bool) -> None:
        face.portrait(view.thief.id, (0, 0, face.width, face.height))
        face.fill(colours.INK, (face.width - 14, face.height - 16, 13, 15))
        face.text(str(SELF_KEY), face.width - 7, face.height - 9, 12, anchor="center")
        if focused or view.lesson.stage == "self":
            face.frame(
                colours.CREAM if focused else colours.AMBER, (0, 0, face.width, face.height), 3
            )

    tip = "SELF: spend Respect on a perk or a rank."
    return custom(pen, "SELF", (5, 2, 42, 42), partial(front.turn_to, Boss), paint, tip)


def open_waiting(front: CampaignRouter) -> None:
    front.app.push(Waiting(front))


def follow_step(front: CampaignRouter) -> None:
    """Lead to where the step is taken. The choice itself stays the player's."""
    step, city = front.career.view.step, front.career.view.city
    if step is None:
        return
    verb, desk = step.command.verb, front.career.view.desk
    if verb in ("wait", "rest"):
        open_waiting(front)
    elif page := LED_TO.get(step.key):
        front.turn_to(page)
    elif verb in ("hit", "befriend", "scout"):
        front.person, front.outfit = step.about, desk.people[step.about].member.outfit or NOBODYS
        front.turn_to(PeoplePage)
    elif verb == "rampage":
        front.town = step.about
        front.turn_to(Towns)
    elif step.about in city.targets:
        front.turn_to(partial(PlanPage, target=step.about))
    elif step.about in city.people and not (city.visit and city.visit.person == step.about):
        front.attempt(Command("talk to", step.about))
    elif city.visit and step.about:
        front.attempt(step.command)
    else:
        front.turn_to(CityMap)
