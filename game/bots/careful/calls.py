"""What a bot makes of a call: it does as it is asked, unless it has a reason to give."""

from __future__ import annotations

from game.bots.careful.outlook import Outlook
from game.rules.bank.components import Call

TRUSTED_CALLS = 2
"""Where someone may be against the crew, a bot is sent to only so many rooms in a game."""
LAST_ROUNDS = 3


def standing(outlook: Outlook) -> Call | None:
    talk = outlook.view.talk
    return talk.calls[outlook.view.seat] if talk else None


def refusal(outlook: Outlook, call: Call) -> str | None:
    """One of `verbs.REFUSALS`, or None if it will do it."""
    view = outlook.view
    wary = view.levers.traitor and view.talk is not None
    if not call.room:
        time_to_go = outlook.done or (outlook.alarm and outlook.rounds_left <= LAST_ROUNDS)
        return "no_trust" if wary and not time_to_go else None
    if wary and view.talk and view.talk.hailed[view.seat] > TRUSTED_CALLS:
        return "no_trust"
    bare = call.room in view.rooms and not view.rooms[call.room].chips
    if wary and bare and view.robbers[call.by].status != "inside":
        return "no_trust"  # Whoever has left has nothing to lose by a fool's errand.
    there_and_out = outlook.hops[call.room] + outlook.to_exit[call.room] + 1
    return "no_time" if there_and_out >= outlook.time else None
