"""Reads and checks the story's data: matters, preparations and story.toml."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from game.content.data import origin, read_data
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.campaign.conditions import TERM
from game.rules.campaign.favours import DEEDS
from game.rules.campaign.script import Matter, Notable, Preparation, Script, StoryRules, Thread
from game.rules.campaign.subjects import SUBJECTS, mentioned
from game.rules.city.book import Secret

THREADS, MATTERS = ("campaign", "threads.toml"), ("campaign", "matters")
PAPERS_WEIGHT = 3
"""The least that makes an item evidence, and so a house's prize."""


@packs.content_cache
def script(people: tuple[str, ...]) -> Script:
    """Raises `FileFault`."""
    story = packs.find("assets", "data", "campaign", "story.toml")
    rules = read_data(StoryRules, "campaign", "story.toml")
    matters = read_data(dict[str, Matter], *MATTERS)
    for id, matter in matters.items():
        for fault in faults(matter, people, matters):
            raise FileFault(origin((id,), *MATTERS), f"{id}: {fault}")
    moves = [id for plan in rules.plans.values() for id in plan.moves]
    for id in (*moves, rules.informer.unmasked, rules.warnings.last_stand):
        if id not in matters:
            raise FileFault(story, f"there is no matter called {id}. {advice(id, matters)}")
    if any(len(plan.moves) != len(rules.acts) for plan in rules.plans.values()):
        raise FileFault(story, "each plan needs one move for each act.")
    rows = read_data(dict[str, Preparation], "campaign", "preparations.toml")
    return Script(rules, matters, rows, _threads(people), _notables(people))


def _require_people(file: object, id: str, names: Iterable[str], people: Collection[str]) -> None:
    for name in names:
        if name not in people:
            raise FileFault(file, f"{id}: there is nobody called {name}. {advice(name, people)}")


def _threads(people: Collection[str]) -> dict[str, Thread]:
    threads, path = read_data(dict[str, Thread], *THREADS), packs.find("assets", "data", *THREADS)
    for id, thread in threads.items():
        _require_people(path, id, (thread.to, *thread.named()), people)
    return threads


def check_threads(script: Script, secrets: Mapping[str, Secret]) -> None:
    """Raises `FileFault`."""
    path = packs.find("assets", "data", *THREADS)
    for id, thread in script.threads.items():
        if id not in secrets:
            raise FileFault(path, f"there is no secret called {id}. {advice(id, secrets)}")
        if thread.to == secrets[id].owner:
            raise FileFault(path, f"{id}: it must lead to somebody other than its owner.")


def _notables(people: Collection[str]) -> dict[str, Notable]:
    path = packs.find("assets", "data", "campaign", "notables.toml")
    notables = read_data(dict[str, Notable], "campaign", "notables.toml")
    for id, row in notables.items():
        favour = row.favour
        _require_people(path, id, (id, *favour.named(), *row.fall.named()), people)
        if favour.does and favour.does not in DEEDS:
            raise FileFault(
                path, f"{id}: no favour does {favour.does}. {advice(favour.does, DEEDS)}"
            )
        if (favour.does or favour.needs) and not favour.lacks:
            raise FileFault(
                path, f"{id}: a favour with `does` or `needs` must say what it `lacks`."
            )
    return notables


def faults(matter: Matter, people: Collection[str], matters: Collection[str]) -> Iterator[str]:
    answers = matter.answers.values()
    if len(answers) not in (2, 3):
        yield "it needs two or three answers."
        return
    known = [*people, *SUBJECTS]
    for name in mentioned(matter):
        if name not in known:
            yield f"there is nobody called {name}. {advice(name, known)}"
    for condition in (*matter.when, *(need for answer in answers for need in answer.needs)):
        if not all(TERM.fullmatch(term) for term in condition.split("|")):
            yield f"{condition!r} is not a condition."
    texts = [matter.title, matter.text, *(x for a in answers for x in (a.label, a.says, a.lacks))]
    for name in re.findall(r"{(\w*)}", " ".join(texts)):
        if name in people:
            yield f"only a subject can go in braces, so write {name} out."
    default = matter.answers[matter.default]
    if default.needs or min(default.cash, default.nerve, default.respect) < 0:
        yield "its last answer is the default, so it must be open whatever the state."
    for answer in answers:
        if answer.then and answer.then not in matters:
            yield f"there is no matter called {answer.then}. {advice(answer.then, matters)}"
        if answer.needs and not answer.lacks:
            yield "an answer with `needs` must say what it `lacks`."
        if (answer.odds or answer.covers) and not matter.about_the_job:
            yield "to change a job, its `when` needs `job`, `hit` or `rampage`."
        if answer.exposure and "hit" not in matter.when:
            yield "to change exposure, its `when` needs `hit`."


def papers(script: Script, people: Collection[str]) -> dict[str, Secret]:
    """What each preparation that is a burglary would steal from each person."""
    return {
        f"{id} {person}": Secret(person, row.prize, row.term, PAPERS_WEIGHT, f"job_{id}", row.prize)
        for id, row in script.preparations.items()
        if row.sort == "burglary"
        for person in people
    }
