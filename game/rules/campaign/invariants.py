"""What a saved campaign may refer to."""

from collections.abc import Container

from msgspec.structs import replace

from game.core.invariants import StoredWorld, check_world, each
from game.core.world import Snapshot
from game.rules.campaign.components import Arc, Docket, Leaks, Lesson, OnAnOuting, OpenMatter
from game.rules.campaign.game import Campaign
from game.rules.campaign.script import Script
from game.rules.campaign.subjects import SUBJECTS, mentioned


def check_saved(new: Campaign, world: StoredWorld) -> None:
    """Raises ValueError."""
    book, ledger = new.scenario.book, new.scenario.ledger
    people = {*ledger.people, *book.people}
    check_world(
        world,
        new.snapshot(),
        person=people,
        citizen=book.people,
        town=ledger.county.towns,
        mark={*people, *ledger.county.towns},
        outfit=ledger.county.outfits,
        perk=ledger.rules.perks,
    )
    for _, lesson in each(world, Lesson):
        if lesson.stage == "job" and lesson.way not in new.scenario.rules.tutorial.ways:
            raise ValueError(f"the tutorial has no way {lesson.way!r:.40}")
    for _, out in each(world, OnAnOuting):
        if out.scene not in new.scenario.rules.outings:
            raise ValueError(f"there is no scene {out.scene!r:.40}")
    script = new.scenario.script
    for _, arc in each(world, Arc):
        if not (1 <= arc.act <= len(script.rules.acts) and 0 <= arc.moves <= arc.act):
            raise ValueError(f"there is no act {arc.act}")
    for _, leaks in each(world, Leaks):
        if not all(id in people for clue in leaks.clues for id in clue.knew):
            raise ValueError("a leak names nobody")
    places: dict[str, Container[str]] = {"town": ledger.county.towns, "house": book.houses}
    places["mark"] = {*people, *ledger.county.towns}
    for _, docket in each(world, Docket):
        for matter in (*docket.waiting, *docket.coming):
            known = all(id in places.get(key, people) for key, id in matter.subjects.items())
            if not known or (matter in docket.waiting and not _is_cast(matter, script)):
                raise ValueError(f"the matter {matter.id!r:.40} has lost its subjects")


def without_rewritten_matters(world: Snapshot, script: Script) -> Snapshot:
    """A waiting matter lapses if a pack's coming or going has given it other subjects."""

    def pruned(docket: Docket) -> Docket:
        return replace(docket, waiting=tuple(x for x in docket.waiting if _is_cast(x, script)))

    return {
        id: tuple(pruned(part) if isinstance(part, Docket) else part for part in parts)
        for id, parts in world.items()
    }


def _is_cast(matter: OpenMatter, script: Script) -> bool:
    row = script.matters.get(matter.id)
    return not row or SUBJECTS.keys() & mentioned(row) <= matter.subjects.keys()
