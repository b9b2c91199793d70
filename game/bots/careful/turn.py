"""The careful bot's next move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.bots.careful import acts, alarm, calls, cop, favours, rooms, traitor, undercover, upkeep
from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.core.command import Command
from game.core.dice import Stream
from game.play.players import Offered
from game.rules.bank import verbs as a
from game.rules.bank.components import Aim
from game.rules.bank.forecast import Forecast
from game.rules.bank.view import View

LOCK_TOOLS = (a.PICK, a.HACK, a.FORCE)
CUFF_TOOLS = (a.PICK_CUFFS, a.FORCE_CUFFS)
FOR_THE_AGENDA = 0.4
"""The share of its cost that a tool seems to have, if the seat's agenda counts it."""
ITCH = 0.6
"""Loot that a push is worth to a seat whose agenda counts them."""
LAST_ORDERS = 6
"""So near the top of the track, it is now or never for leaving before the alarm."""


class Intention(NamedTuple):
    move: Command
    aim: Aim | None = None
    """What the move is for, if that is worth saying."""


class Judgement:
    """The choices that a cleverer bot, or a fixed habit, may make differently."""

    def prices(self, outlook: Outlook) -> Prices:
        return Prices(outlook)

    def pushes(self, prices: Prices, push: Forecast) -> bool:
        return _push_pays(prices, push)

    def stance(self, outlook: Outlook) -> alarm.Stance:
        return alarm.stance(outlook)

    def plan(self, prices: Prices, offered: Offered) -> Intention:
        """With no call to answer."""
        return _own_plan(prices, offered, self.stance(prices.outlook))


RULES_OF_THUMB = Judgement()


def careful(view: View, offered: Offered, chance: Callable[[], Stream]) -> Command:
    """Under rules with `talk`, it first says what it means to do, if that is news."""
    # Under the original rules it makes no detour, so that a seed plays as it always has.
    return spoken(view, decide(view, offered, chance, detours=not view.levers.original))


def spoken(view: View, plan: Intention) -> Command:
    talk, aim = view.talk, plan.aim
    if not (talk and aim) or aim == talk.aims[view.seat]:
        return plan.move
    if talk.speaker == view.seat and aim.kind not in a.REFUSALS:
        return plan.move
    return a.command_for(a.SAY, f"{aim.kind} {aim.room}".strip())


def decide(
    view: View,
    offered: Offered,
    chance: Callable[[], Stream],
    judgement: Judgement = RULES_OF_THUMB,
    *,
    detours: bool = True,
) -> Intention:
    """Its move is always one of those offered."""
    full = view.full
    if full and full.act != "heist":
        return Intention(acts.outside_the_heist(view, full, list(offered), chance()))
    if len(offered) == 1:
        return Intention(next(iter(offered)))
    prices = judgement.prices(Outlook(view, detours=detours))
    plan = _in_the_heist(prices, offered, judgement)
    if not (full and (hand := undercover.hand_of(view))) or view.me.held:
        return plan
    # It says what a loyal seat would, whatever it then does.
    if hand.cop:
        return Intention(cop.instead_of(plan.move, prices.outlook, full, hand, offered), plan.aim)
    return Intention(traitor.instead_of(plan.move, prices, full, offered), plan.aim)


def _in_the_heist(prices: Prices, offered: Offered, judgement: Judgement) -> Intention:
    view, full = prices.outlook.view, prices.outlook.full
    if card := view.card:
        return Intention(
            min(offered, key=lambda c: prices.of_choice(card.choices[a.CHOICES.index(c)]))
        )
    if view.looting:
        pays = a.PUSH in offered and judgement.pushes(prices, offered[a.PUSH]())
        return Intention(a.PUSH if pays else a.KEEP)
    if prices.outlook.me.held:
        move = _best_tool(prices, offered, CUFF_TOOLS) or a.END
        return Intention(
            (view.finale and favours.first(prices, view.finale, offered, move)) or move
        )
    move, aim = _answer(prices, offered) or judgement.plan(prices, offered)
    chore = upkeep.first(prices, full, offered, move) if full else None
    if view.finale:
        chore = favours.first(prices, view.finale, offered, move)
    return Intention(chore or _cover(prices, offered, move) or move, aim)


def _answer(prices: Prices, offered: Offered) -> Intention | None:
    """To a call, if one stands."""
    outlook = prices.outlook
    if not (call := calls.standing(outlook)):
        return None
    if refusal := calls.refusal(outlook, call):
        return Intention(RULES_OF_THUMB.plan(prices, offered).move, Aim(refusal))
    if not call.room:
        return Intention(leave(outlook, offered), Aim("heed"))
    if call.room != outlook.me.room:
        return Intention(go(outlook, call.room), Aim("come", call.room))
    if freeing := rescue(prices, offered):
        return freeing
    idle = outlook.done or not outlook.can_afford(outlook.levers.loot_tension)
    move = None if idle else at_the_stash(prices, offered)
    if move and alarm.stance(outlook) == "lie_low":
        move = lie_low(outlook, offered) or move
    return Intention(move, Aim("come", call.room)) if move else None


def _own_plan(prices: Prices, offered: Offered, stance: alarm.Stance) -> Intention:
    outlook = prices.outlook
    if freeing := rescue(prices, offered):
        return freeing
    if stance == "bail":
        return Intention(leave(outlook, offered), Aim("bail"))
    if not (work := _work(prices, offered)):
        why = "leave" if outlook.done or outlook.alarm else "give_up"
        return Intention(leave(outlook, offered), Aim(why))
    walks_first = work.move.verb == "move" and outlook.view.action_points > 1
    if stance == "lie_low" and not walks_first:
        return Intention(lie_low(outlook, offered) or work.move, work.aim)
    return work


def lie_low(outlook: Outlook, offered: Offered) -> Command | None:
    if outlook.me.hidden:
        return a.END
    return a.HIDE if a.HIDE in offered else None


def push_value(prices: Prices, push: Forecast) -> float:
    """The loot that one more roll gains on average, less all that it risks and costs."""
    outlook = prices.outlook
    worth = outlook.view.rooms[outlook.me.room].worth
    chips = push.mean_chips - push.bust * push.at_stake
    costs = push.tension * prices.tension + push.action_points * prices.action
    costs += push.bust * push.at_stake * outlook.levers.chip_clatter * prices.tension
    costs -= ITCH * (outlook.motives.seeks == "pushes")
    return chips * worth - push.bust * prices.complication - costs


def _push_pays(prices: Prices, push: Forecast) -> bool:
    outlook = prices.outlook
    view, here = outlook.view, outlook.me.room
    in_hand = (view.looting.hand if view.looting else 0) * view.rooms[here].worth
    if not outlook.can_afford(push.tension + push.at_stake * outlook.levers.chip_clatter):
        return False
    if outlook.needs_vault and here == view.vault:
        if in_hand or not push.tension:
            return not in_hand
    elif in_hand >= outlook.short:
        return False
    # With nothing in hand and a roll no dearer than a fresh one, pushing saves an action.
    free_roll = not in_hand and push.tension <= outlook.levers.loot_tension and outlook.slack > 1
    return (free_roll and not push.action_points) or push_value(prices, push) > 0


def _best_tool(prices: Prices, offered: Offered, tools: Sequence[Command]) -> Command | None:
    """The cheapest way to open something, counting the tries that it will take."""
    costs = {}
    for tool in tools:
        if tool in offered and prices.outlook.can_afford((f := offered[tool]()).tension):
            a_try = f.action_points * prices.action + f.tension * prices.tension
            costs[tool] = (a_try + f.wakes * prices.meeting) / f.odds
            counts_as = "forced" if tool.verb == "force" else "picked"
            if tool in LOCK_TOOLS and prices.outlook.motives.seeks == counts_as:
                costs[tool] *= FOR_THE_AGENDA
    return min(costs, key=costs.__getitem__, default=None)


def rescue(prices: Prices, offered: Offered) -> Intention | None:
    """A held friend can pick their own cuffs, so is worth a long walk only if all must get out."""
    outlook = prices.outlook
    held = [friend.room for friend in outlook.friends if friend.held]
    if not held:
        return None
    view, room = outlook.view, min(held, key=outlook.hops.__getitem__)
    hops = outlook.hops[room]
    in_time = hops + 1 + outlook.to_exit[room] + 1 <= outlook.time
    everyone = view.mission.needs_everyone or outlook.motives.shuns == "arrested"
    near = hops < view.action_points or everyone
    if not (in_time and near):
        return None
    move = go(outlook, room) if hops else _best_tool(prices, offered, CUFF_TOOLS)
    return Intention(move, Aim("rescue", room)) if move else None


def _work(prices: Prices, offered: Offered) -> Intention | None:
    outlook = prices.outlook
    if outlook.done or _slips_away(outlook) or not outlook.can_afford(outlook.levers.loot_tension):
        return None
    if not (room := rooms.best_room(outlook, prices)):
        return None
    move = at_the_stash(prices, offered) if room == outlook.me.room else go(outlook, room)
    aim = Aim("work" if room in outlook.view.rooms else "explore", room)
    return Intention(move, aim) if move else None


def at_the_stash(prices: Prices, offered: Offered) -> Command | None:
    return a.LOOT if a.LOOT in offered else _best_tool(prices, offered, LOCK_TOOLS)


def _slips_away(outlook: Outlook) -> bool:
    """For an agenda, once the others can be expected to finish the job."""
    view, shuns = outlook.view, outlook.motives.shuns
    if shuns not in ("out_before", "alarm_heard") or outlook.needs_vault:
        return False
    a_round = len(outlook.friends) * outlook.loot_a_roll
    if shuns == "out_before":
        return outlook.short <= a_round * min(2, outlook.rounds_left - 1)
    near = view.tension_max - view.tension <= LAST_ORDERS + len(outlook.inside)
    return near and outlook.short <= 1.5 * a_round * (outlook.rounds_left - 1)


def _holds_the_door(outlook: Outlook) -> bool:
    """For an agenda, if everyone else is about to leave and a rat could not spoil it."""
    near = (outlook.to_exit[f.room] < outlook.levers.action_points for f in outlook.friends)
    waits = outlook.motives.shuns == "out_after" and outlook.done and bool(outlook.friends)
    return waits and outlook.rounds_left > 2 and all(near)


def leave(outlook: Outlook, offered: Offered) -> Command:
    if a.ESCAPE in offered:
        return a.END if _holds_the_door(outlook) else a.ESCAPE
    exit = rooms.nearest_exit(outlook)
    return a.END if exit == outlook.me.room else go(outlook, exit)


def go(outlook: Outlook, room: str) -> Command:
    return a.command_for("move", rooms.step_towards(outlook, room))


def _cover(prices: Prices, offered: Offered, plan: Command) -> Command | None:
    """Distract or hide first, if the guard cards that it saves are worth more than it costs."""
    outlook = prices.outlook
    if plan == a.ESCAPE or (plan != a.END and outlook.slack <= 2):
        return None
    view, levers, here = outlook.view, outlook.levers, outlook.me.room
    # A guard who sleeps next door is no threat.
    near = [g for g in view.guards.values() if outlook.hops[g.room] <= g.awake and not g.distracted]
    if not near:
        return None
    staying = plan.verb != "move"
    hunters = sum(guard.awake for guard in near)
    sleeper_here = any(not guard.awake and guard.room == here for guard in near)
    if staying and hunters and not sleeper_here and a.HIDE in offered:
        # Guards who cannot find you go after your friends, so hiding only helps when alone.
        alone = all(friend.hidden or outlook.hops[friend.room] > 2 for friend in outlook.friends)
        pays = view.action_points == 1 and hunters * prices.meeting > 1.5 * prices.action
        if plan == a.END or (alone and pays):
            return a.HIDE
    if a.DISTRACT not in offered or plan == a.END:
        return None
    saved = float(hunters) if staying else sum(g.awake and g.room == plan.object for g in near)
    if staying and sleeper_here:
        yet_to_play = [view.robbers[seat] for seat in outlook.inside if seat > view.seat]
        company = sum(friend.room == here for friend in yet_to_play)
        actions = view.action_points - 1 + company * levers.action_points
        saved += 1 - (1 - offered[plan]().wakes) ** actions
    cost = prices.action + levers.distract_tension * prices.tension
    # It only puts a card off for a round, so it must pay with room to spare.
    pays = saved * prices.meeting > 1.5 * cost and outlook.can_afford(levers.distract_tension)
    return a.DISTRACT if pays else None
