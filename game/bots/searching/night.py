"""Plays the track forward: when the alarm and the police should come, and what that makes dear.

Its figures were fitted on pairs of games with the same seeds. Prices are in average loot rolls.
"""

from __future__ import annotations

from functools import cached_property

from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.content.bank.box import shipped_box
from game.core.adding import add_up
from game.rules.bank.box import LEVELS, GameBox
from game.rules.bank.levers import SIDES

ACTION, ACTION_AFTER_THE_ALARM = 0.09, 0.35
TENSION_WHILE_HIDING, TENSION_TO_SPARE, TENSION_WHEN_LATE, TENSION_WHEN_LOUD = 0.8, 0.45, 0.65, 0.37
NOISE = 0.8
"""The share of the time that it takes off the countdown that would have been of use."""
MEETING, COMPLICATION = 0.72, 0.52
"""Shares of what a guard card and a complication would cost at face value."""
TENSION_A_ROLL, TENSION_A_TURN, ROLLS_A_TURN = 0.87, 1.25, 1.47
"""The tension needed to bag an average roll's loot, and what a working turn adds and bags."""
HIDES_A_TURN = 0.65
HOPE = 2.5
"""A quiet job is worth trying for if it needs up to this many times the tension there is."""
BRINK = 17
"""Tension to keep in hand, for bad luck and for the milder complications of a low track."""
LONGEST = 30
"""Rounds to look ahead."""


class Night(Prices):
    def __init__(self, outlook: Outlook, box: GameBox | None = None) -> None:
        super().__init__(outlook)
        self.box = box or shipped_box()
        view = outlook.view
        self.spare = view.tension_max - 1 - view.tension
        self.short: float = outlook.short
        self.hides = False
        """Whether the track will run out unless the crew lies low."""
        self.before_alarm: float = 0
        self.time: float = outlook.time
        """Both in this seat's action points."""
        if outlook.alarm:
            self._price_the_countdown()
        else:
            self.short += self._doomed()
            self._price_the_track()
            self._look_ahead()
        self.meeting = MEETING * (0.8 * (self.action + self.tension) + 0.5)

    @property
    def complication(self) -> float:
        return self._average_card

    @cached_property
    def _average_card(self) -> float:
        """Of the deck in the box that a bust would draw from."""
        view = self.outlook.view
        level = min(LEVELS, 1 + view.tension * LEVELS // view.tension_max)
        deck = [card for card in self.box.complications.values() if card.level == level]
        return COMPLICATION * add_up(self._of_effects(card.effects) for card in deck) / len(deck)

    def _price_the_countdown(self) -> None:
        outlook = self.outlook
        view, levers = outlook.view, outlook.levers
        self.action = outlook.loot_a_roll * ACTION_AFTER_THE_ALARM
        steps = levers.countdown_per_tension + (1 / view.noise_max if view.noise_max else 0)
        self.tension = NOISE * steps * len(outlook.inside) * levers.action_points * self.action
        if outlook.slack <= 1:
            self.action += 1 + outlook.me.loot / 3 + view.goal / 3 * view.mission.needs_everyone

    def _price_the_track(self) -> None:
        outlook = self.outlook
        levers, crew, roll = outlook.levers, len(outlook.inside), outlook.loot_a_roll
        early = max(0, levers.late_round - outlook.view.round)
        wanted, calm = self.short / roll * TENSION_A_ROLL, crew * early * levers.hide_calm
        rounds = self.short / (ROLLS_A_TURN * roll * crew) + 1
        late = max(0, rounds - early) * levers.late_tension
        self.action, self.tension = roll * ACTION, roll * TENSION_WHEN_LOUD
        if wanted <= HOPE * (self.spare + calm) or not levers.noise_per_player:
            self.hides = calm > 0 and wanted + late + BRINK > self.spare
            price = TENSION_WHILE_HIDING if self.hides else TENSION_TO_SPARE
            self.tension = roll * (price if early else TENSION_WHEN_LATE)

    def _doomed(self) -> int:
        """Loot that the dye will take from those who cannot be out before the late hours ring."""
        outlook = self.outlook
        view, levers, lost = outlook.view, outlook.levers, 0
        rounds = max(0, levers.late_round - view.round) + self.spare // levers.late_tension
        for seat in outlook.inside:
            robber, points = (
                view.robbers[seat],
                levers.action_points * (rounds + (seat > view.turn_of)),
            )
            points += view.action_points * (seat == view.turn_of) - robber.owed
            if points <= outlook.to_exit[robber.room]:
                lost += levers.dyed(robber.loot)
        return lost

    def _look_ahead(self) -> None:
        outlook = self.outlook
        view, levers, crew = outlook.view, outlook.levers, len(outlook.inside)
        each, rate = levers.action_points, TENSION_A_TURN * (levers.loot_tension or 1)
        yet_to_play = sum(seat > view.seat for seat in outlook.inside)
        tension = view.tension + rate * (yet_to_play + view.action_points / each)
        points, round = float(view.action_points - outlook.me.owed), view.round
        while round < view.round + LONGEST:
            if round >= levers.late_round:
                tension += levers.late_tension
            elif self.hides:
                tension -= HIDES_A_TURN * crew * levers.hide_calm
                points -= HIDES_A_TURN
            if tension >= view.tension_max:
                break
            round, points = round + 1, points + each
            # Late on, half the crew is walking out.
            tension += rate * crew * (0.5 if round > levers.late_round else 1)
        countdown = levers.countdown_dice * (SIDES + 1) / 2 + levers.countdown_added(round)
        noise = rate * crew + levers.late_tension * (round + 2 >= levers.late_round)
        pace = levers.countdown_per_round + noise * levers.countdown_per_tension
        pace += noise / view.noise_max if view.noise_max else 0
        self.before_alarm, self.time = points, points + each * max(0, countdown / pace - 1)
