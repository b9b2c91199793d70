"""Makes offers: what a move costs, what it is forecast to do, and why it may be blocked."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial

from game.core.command import Command
from game.core.offers import Offer
from game.core.reasons import Reason, Value
from game.rules.bank import components as c
from game.rules.bank import guards, police
from game.rules.bank import verbs as v
from game.rules.bank.components import TABLE
from game.rules.bank.forecast import Forecast
from game.rules.bank.levers import odds_of
from game.rules.bank.state import BankState

BankOffer = Offer[Forecast]
_forecasts = lru_cache(maxsize=4096, typed=True)(Forecast)
"""Few forecasts differ, and a frozen dataclass is slow to make."""
_NOT_LOOTING = c.Looting(0, 0)
_LOCK_LEVERS = {"pick": "pick_on", "hack": "hack_on"}
Perform = Callable[[BankState, int, Command], None]


@lru_cache(maxsize=1024)
def reason(key: str, **values: Value) -> Reason:
    return Reason(f"bank.{key}", **values)


def _never() -> None:
    raise AssertionError("a blocked offer was played")


def action(
    table: BankState, seat: int, command: Command, perform: Perform, why: Reason | None = None
) -> BankOffer:
    """A move during the heist."""
    if why:
        return Offer(command, _never, why)
    play = partial(perform, table, seat, command)
    return Offer(command, play, None, partial(_forecast, table, seat, command))


def card(
    table: BankState,
    seat: int,
    command: Command,
    perform: Perform,
    why: Reason | None = None,
    roll: int | None = None,
) -> BankOffer:
    """A move in any other act. `roll` is the least that its die must show."""
    if why:
        return Offer(command, _never, why)
    return Offer(command, partial(perform, table, seat, command), None, _silent(0, odds_of(roll)))


def cost(table: BankState, seat: int, command: Command) -> int:
    """In action points."""
    if command.verb == "push":
        return table.levers.push_action_points
    if command.verb in ("keep", "choose", "end") or is_free(table, seat, command.verb):
        return 0
    return v.SELF_PATCH if command == ("patch", table.characters[seat]) else 1


def is_free(table: BankState, seat: int, verb: str) -> bool:
    ability = table.abilities[seat]
    return ability is not None and ability.free == verb and verb not in table.form(seat).used


def needs(table: BankState, seat: int, verb: str) -> int:
    """The least that a die must show to open a lock this way, or 0 if there is no roll."""
    return getattr(table.levers_of(seat), _LOCK_LEVERS[verb]) if verb in _LOCK_LEVERS else 0


def _silent(points: int, odds: float) -> Forecast:
    """Of a move that no guard can hear."""
    return _forecasts(points, 0, odds, 0, 0, 0, 0, False, False, False, False)


def _forecast(table: BankState, seat: int, command: Command) -> Forecast:
    verb, points = command.verb, cost(table, seat, command)
    if verb in v.EXTRAS and verb != "frisk":
        return _silent(points, 1.0)
    levers, track = table.levers_of(seat), table.track
    room = command.object if verb == "move" else table.robber(seat).room
    attempt = table.world.find(TABLE, c.Looting) or _NOT_LOOTING
    tension, odds, bust, mean = levers.tension_of(verb), 1.0, 0.0, 0.0
    least = needs(table, seat, verb) if verb in _LOCK_LEVERS else 0
    if verb in ("loot", "push"):
        odds, bust, mean = levers.loot_odds(table.room(room).chips - attempt.hand)
    elif verb == "choose":
        card = table.box.guard_cards[table.world.get(TABLE, c.Facing).card]
        choice = card.choices[v.CHOICES.index(command)]
        least = choice.needs(levers.card_bonus)
        tension = sum(effect.amount for effect in choice.effects if effect.kind == "tension")
    if least:
        odds = odds_of(least)
    rolls = verb not in ("choose", "end", "escape", "distract", "frisk")
    last_out = verb == "escape" and table.inside() == [seat]
    at_stake = max(0, attempt.hand - table.catchable(seat)) if verb == "push" else 0
    wakes = guards.wake_odds(table, seat, room, attempt.tension + tension) if rolls else 0
    stopped = verb == "move" and any(guard.awake for _, guard in guards.on_duty(table, room))
    unknown = not table.world.has(room, c.Revealed)
    alarm = track.countdown is None and track.tension + tension >= table.top
    too_late = not last_out and 0 < (track.countdown or 0) <= police.hastened(table, tension)
    return _forecasts(
        points, tension, odds, bust, at_stake, mean, wakes, stopped, unknown, alarm, too_late
    )
