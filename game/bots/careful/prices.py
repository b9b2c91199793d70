"""What time, noise and each card effect are worth just now, all in loot."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.bots.careful.outlook import Outlook
from game.core.adding import add_up
from game.rules.bank.box import LEVELS, Choice, Effect
from game.rules.bank.levers import SIDES, odds_of

WOUND = 2
"""Actions that being hurt costs."""


class Prices:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        view, levers, roll = outlook.view, outlook.levers, outlook.loot_a_roll
        # Before the alarm the track is what runs out. After it, time does.
        self.action = roll * (0.6 if outlook.alarm else 0.3)
        if outlook.alarm and outlook.slack <= 1:
            self.action += 1 + outlook.me.loot / 3 + view.goal / 3 * view.mission.needs_everyone
        self.tension = roll * 0.6
        if outlook.alarm:
            steps = levers.countdown_per_tension + (1 / view.noise_max if view.noise_max else 0)
            lost_turns = steps * len(outlook.inside)
            self.tension = lost_turns * levers.action_points * self.action
        self.meeting = 0.8 * (self.action + self.tension) + 0.5
        """About what the best option on a guard card costs."""
        if outlook.motives.shuns == "guards":
            self.meeting *= 2
        elif outlook.motives.seeks == "guards":
            self.meeting /= 4

    @property
    def complication(self) -> float:
        """The decks are face down, so this is a rule of thumb: each level is worse."""
        view = self.outlook.view
        level = min(LEVELS, 1 + view.tension * LEVELS // view.tension_max)
        return 0.4 * self.tension + level * 0.3 * (self.action + 1)

    def loss(self, loot: float) -> float:
        """Loot over the goal is cheap, and loot that would undo a finished job is dear."""
        outlook = self.outlook
        loot = min(loot, outlook.me.loot)
        if outlook.short > 0:
            return loot
        return 0.1 * loot + 3 * max(0, loot + outlook.short)

    def of_choice(self, choice: Choice) -> float:
        levers = self.outlook.levers
        odds = odds_of(choice.needs(levers.card_bonus))
        passed = self._of_effects(choice.outcome(passed=True))
        failed = self._of_effects(choice.outcome(passed=False))
        failed += WOUND * self.action * levers.conditions
        return odds * passed + (1 - odds) * failed

    def _of_effects(self, effects: Iterable[Effect]) -> float:
        """An effect that is not in the table counts as neither good nor bad."""
        return add_up(COSTS[e.kind](self, e.amount) for e in effects if e.kind in COSTS)


def _cuffs(p: Prices, _: int) -> float:
    tries = SIDES / (SIDES + 1 - p.outlook.levers.pick_on)
    return tries * (p.action + p.tension * p.outlook.levers.pick_tension)


def _retreat(p: Prices, rooms: int) -> float:
    outlook = p.outlook
    leaving = outlook.done or outlook.slack <= 2
    return min(rooms, outlook.to_exit[outlook.me.room]) * p.action * (-1 if leaving else 1)


def _relock(p: Prices, _: int) -> float:
    return 0 if p.outlook.done else 1.5 * (p.action + p.tension)


def _awake(p: Prices) -> int:
    return sum(guard.awake for guard in p.outlook.view.guards.values())


def _rid(share: float) -> Callable[[Prices, int], float]:
    """A guard left awake means more cards, unless the crew is about to be gone."""
    return lambda p, _: -share * p.meeting * (0.5 if p.outlook.done else 1)


COSTS: dict[str, Callable[[Prices, int], float]] = {
    "tension": lambda p, n: n * p.tension,
    "calm": lambda p, n: 0 if p.outlook.alarm else -n * p.tension,
    "hasten": lambda p, n: n * (p.outlook.levers.action_points * p.action + p.tension),
    "complication": lambda p, n: n * p.complication,
    "lose": Prices.loss,
    "pay": Prices.loss,
    "richest_loses": Prices.loss,
    "lose_half": lambda p, _: p.loss(p.outlook.me.loot // 2),
    "crew_loses": lambda p, n: p.loss(n) + sum(min(n, f.loot) for f in p.outlook.friends),
    "gain": lambda p, n: -n,
    "spoil": lambda p, n: n / 2,
    "spoil_all": lambda p, n: n,
    "slow": lambda p, n: n * p.action,
    "slow_next": lambda p, n: n * p.action,
    "slow_crew": lambda p, n: n * p.action * len(p.outlook.inside),
    "end_turn": lambda p, _: p.outlook.view.action_points * p.action,
    "held": _cuffs,
    "hidden": lambda p, _: -0.2 * p.meeting,
    "expose": lambda p, _: 0.2 * p.meeting,
    "retreat": _retreat,
    "stray": lambda p, n: n * p.action,
    "summon": lambda p, n: n * p.action / 2,
    "reveal": lambda p, _: -p.action / 2,
    "lock_mechanical": _relock,
    "lock_electric": _relock,
    "lock_all": _relock,
    "bar_exit": lambda p, _: p.action * (p.outlook.done or p.outlook.slack <= 2),
    "wake": lambda p, n: n * p.meeting,
    "guard_here": lambda p, _: p.meeting,
    "guard_enters": lambda p, _: 1.5 * p.meeting,
    "guards_hunt": lambda p, _: 0.5 * p.meeting * _awake(p),
    "guard_leaves": _rid(2),
    "guard_dozes": _rid(1.2),
    "guard_sent": lambda p, n: _rid(0.4 * min(n, 2))(p, n),
    "guard_stalls": _rid(0.4),
}
