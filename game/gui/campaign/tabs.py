"""The row of pages, and the way from the journal's next step to the page where it is done."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from game.core.command import Command
from game.gui.campaign.city_map import CityMap
from game.gui.campaign.front import Front, Opener
from game.gui.campaign.journal import Journal
from game.gui.campaign.pinboard import Pinboard
from game.gui.campaign.plan import Plan
from game.gui.campaign.stash import Stash
from game.gui.campaign.waiting import Waiting
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button


class Tab(NamedTuple):
    label: str
    icon: str
    page: Opener


TABS = (
    Tab("City", "city_variant", CityMap),
    Tab("Pinboard", "pin", Pinboard),
    Tab("Stash", "bag_personal", Stash),
    Tab("Journal", "book_open_variant", Journal),
)


def buttons(pen: Pen, width: float, front: Front, showing: type) -> list[Button]:
    pitch = min(132, width / (len(TABS) + 1))
    row = [
        button(
            pen,
            tab.label,
            (n * pitch, 0, pitch - 5, 36),
            partial(front.turn_to, tab.page),
            "chosen" if tab.page is showing else "plain",
            icon=tab.icon if pitch > 125 else "",
            key=str(n + 1),
            size=15,
        )
        for n, tab in enumerate(TABS)
    ]
    box, wait = (len(TABS) * pitch, 0, pitch - 5, 36), partial(open_waiting, front)
    return [*row, button(pen, "Wait", box, wait, icon="timer_sand", key="W", size=15)]


def open_waiting(front: Front) -> None:
    front.app.push(Waiting(front))


def follow_step(front: Front) -> None:
    """Lead to where the step is taken. The choice itself stays the player's."""
    step, city = front.career.view.step, front.career.view.city
    if step is None:
        return
    if step.command.verb in ("wait", "rest"):
        open_waiting(front)
    elif step.about in city.targets:
        front.turn_to(partial(Plan, target=step.about))
    elif step.about in city.people and not (city.visit and city.visit.person == step.about):
        front.attempt(Command("talk to", step.about))
    elif city.visit and step.about:
        front.attempt(step.command)
    else:
        front.turn_to(CityMap)
