"""Choosing what somebody says, by what the player has done."""

from __future__ import annotations

from collections.abc import Iterable
from zlib import crc32

from game.rules.city import components as c
from game.rules.city import events as e
from game.rules.city.book import ANYONE, Occasion, Speech, Topic
from game.rules.city.city import City
from game.rules.city.components import BOSS

MEMORIES = ("burgled", "leaned", "helped", "crossed", "disgraced", "exposed")


def story_marks(city: City) -> set[str]:
    """Those that hold whoever is speaking."""
    standing, limits, clock = city.standing, city.rules.standing, city.rules.clock
    holding = {
        "wanted": standing.bounty > 0,
        "murderer": bool(standing.charges),
        "notorious": standing.notoriety >= limits.notorious_from,
        "famous": standing.guild >= limits.famous_from,
        "rich": standing.cash >= limits.rich_from,
        "broke": standing.cash < limits.broke_below,
        "night": not clock.dawn <= city.now % 24 < clock.night,
        "in_cell": city.jailed is not None,
    }
    found = {mark for mark, holds in holding.items() if holds}
    found |= {*city.world.get(BOSS, c.Memory).marks}
    found |= {f"has:{goods.ware.id}" for goods in city.goods()}
    for house in city.houses.values():
        facts = city.dossier(house.id).facts
        found |= {f"cased:{house.id}:{fact}" for fact in facts}
        if len(facts) >= house.required:
            found.add(f"ready:{house.id}")
    return found


def marks(city: City, person: str) -> set[str]:
    """All that a line's `when` can test."""
    limits, regard, trust = city.rules.standing, city.regard(person), city.rules.trust
    pressure, ties = city.world.get(person, c.Pressure).level, city.ties(person)
    holding = {
        "stranger": "met" not in regard.marks and ties.isdisjoint(("yours", "was_yours")),
        "held": person in city.holds(),
        "squeezed": pressure >= city.book.people[person].patience,
        "trusting": regard.trust >= trust.trusting_from,
        "distrusting": regard.trust < trust.distrusting_below,
        "wary": regard.suspicion >= limits.wary,
        "hostile": regard.suspicion >= limits.alarmed,
    }
    found = {mark for mark, holds in holding.items() if holds}
    return found | ties | {*regard.marks} | story_marks(city)


def remember(city: City, person: str) -> None:
    """They bring up one thing that you did to them, or for them, and each thing only once.

    Those with a place in the city have greetings of their own for being robbed or leaned on.
    """
    theirs = MEMORIES[2:] if city.book.people[person].place else MEMORIES
    for mark in theirs:
        if mark in city.regard(person).marks and not city.count(f"recalled {person} {mark}"):
            city.tally(f"recalled {person} {mark}")
            say(city, person, "remembers", f"recalls:{mark}")
            return


def _all_met(when: Iterable[str], marks: set[str]) -> bool:
    return all((mark.removeprefix("!") in marks) != mark.startswith("!") for mark in when)


def say(city: City, person: str, occasion: Occasion, *more_marks: str) -> None:
    """The first of their own lines that fits, or else one that anyone might say."""
    holding = marks(city, person) | set(more_marks)
    for voice in filter(None, map(city.book.voices.get, (person, ANYONE))):
        for line in voice.lines:
            if line.on != occasion or not _all_met(line.when, holding):
                continue
            # Keyed by its conditions, so that rewording or reordering lines keeps saves right.
            key = f"said {person} {occasion} {crc32(' '.join(line.when).encode()):x} {line.once:d}"
            if not (line.once and city.count(key)):
                _speak(city, person, line.says[city.tally(key) % len(line.says)], line)
                return


def topics(city: City, person: str) -> list[Topic]:
    voice, holding = city.book.voices.get(person), marks(city, person)
    return [
        topic
        for topic in (voice.topics if voice else ())
        if _all_met(topic.when, holding) and not city.count(f"asked {person} {topic.id}")
    ]


def answer(city: City, person: str, topic: Topic) -> None:
    city.tally(f"asked {person} {topic.id}")
    _speak(city, person, topic.says, topic)


def _speak(city: City, person: str, words: str, line: Speech | Topic) -> None:
    city.tell(e.Said(person, words))
    city.mark(line.sets)
    city.shift_trust(person, line.trust, for_good=True)
