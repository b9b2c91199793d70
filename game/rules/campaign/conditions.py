"""The conditions that a matter's `when` and an answer's `needs` are written in."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from game.core.command import Command
from game.rules.campaign.state import CampaignState
from game.rules.city import voices
from game.rules.outfit import odds

TERM = re.compile(r"(!?)([^<>=!|]+)(?:(>=|<)(-?[0-9]+))?")
WAYS = {"opinion": "befriend", "held": "scout"}
Figure = Callable[[CampaignState, str], int]


def _job(story: CampaignState, kind: str = "") -> bool:
    job = story.job
    return job is not None and kind in ("", job.kind)


def _discovered(story: CampaignState, _: str) -> bool:
    return bool(story.job and odds.discovered(story.desk, story.desk.yours, story.job))


def _defenders(story: CampaignState, town: str) -> int:
    return len(story.desk.defenders(town)) * (story.desk.turf(town).owner == story.desk.yours)


FIGURES: dict[str, Figure] = {
    "day": lambda story, _: story.city.day,
    "act": lambda story, _: story.arc.act,
    "cash": lambda story, _: story.city.standing.cash,
    "bounty": lambda story, _: story.city.standing.bounty,
    "nerve": lambda story, _: story.desk.chair(story.desk.yours).nerve,
    "heat": lambda story, _: story.desk.chair(story.desk.yours).heat,
    "grip": lambda story, _: story.grip,
    "blows": lambda story, _: story.record.blows,
    "kills": lambda story, _: len(story.record.killed),
    "holds": lambda story, _: len(story.city.holds()),
    "job": _job,
    "hit": lambda story, _: _job(story, "hit"),
    "rampage": lambda story, _: _job(story, "rampage"),
    "discovered": _discovered,
    "plan": lambda story, id: story.plan == id,
    "leaking": lambda story, _: story.leaks.open,
    "held": lambda story, id: id in story.city.obliging(),
    "alive": lambda story, id: story.desk.alive(id),
    "active": lambda story, id: story.desk.active(id),
    "yours": lambda story, id: id in story.desk.members(story.desk.yours),
    "opinion": lambda story, id: story.desk.opinion(id, story.desk.you),
    "trust": lambda story, id: story.city.regard(id).trust,
    "owns": lambda story, id: story.desk.turf(id).owner == story.desk.yours,
    "defenders": _defenders,
}
"""By name. What follows a colon is passed in. Any other word is a mark, as in a voice."""


def met(story: CampaignState, conditions: Iterable[str], subjects: Mapping[str, str]) -> bool:
    """Whether all hold. Within one, `|` separates terms of which any will do."""
    return all(
        any(_holds(story, term, subjects) for term in condition.split("|"))
        for condition in conditions
    )


def toward(
    story: CampaignState, conditions: Iterable[str], subjects: Mapping[str, str]
) -> Iterator[Command]:
    """Moves that would work toward those that do not hold. They may not be open."""
    desk = story.desk
    unmet = (condition for condition in conditions if not met(story, [condition], subjects))
    for parts in filter(None, (TERM.fullmatch(t) for each in unmet for t in each.split("|"))):
        name, _, about = parts[2].partition(":")
        about = subjects.get(about, about)
        if name == "held" and about in story.city.holds():
            continue
        if name in WAYS and not parts[1] and parts[3] != "<":
            yield Command(WAYS[name], about)
        elif name == "defenders":
            yield from (Command("post", f"{id} to {about}") for id in desk.underlings())


def _holds(story: CampaignState, term: str, subjects: Mapping[str, str]) -> bool:
    parts = TERM.fullmatch(term)
    assert parts
    negated, word, sign, limit = parts.groups()
    name, _, about = word.partition(":")
    if name in FIGURES:
        value = FIGURES[name](story, subjects.get(about, about))
    else:
        value = word in voices.story_marks(story.city)
    found = (value >= int(limit)) == (sign == ">=") if sign else bool(value)
    return found != bool(negated)
