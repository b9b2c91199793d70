"""What working each room may bring, given its lock, its guard and the friends bound there."""

from __future__ import annotations

from typing import NamedTuple

from game.bots.searching import guesses, pushes
from game.bots.searching.night import Night
from game.core.adding import add_up
from game.rules.bank.levers import odds_of

VAULT_PRIZE = 12
"""Loot that the vault is worth on top of its chips, when the mission calls for it."""
SETTLED = 0.7
"""Loot by which the room that the seat is in looks better."""
GUARD = 0.6
"""Guard cards to expect for each guard in a room."""
COMPANY, COMPANY_WHILE_HIDING = 1.4, 1.6
"""The weight of a friend who may be there to catch chips."""
SHARE, HEAD_START = 0.9, 0.55
"""A friend's share of a stash against the seat's, and their rolls for each door of lead."""
ENOUGH = 6
"""Chips. An attempt seldom takes more."""


class Haul(NamedTuple):
    """One way that working a room may go. Gains and costs are in loot."""

    opening: float
    """Action points before the first roll."""
    fee: float
    """What the lock and the guard cost besides, less any prize."""
    attempts: float
    gain: float
    """From each attempt, less its noise and risks."""
    loot: float


Hauls = dict[str, list[tuple[float, Haul]]]
"""By room, each with its odds."""


def stakes(night: Night, worth: float, caught: int, most: int) -> pushes.Stakes:
    """Rounded, so that few searches differ."""
    levers = night.outlook.levers
    push = levers.push_tension * night.tension + levers.push_action_points * night.action
    costs = (push, night.complication, levers.chip_clatter * night.tension)
    push, bust, fall = (round(cost, 1) for cost in costs)
    return pushes.Stakes(worth, push, bust, fall, caught, most)


class Prospects:
    def __init__(self, night: Night, *, reckless: bool = False) -> None:
        """A `reckless` one puts no price on noise or cards."""
        self.night, self.outlook, self.reckless = night, night.outlook, reckless
        view, levers = self.outlook.view, self.outlook.levers
        self._tension = 0.0 if reckless else night.tension
        self._attempts: dict[tuple[int, int], tuple[float, float]] = {}
        self._locks = {
            "none": (0.0, 0.0),
            "mechanical": self._opening(levers.pick_on, levers.pick_tension),
            "electric": self._opening(levers.hack_on, levers.hack_tension),
        }
        self.rivals: dict[str, list[int]] = {}
        """By room, how many doors away each friend is who means to work it."""
        for seat in self.outlook.inside:
            aim, at = view.talk.aims[seat] if view.talk else None, view.robbers[seat].room
            if seat != view.seat and (room := aim.room if aim else at):
                self.rivals.setdefault(room, []).append(view.building.hops(room)[at])

    def hauls(self) -> Hauls:
        outlook = self.outlook
        view, levers = outlook.view, outlook.levers
        guarded = [guard.room for guard in view.guards.values()]
        found: Hauls = {}
        for id, room in view.rooms.items():
            needed = id == outlook.me.room or (id == view.vault and outlook.needs_vault)
            if room.chips and (needed or id not in outlook.watched):
                stash = guesses.Stash(
                    room.chips, room.worth, room.lock, guarded.count(id), id == view.vault
                )
                found[id] = [(1.0, self._haul(id, stash))]
        depths = view.building.hops(view.entrance)
        alike: dict[tuple[guesses.Stash, int, str], Haul] = {}
        for id, prospects in guesses.prospects(view, self.night.box).items():
            if outlook.hops[id] + outlook.to_exit[id] + 2 > self.night.time:
                continue
            deep, found[id] = levers.deep_bonus * (depths[id] >= levers.deep_from), []
            for odds, stash in prospects:
                if (key := (stash, deep, id if id in self.rivals else "")) not in alike:
                    alike[key] = self._haul(id, stash._replace(worth=stash.worth + deep))
                found[id].append((odds, alike[key]))
        return found

    def _opening(self, needs: int, tension: int) -> tuple[float, float]:
        """The action points and the price of the noise, by skill or by force."""
        tries, forcing = 1 / odds_of(needs), self.outlook.levers.force_tension
        ways = (tries, tries * tension * self._tension), (1.0, forcing * self._tension)
        return min(ways, key=lambda way: way[0] * self.night.action + way[1])

    def _attempt(self, worth: int, caught: int) -> tuple[float, float]:
        """Its gain, and the chips that it takes."""
        if (worth, caught) not in self._attempts:
            levers, terms = self.outlook.levers, stakes(self.night, worth, caught, ENOUGH)
            if self.reckless:
                terms = terms._replace(bust=0, fall=0)
            value, chips = pushes.rolled(pushes.rolls(levers), terms, 0)
            self._attempts[worth, caught] = value - levers.loot_tension * self._tension, chips
        return self._attempts[worth, caught]

    def _haul(self, id: str, stash: guesses.Stash) -> Haul:
        outlook, rivals = self.outlook, self.rivals.get(id, ())
        chips: float = stash.chips
        gain, take = self._attempt(stash.worth, 0)
        opening, fee = self._locks[stash.lock]
        fee += 0 if self.reckless else stash.guards * GUARD * self.night.meeting
        fee -= SETTLED * (id == outlook.me.room)
        if rivals:
            paired, more = self._attempt(stash.worth, outlook.levers.friend_catches)
            together = COMPANY_WHILE_HIDING if self.night.hides else COMPANY
            # The friend's rolls gain as much as the seat's own.
            gain, take = gain + 2 * together * (paired - gain), take + together * (more - take)
            lead = add_up(max(0, outlook.hops[id] - doors - opening) for doors in rivals)
            sharing = 1 + SHARE * len(rivals)
            chips = max(0, chips - HEAD_START * take * lead) / sharing
            opening, fee = opening / sharing, fee / sharing
        attempts = chips / take if take else 0.0
        if 0 < attempts < 1:
            gain, take, attempts = gain - 0.8 * (take - chips) * stash.worth, chips, 1.0
        fee -= VAULT_PRIZE * (stash.vault and outlook.needs_vault) / (1 + 2 * len(rivals))
        return Haul(opening, fee, attempts, gain, take * stash.worth)
