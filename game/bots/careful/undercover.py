"""What the careful bot's traitor and cop have in common, where accusations go to a vote."""

from __future__ import annotations

from msgspec.structs import replace

from game.bots.careful import rooms
from game.bots.careful.outlook import Outlook
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank.full.conduct import TIME_IN_HAND
from game.rules.bank.full.view import FullView, Hand
from game.rules.bank.verbs import ESCAPE, command_for
from game.rules.bank.view import View

TO_SPARE = 2
"""Loot over a fair part, against a card or a skim."""


def hand_of(view: View) -> Hand | None:
    """If the seat has a hidden role, under these rules."""
    full = view.full
    if full and full.inquiry and full.secret and full.secret.role != "crew":
        return full.secret
    return None


def as_crew(view: View) -> View:
    """The view of the same seat with no hidden role."""
    full = view.full
    if not (full and full.secret):
        return view
    honest = replace(full.secret, traitor=False, cop=False, evidence=())
    return view._replace(evening=full._replace(secret=honest))


def has_its_part(outlook: Outlook, full: FullView) -> bool:
    loot = outlook.me.loot
    return loot - (0 if outlook.alarm else outlook.levers.dyed(loot)) >= full.fair_part + TO_SPARE


def slip_out(outlook: Outlook, full: FullView, offered: Offered) -> Command | None:
    """Nobody outside can be frisked, so it leaves as soon as that will pass unremarked."""
    view = outlook.view
    time_in_hand = view.countdown is None or view.countdown >= TIME_IN_HAND
    if not has_its_part(outlook, full) or (time_in_hand and view.goal - view.loot > full.share):
        return None
    if ESCAPE in offered:
        return ESCAPE
    exit = rooms.nearest_exit(outlook)
    if exit == outlook.me.room:
        return None
    return command_for("move", rooms.step_towards(outlook, exit))
