"""How each of the main people stands at the end, and who is dead by your doing."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.campaign.state import CampaignState
from game.rules.city.book import DISGRACED, EXPOSED, FREED, OWES
from game.rules.city.components import BOSS, Memory


@dataclass(frozen=True, slots=True)
class Dealings:
    """With people and houses that may since have dropped out of the city's lists."""

    houses_robbed: int = 0
    leaned_on: tuple[str, ...] = ()
    disgraced: tuple[str, ...] = ()
    freed: tuple[str, ...] = ()


def dealings(story: CampaignState) -> Dealings:
    city = story.city

    def marked(mark: str) -> tuple[str, ...]:
        return tuple(id for id in city.book.people if mark in city.regard(id).marks)

    robbed = sum(mark.startswith("robbed:") for mark in city.world.get(BOSS, Memory).marks)
    return Dealings(robbed, marked("leaned"), marked(DISGRACED), marked(FREED))


def fate(story: CampaignState, id: str) -> str:
    """The weightiest thing that is true of them."""
    desk, record, marks = story.desk, story.record, story.city.regard(id).marks
    held, outfit, began = id in story.city.holds(), desk.member(id).outfit, desk.ledger.people[id]
    true = {
        "killed": id in record.killed,
        "dead": not desk.alive(id),
        "prison": desk.in_prison(id),
        "disgraced": DISGRACED in marks,
        "exposed": EXPOSED in marks,
        "freed": FREED in marks,
        "struck": "struck" in marks,
        "called": id in record.favours_called,
        "joined": outfit == desk.yours != began.outfit,
        "left": began.outfit == desk.yours != outfit,
        "hit": id in record.struck and outfit == began.outfit,
        "hurt": desk.health(id).condition == "hurt",
        "squeezed": "leaned" in marks,
        "spared": held,
        "owes": OWES in marks,
        "burgled": "burgled" in marks,
        "crossed": "crossed" in marks,
        "helped": "helped" in marks,
    }
    return next((state for state, holds in true.items() if holds), "untouched")


def of_everyone(story: CampaignState) -> dict[str, str]:
    book = story.city.book
    people = dict.fromkeys((*book.rules.clout, *book.directory.people)) if story.ending else {}
    return {id: fate(story, id) for id in people}


def staff_killed(story: CampaignState) -> int:
    """A released save kept no count, but its houses remember."""
    city = story.city
    dead = (who for id in city.houses for who in city.dossier(id).dead)
    return max(story.record.staff_killed, sum(who not in city.book.people for who in dead))
