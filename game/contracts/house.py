"""Makes one house, from its plan to its briefing. Nothing here knows whether it can be robbed."""

from __future__ import annotations

from game.content.catalogue import rulebook
from game.content.site import Site, read_site
from game.contracts import doors, shell
from game.contracts.book import book, fill
from game.contracts.brief import Brief
from game.contracts.construction import Construction
from game.contracts.furnishing import furnish
from game.contracts.household import add_people
from game.contracts.loot import add_loot
from game.contracts.surroundings import surround
from game.core.dice import Dice
from game.core.listing import listed
from game.rules.burglary.target import NIGHTS

FACTS = {"layout": "layout", "patrol": "cadence", "habits": "schedule"}
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


class GeneratedHouse:
    def __init__(self, brief: Brief, number: int) -> None:
        """The seed's house of that number. Raises `UnusableHouse`."""
        chance = Dice(brief.seed).stream("house", brief.tier, number)
        self._works = works = Construction(brief, chance)
        self._night = chance.pick(NIGHTS)
        works.draft.taken |= {"street", *FACTS, *([brief.evidence.id] if brief.evidence else [])}
        for room in works.rooms:
            room.id = works.draft.name(room.piece.says["title"])
        self._name()
        shell.build(works)
        doors.add_doors(works)
        shell.decorate(works)
        for room in works.rooms:
            furnish(works, room)
        add_loot(works)
        add_people(works, self._night)
        surround(works)
        works.words["ways"] = listed([f"the {way.says['label']}" for way in works.ways_in], "or")
        self._briefing = chance.pick(book().briefings)
        self._facts()

    def _name(self) -> None:
        works, names = self._works, book()
        pick, brief = works.chance.pick, works.brief
        # Drawn even when given, so that naming a house does not rearrange it.
        owner = f"{pick(names.honorifics)} {pick(names.surnames)}"
        title = f"{pick(names.house_names)} {pick(works.plan.called)}"
        works.words |= {
            "owner": brief.owner or owner,
            "title": brief.title or title,
            "address": f"{1 + works.chance.below(60)} {pick(works.setting.streets)}",
            "night": DAYS[NIGHTS.index(self._night)],
        }

    def _facts(self) -> None:
        works, self._texts = self._works, list[str]()
        told: list[str] = []
        for number, (id, reveals) in enumerate(FACTS.items()):
            lead = book().facts[id]
            source = min(works.chance.shuffled(lead.texts), key=told.count)
            told.append(source)
            self._texts.append(works.chance.pick(lead.texts[source]))
            fact = works.draft.add("Facts", (works.plot.x + 3 * number, 7, 0, 0), 0, "Fact", id)
            fact.says = {"label": lead.label, "source": source, "skill": lead.skill}
            difficulty = 8 + 2 * works.brief.tier + works.chance.below(3)
            fact.says |= {"reveals": reveals, "difficulty": difficulty}

    def site(self, cadence: int) -> Site:
        works, brief = self._works, self._works.brief
        words = works.words | {"cadence": str(cadence)}
        for fact, text in zip(works.draft.marks["Facts"], self._texts, strict=True):
            fact.says["text"] = fill(text, words)
        says = {
            "title": words["title"],
            "address": words["address"],
            "briefing": fill(self._briefing, words),
            "tier": brief.tier,
            "cadence": cadence,
            "best_night": self._night,
            "facts_required": len(FACTS),
            "watch_enters": works.entries[0].id,
        }
        tiles = works.draft.finished(works.frame, says)
        return read_site(brief.id, tiles, rulebook(), f"contract {brief.seed!r}")
