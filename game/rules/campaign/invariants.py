"""What a saved campaign may refer to."""

from game.core.invariants import StoredWorld, check_world, each
from game.rules.campaign.components import Lesson
from game.rules.campaign.game import Campaign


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
