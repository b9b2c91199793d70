"""Whom and what a matter is about, chosen when it is raised."""

from __future__ import annotations

from collections.abc import Callable
from string import Formatter

from game.core.dice import Stream
from game.rules.campaign.script import Matter
from game.rules.campaign.state import CampaignState
from game.rules.city import casing


def _able(story: CampaignState, outfit: str) -> list[str]:
    """Its rank and file who are on their feet."""
    desk = story.desk
    able = (id for id in desk.members(outfit) if desk.active(id) and desk.adult(id))
    return [id for id in able if desk.member(id).rank not in ("boss", "underboss")]


def _crew(story: CampaignState) -> list[str]:
    return _able(story, story.desk.yours)


def _seated(story: CampaignState) -> list[str]:
    return [id for id in _crew(story) if story.job and id in story.job.crew]


def _outsiders(story: CampaignState, test: Callable[[str], object]) -> list[str]:
    desk, target = story.desk, story.job.target if story.job else ""
    free = (id for id in desk.ledger.people if desk.active(id) and id != target)
    return [id for id in free if desk.member(id).outfit != desk.yours and test(id)]


def _marked(mark: str) -> Callable[[CampaignState], list[str]]:
    return lambda story: _outsiders(story, lambda id: mark in story.city.regard(id).marks)


def _held(story: CampaignState) -> list[str]:
    return _outsiders(story, story.city.obliging().__contains__)


def _diggers(story: CampaignState) -> list[str]:
    return _outsiders(story, _able(story, story.scenario.ledger.county.rival).__contains__)


def _uncased(story: CampaignState) -> list[str]:
    city = story.city
    lasting = (house for house in city.known_houses() if house.id in city.book.houses)
    return [house.id for house in lasting if casing.unknown_facts(city, house)]


SUBJECTS: dict[str, Callable[[CampaignState], list[str]]] = {
    "seated": _seated,
    "crew": _crew,
    "other": _crew,
    "mark": lambda story: [story.job.target] if story.job else [],
    "boss": lambda story: [story.rival_boss],
    "digger": _diggers,
    "held": _held,
    "robbed": _marked("burgled"),
    "squeezed": _marked("leaned"),
    "helped": _marked("helped"),
    "crossed": _marked("crossed"),
    "town": lambda story: story.desk.towns(story.desk.yours),
    "house": _uncased,
}
"""Who or what each name may stand for."""


def mentioned(matter: Matter) -> list[str]:
    """The subjects' names, and the ids of the people, that it uses."""
    texts, names = [matter.title, matter.text], [matter.by]
    for answer in matter.answers.values():
        texts += [answer.label, answer.says, answer.lacks]
        names += [*answer.named(), answer.calls_on]
    names += [name or "" for text in texts for _, name, _, _ in Formatter().parse(text)]
    return list(dict.fromkeys(filter(None, names)))


def bind(
    story: CampaignState, matter: Matter, fate: Stream, given: dict[str, str]
) -> dict[str, str] | None:
    """A different one for each subject, or None if there is nobody to be one of them."""
    names, found = mentioned(matter), dict(given)
    for name in (name for name in SUBJECTS if name in names and name not in found):
        taken = () if name in ("mark", "boss") else (*found.values(), *names)
        if not (free := [id for id in SUBJECTS[name](story) if id not in taken]):
            return None
        found[name] = fate.pick(free)
    return found


def on_hand(story: CampaignState, matter: Matter) -> bool:
    """Whether all whom it names by id are on their feet, on their first side and not your mark."""
    desk = story.desk
    if story.job and story.job.target in mentioned(matter):
        return False
    people = (id for id in mentioned(matter) if id not in SUBJECTS)
    return all(
        desk.active(id) and desk.member(id).outfit == desk.ledger.people[id].outfit for id in people
    )


def still_fit(story: CampaignState, matter: Matter, subjects: dict[str, str]) -> bool:
    """Whether nothing has happened to them that makes nonsense of it."""
    desk = story.desk
    for name in mentioned(matter):
        id = subjects.get(name, name)
        if id in desk.ledger.people and name != "boss" and not desk.alive(id):
            return False
        if name in ("seated", "crew", "other") and desk.member(id).outfit != desk.yours:
            return False
        if name == "held" and id not in story.city.obliging():
            return False
    return True


def worded(story: CampaignState, text: str, subjects: dict[str, str]) -> str:
    def name(id: str) -> str:
        house = story.city.book.houses.get(id)
        return house.title.replace("The ", "the ", 1) if house else story.desk.name(id)

    return text.format_map({key: name(id) for key, id in subjects.items()})
