"""In a finale: when to call a favour, and when to use the boss's knack."""

from __future__ import annotations

from game.bots.careful import rooms
from game.bots.careful.prices import Prices
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.box import BOSS
from game.rules.bank.forecast import Forecast, Gains
from game.rules.bank.view import FinaleView

WORTH_A_CALL = 4.0
"""Loot that a favour must be worth while there are rounds to spare for a better one."""
LAST_CHANCE = 0.5
WORKING = 0.8
"""The share of a loot roll that one more action is worth."""


def first(prices: Prices, finale: FinaleView, offered: Offered, plan: Command) -> Command | None:
    """What to do before the plan. Partners leave the favours to the boss while he is inside."""
    outlook = prices.outlook
    view, here = outlook.view, outlook.me.room
    staying = plan.verb not in ("move", "escape", "end")
    guarded = any(g.room == here and not g.distracted for g in view.guards.values())
    if a.KNACK in offered and _knack_pays(offered[a.KNACK](), prices, plan, staying=staying):
        return a.KNACK
    if view.seat == BOSS or BOSS not in outlook.inside:
        worth = {c: _worth(offered[c](), prices, plan) for c in offered if c.verb == a.FAVOUR}
        last = plan == a.ESCAPE and len(outlook.inside) == 1
        pressed = last or min(outlook.rounds_left - 1, _rounds_of_work(prices)) <= finale.calls_left
        if worth and max(worth.values()) >= (LAST_CHANCE if pressed else WORTH_A_CALL):
            return max(worth, key=worth.__getitem__)
    if a.DISTRACT in offered and plan != a.ESCAPE:
        rid = finale.cards.sends_off and guarded and staying and outlook.slack > 2
        if rid or not offered[a.DISTRACT]().action_points:
            return a.DISTRACT
    return None


def _rounds_of_work(prices: Prices) -> float:
    outlook = prices.outlook
    return 1 + outlook.short / (1.5 * outlook.loot_a_roll * len(outlook.inside))


def _knack_pays(forecast: Forecast, prices: Prices, plan: Command, *, staying: bool) -> bool:
    gains, outlook = forecast.gains or Gains(), prices.outlook
    if forecast.police or not outlook.can_afford(forecast.tension):
        return False
    if gains.action_points:
        return plan == a.LOOT or outlook.slack < 0
    return staying


def _worth(forecast: Forecast, prices: Prices, plan: Command) -> float:
    """In loot."""
    gains, outlook = forecast.gains or Gains(), prices.outlook
    view, crew = outlook.view, len(outlook.inside)
    if forecast.police or not outlook.can_afford(forecast.tension):
        return 0
    stranded = [seat for seat in outlook.inside if not outlook.can_leave(seat, view.countdown)]
    at_risk = sum(view.robbers[seat].loot + 1 for seat in stranded)
    if gains.escapes:
        if view.seat in stranded:
            return outlook.me.loot + gains.loot + 1
        leaving = outlook.done or rooms.best_room(outlook, prices) is None
        return (gains.loot + outlook.to_exit[outlook.me.room] * prices.action) * leaving
    if outlook.done:
        return at_risk * bool(gains.rounds or gains.doors or gains.freed or gains.action_points)
    action = WORKING * outlook.loot_a_roll
    room = view.rooms[outlook.me.room]
    working = plan.verb in ("loot", "pick", "hack", "force")
    # Chips added to a stash count only as far as there is time to roll for them.
    reach = min(1, max(0, outlook.slack) * outlook.chips_a_roll / max(1, room.chips))
    worth = gains.loot + gains.goal + 0.7 * gains.stash * reach * working
    worth += (gains.calm - forecast.tension) * prices.tension * 0.6
    worth += action * (gains.action_points * 0.7 + 1.5 * gains.locks + 2 * gains.freed)
    worth += gains.rounds * (at_risk + 0.5 * crew * view.levers.action_points * action)
    worth += gains.doors * action * 0.6 * (outlook.alarm or view.round > 2)
    awake = sum(guard.awake for guard in view.guards.values())
    worth += prices.meeting * (0.5 * gains.guards_gone + min(awake, gains.guards_gone))
    worth += prices.meeting * (gains.guards_asleep + 0.2 * gains.guards_stalled)
    worth += gains.hidden * 0.3
    if gains.rooms:
        worth += 0.5 * gains.rooms + 4 * (view.vault is None)
    if gains.no_dye and view.tension_max - view.tension <= 3 * crew + view.levers.late_tension:
        worth += 2 + sum(view.levers.dyed(view.robbers[seat].loot) for seat in outlook.inside)
    return worth
