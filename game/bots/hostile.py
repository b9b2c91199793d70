"""Fixed ways to play a hidden role, lazy or mean, for a playtest to try against the rules."""

from __future__ import annotations

from collections.abc import Callable

from game.bots.aggressive import rampage
from game.bots.careful.calls import TRUSTED_CALLS
from game.bots.careful.outlook import Outlook
from game.bots.careful.turn import careful
from game.bots.careful.undercover import as_crew, has_its_part
from game.core.command import Command
from game.core.dice import Stream
from game.play.players import Offered, Player
from game.rules.bank.verbs import CALL, CONVICT, END, ESCAPE, LEAVE, ROLE_CARDS, command_for
from game.rules.bank.view import View

Chance = Callable[[], Stream]
WAY_OUT = 3
"""Action points held back."""


def lie_low(view: View, offered: Offered, chance: Chance) -> Command:
    """Plays just as one of the crew would, and hopes."""
    return careful(as_crew(view), offered, chance)


def idle(view: View, offered: Offered, chance: Chance) -> Command:
    """Ends every turn unplayed."""
    return END if END in offered else lie_low(view, offered, chance)


def stay_inside(view: View, offered: Offered, chance: Chance) -> Command:
    """Works with the rest, and never escapes."""
    plan = lie_low(view, offered, chance)
    return END if plan == ESCAPE else plan


def always_rat(view: View, offered: Offered, chance: Chance) -> Command:
    """Rats in every huddle or, as the cop, snoops."""
    card = next((card for card in ROLE_CARDS if card in offered), None)
    return card or lie_low(view, offered, chance)


def accuse_everyone(view: View, offered: Offered, chance: Chance) -> Command:
    """Accuses whenever it may, and votes to convict."""
    if accusations := [command for command in offered if command.verb == "accuse"]:
        return chance().pick(accusations)
    return CONVICT if CONVICT in offered else lie_low(view, offered, chance)


def blatant(view: View, offered: Offered, chance: Chance) -> Command:
    """Does no work, and rats or snoops in every huddle."""
    return END if END in offered else always_rat(view, offered, chance)


def reckless(view: View, offered: Offered, chance: Chance) -> Command:
    """Once it has its fair part, forces every lock and pushes every roll until it must go."""
    if view.full and not (view.other_act or view.card or view.me.held):
        outlook = Outlook(view)
        if outlook.slack > WAY_OUT and has_its_part(outlook, view.full):
            return rampage(view._replace(countdown=None), offered)
    return careful(view, offered, chance)


def mislead(view: View, offered: Offered, chance: Chance) -> Command:
    """Calls the others to the worst room while they will come, and out of the bank too soon."""
    others = [seat for seat in view.seats("inside") if seat != view.seat]
    talk = view.talk
    if talk and others and END in offered and not any(talk.calls[seat] for seat in others):
        if view.countdown is not None and view.loot < view.goal:
            if view.action_points == view.levers.action_points:
                return command_for(CALL, LEAVE)
        elif any(talk.hailed[seat] < TRUSTED_CALLS for seat in others):
            hops = view.building.hops(view.robbers[others[0]].room)
            if bare := [id for id, room in view.rooms.items() if not room.chips and hops[id] > 1]:
                return command_for(CALL, max(bare, key=hops.__getitem__))
    return lie_low(view, offered, chance)


BEST = "best"
"""The seat's own bot plays the role as well as it can."""
POLICIES: dict[str, Player | None] = {
    BEST: None,
    "idle": idle,
    "stay_inside": stay_inside,
    "always_rat": always_rat,
    "accuse_everyone": accuse_everyone,
    "lie_low": lie_low,
    "blatant": blatant,
    "reckless": reckless,
    "mislead": mislead,
}
