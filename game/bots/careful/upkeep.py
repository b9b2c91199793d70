"""What the `full` rules give a seat to do before its plan: accuse, cure, and use its ability."""

from __future__ import annotations

from game.bots.careful import inquiry
from game.bots.careful.prices import Prices
from game.bots.careful.suspicion import LIKELY, SURE, suspicion
from game.core.command import Command
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.full.view import FullView
from game.rules.bank.verbs import REWIRE


def first(prices: Prices, full: FullView, offered: Offered, plan: Command) -> Command | None:
    outlook = prices.outlook
    if a.DISTRACT in offered and plan != a.ESCAPE:
        free = offered[a.DISTRACT]()
        if not (free.action_points or free.tension):
            return a.DISTRACT
    if handed := _hand_on(prices, full, offered, plan):
        return handed
    if outlook.slack <= 1:
        return None
    return (
        _accuse(prices, full, offered)
        or _patch(prices, offered)
        or _shake_off(prices, full, offered, plan)
        or _rewire(prices, offered)
    )


def _accuse(prices: Prices, full: FullView, offered: Offered) -> Command | None:
    """A traitor reasons as an honest seat would, so frames only those who look guilty."""
    view, doubts = prices.outlook.view, full.doubts
    if full.inquiry:
        return inquiry.step(prices.outlook, full, offered)
    if not (view.levers.traitor and doubts.huddles and doubts.turned is None):
        return None
    odds = suspicion(doubts.huddles, view.levers, len(view.robbers), (*doubts.cleared, view.seat))
    enough = SURE if prices.outlook.alarm else LIKELY
    for seat, chance in odds.items():
        if chance >= enough and (command := Command("accuse", full.characters[seat])) in offered:
            return command
    return None


def _patch(prices: Prices, offered: Offered) -> Command | None:
    """It wins back a point on each turn to come."""
    outlook = prices.outlook
    patches = [command for command in offered if command.verb == "patch"]
    if outlook.done or not patches:
        return None
    patch = min(patches, key=lambda command: offered[command]().action_points)
    cost = offered[patch]().action_points
    return patch if outlook.rounds_left - 1 > cost and outlook.slack > cost else None


def _hand_on(prices: Prices, full: FullView, offered: Offered, plan: Command) -> Command | None:
    """To save loot from the police, or to walk quietly."""
    outlook = prices.outlook
    view, half = outlook.view, outlook.me.loot // 2
    hands = {full.characters.index(c.object): c for c in offered if c.verb == "hand"}
    if not hands:
        return None
    able = [seat for seat in hands if outlook.can_leave(seat, view.countdown)]
    if not able or outlook.motives.shuns == "richer":
        return None
    friend = min(able, key=lambda seat: view.robbers[seat].loot)
    if not outlook.can_leave(view.seat, view.countdown):
        return hands[friend]
    walking = plan.verb == "move" and not outlook.done
    noisy = view.levers.move_tension * prices.tension > prices.action
    has_room = view.robbers[friend].loot + half < view.levers.laden_from
    return hands[friend] if walking and noisy and has_room else None


def _shake_off(prices: Prices, full: FullView, offered: Offered, plan: Command) -> Command | None:
    outlook = prices.outlook
    ailments = full.ailments[outlook.view.seat]
    # Being able to push again repays the point over a few more attempts.
    more_to_do = plan == a.LOOT and outlook.slack > 5
    if "rattled" in ailments and more_to_do and a.HIDE in offered and not offered[a.HIDE]().wakes:
        return a.HIDE
    # One marked face slows the car as much as several, so late on only the last is worth curing.
    if "marked" not in ailments or a.DISTRACT not in offered:
        return None
    last = sum("marked" in each for each in full.ailments) == 1
    worth_it = not outlook.alarm or (last and outlook.done and outlook.view.action_points > 1)
    return a.DISTRACT if worth_it else None


def _rewire(prices: Prices, offered: Offered) -> Command | None:
    outlook = prices.outlook
    # Once the hours are late, waiting makes more noise than this takes off.
    early = outlook.view.round < outlook.levers.late_round
    return REWIRE if REWIRE in offered and early and not outlook.done else None
