"""An action's price and odds, from what is face up."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.command import Command
from game.rules.bank import actions, guards, looting
from game.rules.bank import components as c
from game.rules.bank.components import TABLE
from game.rules.bank.full import acts, extras, getaway
from game.rules.bank.levers import SIDES
from game.rules.bank.state import BankState


@dataclass(frozen=True, slots=True)
class Forecast:
    action_points: int
    tension: int
    odds: float
    """That it works; for a loot roll, of at least one chip."""
    bust: float
    at_stake: int
    """Chips in hand that a bust would lose."""
    mean_chips: float
    wakes: float
    """That a guard known to be there wakes."""
    stopped: bool
    """A guard who is awake will draw a card."""
    unknown: bool
    """It enters a room that is face down."""
    alarm: bool
    police: bool
    """Its tension runs the countdown out."""


def _outside_the_heist(table: BankState, command: Command) -> Forecast:
    """A move of another act, or one that no guard can hear."""
    swerve = (
        getaway.choices(table)[actions.CHOICES.index(command)] if command.verb == "choose" else None
    )
    odds = (SIDES + 1 - swerve.roll) / SIDES if swerve and swerve.roll else 1.0
    points = actions.cost(table, command) if command.verb in extras.VERBS else 0
    return Forecast(
        points, 0, odds, 0, 0, 0, 0, stopped=False, unknown=False, alarm=False, police=False
    )


def forecast(table: BankState, seat: int, command: Command) -> Forecast:
    verb, levers, track = command.verb, table.levers_of(seat), table.track
    if acts.act(table) or verb in extras.VERBS:
        return _outside_the_heist(table, command)
    room = command.object if verb == "move" else table.robber(seat).room
    attempt = table.world.find(TABLE, c.Looting) or c.Looting(0, 0)
    tension, odds, bust, mean = levers.tension_of(verb), 1.0, 0.0, 0.0
    least = actions.needs(table, seat, verb)
    if verb in ("loot", "push"):
        odds, bust, mean = looting.odds(levers, table.room(room).chips - attempt.hand)
    elif verb == "choose":
        card = table.box.guard_cards[table.world.get(TABLE, c.Facing).card]
        choice = card.choices[actions.CHOICES.index(command)]
        least = actions.card_needs(table, seat, choice)
        tension = sum(effect.amount for effect in choice.effects if effect.kind == "tension")
    if least:
        odds = (SIDES + 1 - least) / SIDES
    rolls = verb not in ("choose", "end", "escape", "distract")
    last_out = verb == "escape" and table.inside() == [seat]
    return Forecast(
        action_points=actions.cost(table, command),
        tension=tension,
        odds=odds,
        bust=bust,
        at_stake=attempt.hand if verb == "push" else 0,
        mean_chips=mean,
        wakes=guards.wake_odds(table, seat, room, attempt.tension + tension) if rolls else 0,
        stopped=verb == "move" and any(guard.awake for _, guard in guards.on_duty(table, room)),
        unknown=not table.world.has(room, c.Revealed),
        alarm=track.countdown is None and track.tension + tension >= table.top,
        police=not last_out
        and 0 < (track.countdown or 0) <= tension * levers.countdown_per_tension,
    )
