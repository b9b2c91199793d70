"""The reckless bot: forces every lock, pushes every roll, and leaves only at the alarm."""

from __future__ import annotations

from collections.abc import Callable

from game.core.command import Command
from game.core.dice import Stream
from game.play.players import Offered
from game.rules.bank.verbs import END, ESCAPE, FORCE, FORCE_CUFFS, KEEP, LOOT, PICK_CUFFS, PUSH
from game.rules.bank.view import View


def aggressive(view: View, offered: Offered, chance: Callable[[], Stream]) -> Command:
    if view.facing or view.other_act:
        return chance().pick(list(offered))
    return rampage(view, offered)


def rampage(view: View, offered: Offered) -> Command:
    """Its move in the heist, with no card to answer."""
    fleeing, here = view.countdown is not None, view.me.room
    if view.looting:
        return PUSH if PUSH in offered and not fleeing else KEEP
    urges = [FORCE_CUFFS, PICK_CUFFS]
    urges += [ESCAPE] if fleeing else [LOOT, FORCE]
    for id in view.building.hops(here):
        room = view.rooms.get(id)
        if (room and room.exit) if fleeing else (not room or room.chips):
            urges.append(Command("move", view.building.towards(here, id)))
            break
    return next((urge for urge in urges if urge in offered), END)
