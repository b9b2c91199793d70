"""How the job stands for one seat: what the crew still needs, and how long there is to get it."""

from __future__ import annotations

from functools import lru_cache
from math import ceil

from game.bots import routes
from game.bots.careful.motives import motives_of
from game.rules.bank.components import Robber
from game.rules.bank.full.view import FullView
from game.rules.bank.levers import SIDES
from game.rules.bank.view import View
from game.scene.building import Building

TENSION_PER_TURN = 2
"""About what a working robber adds to the track."""
STRAY_NOISE = 3
"""Allowed for the cards that will be drawn on the way out."""
LUCKY = 2.5
"""A goal that needs this many times the average haul is out of reach."""
CHASE_MONEY = 3
"""Loot over the goal that is worth having to throw from the car."""


@lru_cache(maxsize=4)
def _doors_to_an_exit(building: Building, *exits: str) -> dict[str, int]:
    nearest = dict(building.hops(exits[0]))
    for id in exits[1:]:
        nearest |= {room: hops for room, hops in building.hops(id).items() if hops < nearest[room]}
    return nearest


class Outlook:
    def __init__(self, view: View, *, detours: bool = True) -> None:
        levers, seat = view.levers, view.seat
        self.view, self.levers, self.full = view, levers, view.full
        self.me, self.motives = view.robbers[seat], motives_of(view)
        self.hops = view.building.hops(self.me.room)
        self.alarm = view.countdown is not None
        self.watched = routes.watched(view) if detours else set()
        """The rooms to go round."""
        self.aim = view.talk.aims[seat] if view.talk else None
        self._lap = view.noise_max
        exits = [id for id, room in view.rooms.items() if room.exit]
        self.to_exit = _doors_to_an_exit(view.building, *exits)
        """By room."""
        self.chips_a_roll = levers.loot_odds(levers.loot_dice)[2]
        self.loot_a_roll = self.chips_a_roll * (1 + levers.deep_bonus / 2)

        self.inside: list[int] = []
        self.friends: list[Robber] = []
        safe, self.needs_vault = 0, view.mission.needs_vault
        let_off = self.full.unmasked.seat if self.full and self.full.unmasked else None
        for other, robber in enumerate(view.robbers):
            counts = robber.status == "escaped" or other == let_off
            if robber.status == "inside":
                self.inside.append(other)
                if other != seat:
                    self.friends.append(robber)
                # What a partner cannot get out in time is as good as lost.
                counts = not self.alarm or self.can_leave(other, view.countdown)
            if counts:
                safe += robber.loot
                self.needs_vault = self.needs_vault and not robber.from_vault
        self.short = view.goal + (self._allowance() if self.full else 0) - safe
        """Loot still to find. Below 0, there is some to spare."""
        if (full := self.full) and full.secret and full.secret.role != "crew" and full.inquiry:
            self.short = max(self.short, full.fair_part - self.me.loot)
        self.done = self.short <= 0 and not self.needs_vault
        countdown = view.countdown or self._likely_countdown()
        self.rounds_left = countdown / self.levers.countdown_per_round
        self.time = self._points(view.seat, countdown)
        """The action points to count on before the police come."""
        self.slack = self.time - self._to_leave(self.me)

    def _allowance(self) -> int:
        """Loot wanted over the goal, for skims and the chase, while there is time to get it."""
        view, levers = self.view, self.levers
        pressed = view.countdown is not None and view.countdown <= 3 * levers.countdown_per_round
        huddle_due = view.round % levers.huddle_every == 0
        skims = levers.agendas and len(self.inside) > 1 and (huddle_due or not pressed)
        return levers.skim * skims + CHASE_MONEY * (levers.getaway and not pressed)

    def _points_a_turn(self, full: FullView, seat: int) -> int:
        """The levers in view are this seat's own, and a friend's conditions differ."""
        points, cards = self.levers.action_points, full.cards.conditions
        if seat == self.view.seat:
            return points
        for id in full.ailments[self.view.seat]:
            points -= cards[id].levers.get("action_points", 0)
        for id in full.ailments[seat]:
            points += cards[id].levers.get("action_points", 0)
        return max(1, points)

    def _free_steps(self, full: FullView, seat: int) -> int:
        """Of the way out, what an ability will walk for nothing on the last turn."""
        ability = full.cards.abilities.get(full.characters[seat])
        if not (self.levers.abilities and ability and ability.free == "move"):
            return 0
        last_turn = self.view.countdown == 1 and seat <= self.view.turn_of
        spent = last_turn and (seat < self.view.turn_of or "move" in full.forms[seat].used)
        return int(not spent and self.to_exit[self.view.robbers[seat].room] > 0)

    def _to_leave(self, robber: Robber) -> int:
        return self.to_exit[robber.room] + (3 if robber.held else 1)

    def _rounds(self, countdown: float) -> int:
        """Until the police come, this one included, if the crew makes no more noise."""
        view, levers = self.view, self.levers
        if not self._lap:
            return ceil(countdown / levers.countdown_per_round)
        rounds, noise = 0, min(self._lap - 1, view.noise + STRAY_NOISE)
        while countdown > 0:
            late = view.round + rounds >= levers.late_round
            steps, noise = divmod(noise + levers.late_tension * late, self._lap)
            countdown -= levers.countdown_per_round + steps
            rounds += 1
        return rounds

    def _points(self, seat: int, countdown: float) -> int:
        view, full, each = self.view, self.full, self.levers.action_points
        if (rounds := self._rounds(countdown)) <= 0:
            return 0
        points = -view.robbers[seat].owed
        if full:
            each = self._points_a_turn(full, seat)
            points += self._free_steps(full, seat)
        if seat >= view.turn_of:
            points += each if seat > view.turn_of else view.action_points
        return points + each * (rounds - 1)

    def can_leave(self, seat: int, countdown: int | None) -> bool:
        if countdown is None:
            return True
        return self._points(seat, countdown) >= self._to_leave(self.view.robbers[seat])

    def _likely_countdown(self) -> float:
        """Before the alarm: what it will start at, plus the rounds until then."""
        view, levers = self.view, self.levers
        room_on_track = view.tension_max - view.tension
        rounds = room_on_track // (TENSION_PER_TURN * max(1, len(self.inside)))
        if self._lap:
            late_rounds = room_on_track // (levers.late_tension + len(self.inside))
            rounds = min(rounds, max(0, levers.late_round - view.round) + late_rounds)
        added = levers.countdown_added(view.round + rounds)
        average = levers.countdown_dice * (SIDES + 1) / 2 + added
        rolls = room_on_track / (levers.loot_tension or 1)
        if not levers.countdown_per_tension:
            rolls += average / levers.countdown_per_round * len(self.inside) * levers.action_points
        # A gamble on the countdown is only worth it while the job can still be done.
        hopeless = self.short > LUCKY * (rolls + 2) * self.loot_a_roll
        least = levers.countdown_dice + added
        return ((least if hopeless else average) or 1) + rounds * levers.countdown_per_round

    def can_afford(self, tension: int) -> bool:
        """Whether so much noise leaves time for everyone who could get out without it."""
        countdown = self.view.countdown
        if countdown is None or not (lost := self.view.hastens(tension)):
            return True
        return all(
            self.can_leave(seat, countdown - lost)
            for seat in self.inside
            if self.can_leave(seat, countdown)
        )
