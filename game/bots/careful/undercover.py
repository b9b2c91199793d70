"""The careful bot with a hidden role, where accusations go to a vote."""

from __future__ import annotations

from msgspec.structs import replace

from game.bots.careful import clues, inquiry, rooms
from game.bots.careful.outlook import Outlook
from game.core.command import Command
from game.core.dice import Stream
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.full.view import FullView, Hand, Hat
from game.rules.bank.view import View

NERVE = 0.3
SPILL = 3
FORCE = 1
LEAVE = 0
DAWDLE = 0
SKIM = 1
SNOOP_FROM = 1
FRISKS = 2
GAIN = 1
CHASE = 1
LATE = 2


def hand_of(view: View) -> Hand | None:
    """If the seat has a hidden role, under these rules."""
    full = view.full
    if full and full.inquiry and full.secret and full.secret.role != "crew":
        return full.secret
    return None


def card_for_the_hat(view: View, full: FullView, hand: Hand, dice: Stream) -> Command:
    huddle = full.doubts.huddles[-1]
    if hand.cop:
        new = sum(seat != view.seat and seat not in hand.evidence for seat in huddle.seats)
        needed = _evidence_needed(view, hand)
        late = view.countdown is not None
        worth_it = late or (new >= min(GAIN, needed) and view.round >= SNOOP_FROM)
        return a.SNOOP if new and needed > 0 and worth_it else a.STEADY
    hat = Hat(huddle.round, huddle.seats, rats=1, skims=0, snoops=0)
    after = full._replace(huddles_shown=(*full.huddles_shown, hat))
    too_late = view.countdown is not None and view.countdown <= LATE + 1
    if (too_late or _heat(view, after) < NERVE) and _survives_a_rat(view):
        return a.RAT
    return a.SKIM if view.levers.agendas and SKIM else a.STEADY


def _heat(view: View, full: FullView) -> float:
    """How guilty the seat looks to an onlooker."""
    return clues.odds(view, full, {}).get(view.seat, 0)


def _survives_a_rat(view: View) -> bool:
    if view.countdown is None:
        return True
    outlook = Outlook(view)
    return outlook.can_leave(view.seat, view.countdown - 1)


def _evidence_needed(view: View, hand: Hand) -> int:
    return view.levers.case(len(view.robbers)) - len(hand.evidence)


def has_its_part(outlook: Outlook, full: FullView) -> bool:
    """With enough over that the alarm and a skim or two will leave it."""
    loot, levers = outlook.me.loot, outlook.levers
    return (
        loot - (0 if outlook.alarm else getattr(levers, "dyed", lambda n: 0)(loot))
        >= full.fair_part + 1
    )


def instead_of(
    outlook: Outlook, full: FullView, hand: Hand, offered: Offered, plan: Command
) -> Command:
    """`plan` is what one of the crew would do."""
    if hand.cop:
        return _gather(outlook, full, hand, offered) or plan
    view = outlook.view
    if view.looting:
        spilled = full.conduct[view.seat].spilled
        if not has_its_part(outlook, full):
            return plan
        return a.PUSH if a.PUSH in offered and spilled < SPILL else plan
    if plan in (a.PICK, a.HACK) and a.FORCE in offered and FORCE:
        return a.FORCE
    if has_its_part(outlook, full):
        exit = rooms.nearest_exit(outlook)
        if LEAVE == 1 or (LEAVE == 2 and outlook.alarm):
            if a.ESCAPE in offered:
                return a.ESCAPE
            if exit != outlook.me.room:
                return a.command_for("move", rooms.step_towards(outlook, exit))
        if DAWDLE and plan == a.LOOT and full.conduct[view.seat].worked_in == view.round:
            return a.END
    return plan


def _gather(outlook: Outlook, full: FullView, hand: Hand, offered: Offered) -> Command | None:
    view = outlook.view
    if view.looting or _evidence_needed(view, hand) <= 0 or outlook.slack <= 1 or not full.inquiry:
        return None
    frisks = sum(frisk.seat == view.seat for frisk in full.inquiry.frisks)
    if frisks >= FRISKS and not outlook.alarm:
        return None
    wanted = [seat for seat in outlook.inside if seat != view.seat and seat not in hand.evidence]
    for seat in wanted:
        if (frisk := a.command_for("frisk", full.characters[seat])) in offered:
            return frisk
    if not (full.huddles_shown and CHASE and (outlook.alarm or CHASE > 1)):
        return None
    return next(filter(None, (inquiry.approach(outlook, full, seat) for seat in wanted)), None)


def as_crew(view: View) -> View:
    """The view of the same seat with no hidden role."""
    full = view.full
    if not (full and full.secret):
        return view
    honest = replace(full.secret, traitor=False, cop=False, evidence=())
    return view._replace(evening=full._replace(secret=honest))
