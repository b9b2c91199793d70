"""Draws a house's twists and rounds, and offers them once they have been shown to be beatable."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.content.catalogue import rulebook
from game.content.site import Site, read_site
from game.contracts.book import DATA, SecurityLevel, book
from game.contracts.security import keys, night
from game.contracts.security.proving import clean_run
from game.contracts.security.rounds import Rota, draw_rota
from game.contracts.security.scheme import Precautions, Task, Unsuited
from game.contracts.security.spaces import Spaces
from game.contracts.security.telling import tell
from game.contracts.security.timing import Beat, haste, in_order, patient_turns
from game.contracts.security.twists import EARLY, TWISTS
from game.core.dice import Dice, Stream
from game.core.errors import FileFault

NIGHTS_TRIED = 3
MOST_DRAWS = 200
EASED_AFTER = 12
"""After each run of that many draws, less is asked of a house that has no room for more."""


def secured(house: Site, security: int) -> Site:
    """A generated house at level 1, with more in it. Raises `FileFault`."""
    for site in drafts(house, security):
        if clean_run(site.target, security):
            return site
    raise FileFault(DATA, f"no twists suit {house.target.title} at security {security}.")


def drafts(house: Site, security: int) -> Iterator[Site]:
    """The draws that suit the house, in order. They need no seed, so a save can be secured."""
    target = house.target
    dice = Dice(" ".join((target.title, target.address, *target.named)))
    spaces = Spaces(house)
    for number in range(MOST_DRAWS):
        chance = dice.stream("security", security, number)
        try:
            level = _eased(book().security.levels[security - 2], number // EASED_AFTER)
            yield _secure(Precautions(house, spaces.copy(), level, chance), security)
        except Unsuited:
            continue


def _eased(level: SecurityLevel, steps: int) -> SecurityLevel:
    guards = tuple(max(1, count - steps // 3) for count in level.guards)
    bare = max(0, level.bare - steps)
    return replace(level, guards=guards, bare=bare, lucky=level.lucky * (1 + steps * steps))


def _draw_twists(chance: Stream, counts: Sequence[int]) -> list[str]:
    """No two are of one sort."""
    data = book().security.twists
    lots = chance.shuffled(id for id in TWISTS for _ in range(data[id].weight))
    of_each_sort: dict[str, str] = {}
    for id in lots:
        of_each_sort.setdefault(data[id].sort, id)
    drawn = list(of_each_sort.values())[: chance.pick(counts)]
    return [id for id in TWISTS if id in drawn]


def _secure(plan: Precautions, security: int) -> Site:
    if any(task.room not in plan.ways_from(plan.entrance) for task in plan.goals.values()):
        raise Unsuited
    twists = {id: TWISTS[id](plan) for id in _draw_twists(plan.chance, plan.level.twists)}
    keys.ease_entry(plan)
    keys.hang_keys(plan)
    rota = draw_rota(plan)
    if 100 * rota.missed > plan.level.lucky:
        raise Unsuited
    walkers = list(rota.beats)
    errands = [*plan.detours, *plan.errands, *([rota.ambush()] if plan.pocketed else [])]
    night.arrange_cover(plan, walkers)
    turns = 2 * len(haste(plan, plan.entrance, errands))
    riser = _riser(plan, rota, max(2, turns * plan.rises // 100))
    slowest = _slowest(
        plan, rota.beats, in_order(plan, plan.entrance, errands, plan.goals.values())
    )
    awake = night.add_walkers(plan, walkers)
    night.add_escalations(plan, turns, riser)
    cadence = max(slowest, turns * plan.level.cadence // 100)
    says = tell(plan, twists, awake, 5 * math.ceil(cadence / 5))
    id = plan.target.id
    return read_site(id, plan.draft.laid_over(says), rulebook(), id, security)


def _riser(plan: Precautions, rota: Rota, turn: int) -> tuple[str, Beat] | None:
    for person in plan.chance.shuffled(p for p in plan.target.people.values() if p.asleep):
        if beat := rota.add("resident", person.room, turn):
            return person.id, beat
    if plan.rises == EARLY:
        raise Unsuited
    return None


def _slowest(plan: Precautions, beats: Sequence[Beat], tasks: Sequence[Task]) -> int:
    """Of a few nights, each with everyone at another point of their round."""
    slowest = 0
    for _ in range(NIGHTS_TRIED):
        starts = [0 if beat.begins else plan.chance.below(len(beat.rooms)) for beat in beats]
        turns = patient_turns(plan, beats, starts, tasks)
        if turns is None:
            raise Unsuited
        slowest = max(slowest, turns)
    return slowest
