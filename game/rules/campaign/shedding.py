"""Takes out of a saved campaign the people, houses and secrets that its content no longer has.

What the seed or the rivals did with them is undone. What the player did with them is a loss.
It reads nothing but the saved world, so it can judge content that is not in use.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, get_args

import msgspec
from msgspec.structs import replace

from game.core.invariants import each
from game.core.world import Component, Snapshot
from game.rules.campaign import components as story
from game.rules.city import components as city
from game.rules.outfit import components as desk
from game.rules.outfit.book import Rank

T = TypeVar("T")
UNEARNED = frozenset({"dead", "crossed"})
"""The marks that a person can come by while you only wait. A killing of yours is in `Record`."""
HEARSAY = ("heard:", "due:")
ANSWERED = "answered:"
RANKS: tuple[Rank, ...] = get_args(Rank)


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a save must know of how a person or a secret began. A new field needs a default."""

    outfit: str = ""
    opinions: dict[str, int] = {}
    evidence: str = ""


@dataclass(frozen=True)
class Shedding:
    saved: Snapshot
    gone: Mapping[str, str]
    """The kind of each, by id."""
    origins: Mapping[str, Origin]
    yours: str
    rival: str

    @cached_property
    def world(self) -> Snapshot:
        """It is sound only if there are no `losses`."""
        own = {key for id in self.gone for key in self._entities(id)}
        world = {
            key: tuple(filter(None, (self._pruned(key, part) for part in parts)))
            for key, parts in self.saved.items()
            if key not in own
        }
        for key, heir in self._heirs.items():
            world[key] = _changed(world[key], desk.Chair, boss=heir)
            world[f"desk/{heir}"] = _changed(world[f"desk/{heir}"], desk.Member, rank="boss")
        return world

    def losses(self) -> set[str]:
        """The ids of those that have played a part."""
        named = words_in(self._references())
        named |= {id for evidence, id in self._evidence.items() if evidence in named}
        # A save never names a place, though a place may share its id with something else.
        ids = (id for id, kind in self.gone.items() if kind != "place")
        return {id for id in ids if id in named or self._dealt_with(id)}

    def _references(self) -> Iterator[object]:
        """Less the ids of matters, which may be those of other things too."""
        for _, part in each(self.world, Component):
            if isinstance(part, city.Memory):
                yield [mark for mark in part.marks if not mark.startswith(ANSWERED)]
            elif not isinstance(part, story.Docket):
                yield part

    def _entities(self, id: str) -> tuple[str, ...]:
        by_kind = {"person": (f"city/{id}", f"desk/{id}"), "house": (_house(id),)}
        return by_kind.get(self.gone[id], ())

    def _dealt_with(self, id: str) -> bool:
        origin = self.origins.get(id, Origin())
        joins_later, you = origin.outfit != self.yours, self._you
        for part in (part for key in self._entities(id) for part in self.saved.get(key, ())):
            match part:
                case city.Regard() if not UNEARNED.issuperset(part.marks):
                    return True
                case city.Dossier() if part.facts or part.favours or part.visits:
                    return True
                case desk.Member() if joins_later and part.outfit == self.yours:
                    return True
                case desk.Opinions() if joins_later and you in part.of:
                    if part.of[you] > origin.opinions.get(you, 0):
                        return True
        return False

    @cached_property
    def _you(self) -> str:
        chair = dict(each(self.saved, desk.Chair)).get(f"desk/{self.yours}")
        return chair.boss if chair else ""

    @cached_property
    def _evidence(self) -> dict[str, str]:
        """The secret that each piece proves."""
        origins = ((id, self.origins.get(id, Origin())) for id in self.gone)
        return {origin.evidence: id for id, origin in origins if origin.evidence}

    @cached_property
    def _heirs(self) -> dict[str, str]:
        """For each outfit on the sidelines that has come to be run by one who is gone."""
        dead = {key for key, health in each(self.saved, desk.Health) if health.condition == "dead"}
        heirs = {}
        for key, chair in each(self.saved, desk.Chair):
            if chair.boss in self.gone and (outfit := _id(key)) not in (self.yours, self.rival):
                ranks = {
                    _id(who): RANKS.index(member.rank)
                    for who, member in each(self.saved, desk.Member)
                    if member.outfit == outfit and who not in dead and _id(who) not in self.gone
                }
                if ranks:
                    heirs[key] = max(ranks, key=ranks.__getitem__)
        return heirs

    def _kept(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(id for id in ids if id not in self.gone)

    def _kept_keys(self, by_id: Mapping[str, T]) -> dict[str, T]:
        return {id: by_id[id] for id in self._kept(by_id)}

    def _out(self, kind: type[Component]) -> bool:
        return any(each(self.saved, kind))

    def _pruned(self, key: str, part: Component) -> Component | None:
        """Whatever it still names afterwards is a loss."""
        theirs = key != f"desk/{self.yours}"
        match part:
            case city.Memory():
                return self._memory(part)
            case city.Shelves():
                return self._shelves(key, part)
            case desk.Opinions():
                return desk.Opinions(self._kept_keys(part.of))
            case desk.Chair() if theirs:
                return replace(part, last_crew=self._kept(part.last_crew))
            case desk.Exposure() if theirs:
                marks, forgotten = self._kept_keys(part.marks), self._kept_keys(part.forgotten)
                return desk.Exposure(marks, self._kept(part.discovered), forgotten)
            case desk.Job() if theirs and not (part.protected and part.target in self.gone):
                job = replace(part, crew=tuple("" if x in self.gone else x for x in part.crew))
                unmanned = part.seated and not job.seated
                return None if unmanned or part.target in self.gone else job
            case desk.Groundwork() if not self._out(story.OnAnOuting):
                # What a finished preparation gave is in the odds and the covers, which stay.
                return replace(part, arranged=self._kept(part.arranged))
            case story.BankPlan() if not self._out(story.AtTheBank):
                return replace(part, crew=self._kept(part.crew))
            case story.Record():
                return replace(part, shot_by=self._kept(part.shot_by))
            case story.Docket():
                waiting, coming = self._matters(part.waiting), self._matters(part.coming)
                return replace(part, waiting=waiting, coming=coming)
            case story.Leaks():
                return self._leaks(part)
        return part

    def _memory(self, memory: city.Memory) -> city.Memory:
        hearsay = {f"{how}{id}" for how in HEARSAY for id in self.gone}
        counts = {x: n for x, n in memory.counts.items() if self.gone.keys().isdisjoint(x.split())}
        return city.Memory(tuple(mark for mark in memory.marks if mark not in hearsay), counts)

    def _shelves(self, key: str, shelves: city.Shelves) -> city.Shelves:
        """A gap that no theft made is dealt again as the campaign resumes. Any other restocks."""
        gaps = [x for x, ware in shelves.changed.items() if ware and ware.id in self._evidence]
        inside = any(key == _house(out.target) for _, out in each(self.saved, story.Burgling))
        if inside or not gaps:
            return shelves
        restocks = any(place in shelves.emptied for place in gaps)
        restocks_in = shelves.restocks_in or (1 if restocks else None)
        return city.Shelves(shelves.changed | dict.fromkeys(gaps), shelves.emptied, restocks_in)

    def _matters(self, matters: Iterable[story.OpenMatter]) -> tuple[story.OpenMatter, ...]:
        """One lapses with its subject, as it does when they die."""
        return tuple(x for x in matters if self.gone.keys().isdisjoint(x.subjects.values()))

    def _leaks(self, leaks: story.Leaks) -> story.Leaks:
        if leaks.informer in self.gone and not leaks.clues:
            return story.Leaks()
        clues = (replace(clue, knew=self._kept(clue.knew)) for clue in leaks.clues)
        told = tuple(
            new for new, old in zip(clues, leaks.clues, strict=True) if new.knew or not old.knew
        )
        return replace(leaks, suspects=self._kept(leaks.suspects), clues=told)


def _house(id: str) -> str:
    return f"city/{city.house_id(id)}"


def _id(key: str) -> str:
    return key.partition("/")[2]


def _changed(
    parts: Iterable[Component], kind: type[Component], **fields: object
) -> tuple[Component, ...]:
    return tuple(replace(part, **fields) if isinstance(part, kind) else part for part in parts)


def words_in(values: Iterable[object]) -> set[str]:
    return set(re.findall(r"\w+", msgspec.json.encode(list(values)).decode()))
