"""What there is to do in a house, and what each thing is worth to a burglar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.bots.campaign.notes import Notes
from game.bots.campaign.ways import OPENING, SHUT
from game.core.command import Command
from game.rules.burglary.view import View

# In coin, or guesses at it.
PRIZE, STRONGBOX, KEY, NEW_ROOM, RUMMAGE, GLANCE = 900, 130, 120, 70, 30, 6
HUNTING = 4
"""How much more a look around is worth, with a prize somewhere near and no lead to it."""


class Want(NamedTuple):
    verb: str
    """`open` is by whichever rail is best, and `enter` is only getting there."""
    thing: str
    room: str
    worth: int
    turns: int
    """Until the loot is in the bag."""


def wants(view: View, notes: Notes) -> Iterator[Want]:
    goals = [goal for goal in view.goals if not goal.carried]
    leads = [goal.lead for goal in goals]
    unled = [goal.room for goal in goals if not goal.lead]
    for id, room in view.rooms.items():
        if room.sight in ("named", "cased"):
            yield Want("enter", id, id, NEW_ROOM + PRIZE * unled.count(id), OPENING)
    for id, thing in view.things.items():
        if not thing.rooms or id in notes.ruled_out:
            continue
        at, prize = thing.rooms[0], PRIZE * leads.count(id)
        keen = HUNTING if at in unled or "" in unled else 1
        if thing.kind == "item":
            yield Want("take", id, at, max(prize, PRIZE * thing.evidence) + (thing.value or KEY), 1)
        elif thing.kind == "spot" and thing.state in SHUT:
            yield Want("open", id, at, prize + STRONGBOX, 2 if thing.state == "shut" else OPENING)
        elif thing.kind == "spot":
            if Command("examine", id) not in notes.done:
                yield Want("examine", id, at, prize + GLANCE * keen * keen, 2)
            if Command("search", id) not in notes.done and (prize or not thing.state):
                yield Want("search", id, at, prize + RUMMAGE * keen, 3)
