"""Tells the thief what has been added: in the briefing, and in facts to case."""

from __future__ import annotations

from typing import Any

from game.contracts.book import book, fill
from game.contracts.house import DAYS
from game.contracts.security.refit import FIRST
from game.contracts.security.scheme import Precautions
from game.core.listing import listed
from game.rules.burglary.target import NIGHTS


def tell(
    plan: Precautions, twists: dict[str, dict[str, str]], awake: list[str], cadence: int
) -> dict[str, Any]:
    """Returns the map's own new properties. `twists` has the words of each."""
    target, data = plan.target, book().security
    _retell(plan, awake, cadence)
    for id, words in twists.items():
        twist, source = data.twists[id], plan.chance.pick(list(book().facts["layout"].texts))
        text = fill(twist.fact, plan.words | words | {"source": source})
        fact = {"label": twist.name, "text": text, "source": source, "skill": twist.skill}
        area = (1 + 3 * len(plan.draft.marks["Facts"]), 3, 0, 0)
        name, difficulty = plan.draft.name(f"{id} rumour"), target.facts["habits"].difficulty
        plan.draft.add("Facts", area, 0, "Fact", name, difficulty=difficulty, **fact)
    told = (fill(data.twists[id].briefing, plan.words | words) for id, words in twists.items())
    says = plan.says | {
        "briefing": " ".join((target.briefing, *told)),
        "twists": ", ".join(data.twists[id].name for id in twists),
        "cadence": cadence,
    }
    return {f"{key}@{FIRST}": value for key, value in says.items()}


def _retell(plan: Precautions, awake: list[str], cadence: int) -> None:
    """The house's own three facts."""
    target, data, facts = plan.target, book().security, plan.target.facts
    people, rooms = target.people.values(), target.building.rooms
    asleep = [
        f"{p.label} asleep {rooms[p.room].preposition} the {rooms[p.room].label}"
        for p in people
        if p.asleep
    ]
    words = plan.words | {
        "absent": next(person.label for person in people if person.away),
        "night": DAYS[NIGHTS.index(target.best_night)],
        "present": listed([*asleep, *awake], "and"),
        "cadence": str(cadence),
    }
    for id in ("patrol", "habits"):
        text = plan.chance.pick(book().facts[id].texts[facts[id].source])
        plan.draft.change(id, text=fill(text, words))
    more = [data.ajar] * plan.entry.on_foot + [data.keys] * ("keys" in words)
    more += [data.bare] * ("bare" in words)
    plan.draft.change("layout", text=fill(" ".join([facts["layout"].text, *more]), words))
