"""What may be shown in the middle of a move, before its dice have all landed."""

from __future__ import annotations

from dataclasses import replace

import msgspec

from game.gui.burglary.household import STILL
from game.hosts.burglary_messages import BurglaryUpdate
from game.rules.burglary.target import WATCH


def on_entering(before: BurglaryUpdate, after: BurglaryUpdate, turns: int = 1) -> BurglaryUpdate:
    """The room and who is in it, but nothing of what they make of the thief.

    Those out of sight are where their rounds have taken them, so many `turns` into the move.
    """
    old, new = before.view, after.view
    people, placings = {}, dict(after.placings)
    for id, person in new.people.items():
        was = old.people.get(id)
        if was and was.sign in STILL:
            people[id], placings[id] = was, before.placings[id]
        elif was and len(was.path) > turns and turns < new.turn - old.turn:
            ahead = before.placings[id].ahead[turns:]
            people[id] = replace(was, path=was.path[turns:], in_view=False)
            placings[id] = before.placings[id]._replace(spot=ahead[0], post=None, ahead=ahead)
        elif person.sign in STILL:
            people[id] = person
        elif id != WATCH or old.watch:
            people[id] = replace(person, sign=was.sign if was else "calm")
    view = replace(
        new,
        people=people,
        alarm=old.alarm,
        watch=old.watch,
        thief=msgspec.structs.replace(old.thief, peeking=""),
        noise={room: old.noise.get(room, 0) for room in new.noise},
        footsteps=old.footsteps,
    )
    return msgspec.structs.replace(after, view=view, placings=placings)
