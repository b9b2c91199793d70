"""Gives a bot one fixed habit at a time, to see whether any choice has one right answer.

The second table takes up a habit from a given round, and sorts the games by how they stood.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.careful import alarm, turn
from game.bots.careful.outlook import Outlook
from game.bots.careful.prices import Prices
from game.bots.careful.turn import RULES_OF_THUMB, Judgement
from game.bots.playtest.trials import Trial
from game.bots.searching.night import Night
from game.bots.searching.turn import Searching
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.core.command import Command
from game.play.match import open_bank
from game.play.players import Chance, Offered, ask
from game.rules.bank.forecast import Forecast
from game.rules.bank.view import View

FORK = 4
"""The round in which the crew decides between a quiet job and a loud one."""


@dataclass
class KeepsAt(Judgement):
    chips: int

    def pushes(self, prices: Prices, push: Forecast) -> bool:
        outlook = prices.outlook
        view = outlook.view
        hand = view.looting.hand if view.looting else 0
        return hand < self.chips and hand * view.rooms[outlook.me.room].worth < outlook.short


class Loud(Judgement):
    def stance(self, outlook: Outlook) -> alarm.Stance:
        return "work"


class Quiet(Judgement):
    def stance(self, outlook: Outlook) -> alarm.Stance:
        if outlook.view.can_lie_low and not outlook.done:
            return "lie_low" if alarm.is_time_to_hide(outlook) else "work"
        return super().stance(outlook)


class NeverRings(Quiet):
    def stance(self, outlook: Outlook) -> alarm.Stance:
        view = outlook.view
        near = view.tension + view.levers.late_tension + len(outlook.inside) >= view.tension_max
        return "bail" if near and not view.can_lie_low else super().stance(outlook)


class LeavesAtTheAlarm(Judgement):
    def stance(self, outlook: Outlook) -> alarm.Stance:
        return "bail" if outlook.alarm else super().stance(outlook)


class Deaf(Judgement):
    def prices(self, outlook: Outlook) -> Prices:
        return Prices(_without_noise(outlook))


class SearchingKeepsAt(KeepsAt, Searching):
    pass


@dataclass
class SearchingHides(Searching):
    always: bool

    def prices(self, outlook: Outlook) -> Prices:
        night = Night(outlook)
        night.hides = self.always and outlook.view.can_lie_low
        return night


class SearchingDeaf(Searching):
    def prices(self, outlook: Outlook) -> Prices:
        return Night(_without_noise(outlook) if outlook.alarm else outlook)


def _without_noise(outlook: Outlook) -> Outlook:
    view = outlook.view
    return Outlook(view._replace(levers=replace(view.levers, noise_per_player=0)))


SEARCHING_HABITS = {
    "None": Searching(),
    **{f"Pushes until it holds {chips}": SearchingKeepsAt(chips) for chips in (2, 3)},
    "Never lies low": SearchingHides(always=False),
    "Lies low every turn that it can": SearchingHides(always=True),
    "Ignores noise after the alarm": SearchingDeaf(),
}
HABITS = {
    "None": RULES_OF_THUMB,
    "Never pushes": KeepsAt(0),
    **{f"Pushes until it holds {chips}": KeepsAt(chips) for chips in (1, 2, 3, 4)},
    "Never lies low or leaves ahead of the alarm": Loud(),
    "Lies low every turn that it can": Quiet(),
    "The same, and leaves rather than hear the alarm": NeverRings(),
    "Leaves at the alarm": LeavesAtTheAlarm(),
    "Ignores noise after the alarm": Deaf(),
}


class Played(NamedTuple):
    end: View
    fork: View | None
    """As the round `FORK` began."""


def play(trial: Trial, seed: str, habit: Judgement, from_round: int = 1) -> Played:
    def player(view: View, offered: Offered, chance: Chance) -> Command:
        judgement = habit if view.round >= from_round else RULES_OF_THUMB
        return turn.spoken(view, turn.decide(view, offered, chance, judgement))

    game, moves, fork = open_bank(shipped_box(), trial.setup(seed)), 0, None
    while (seat := game.to_act()) is not None:
        events = game.apply(ask(player, game, seat, moves), seat)
        moves += 1
        if any(event.kind == "round_ended" for event in events) and game.view().round == FORK:
            fork = game.view()
    return Played(game.view(), fork)


def _habits(trial: Trial, seeds: list[str], habits: Mapping[str, Judgement]) -> None:
    print("| Habit | Wins | Alarms | Arrested |\n|---|---|---|---|")
    for name, habit in habits.items():
        ends = [play(trial, seed, habit).end for seed in seeds]
        wins = sum(end.won for end in ends) / len(ends)
        alarms = sum(end.countdown is not None for end in ends) / len(ends)
        arrests = sum(len(end.seats("arrested")) for end in ends) / len(ends) / trial.players
        print(f"| {name} | {wins:.0%} | {alarms:.0%} | {arrests:.0%} |", flush=True)


def _fork(trial: Trial, seeds: list[str]) -> None:
    counts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for seed in seeds:
        quiet, loud = (play(trial, seed, habit, FORK) for habit in (Quiet(), Loud()))
        if quiet.fork and quiet.fork.countdown is None:
            ahead = quiet.fork.loot >= 2 * quiet.fork.tension
            counts[ahead].update(games=1, quiet=quiet.end.won, loud=loud.end.won)
    print(f"\n| As round {FORK} begins | Games | Quiet wins | Loud wins |\n|---|---|---|---|")
    for ahead, count in counts.items():
        name, games = (
            "Loot is at least twice the tension" if ahead else "It is less",
            count["games"],
        )
        rates = (f"{count[way] / max(1, games):.0%}" for way in ("quiet", "loud"))
        print(f"| {name} | {games} | {' | '.join(rates)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--seed", default="habits")
    parser.add_argument("--bot", choices=("careful", "searching"), default="careful")
    args = parser.parse_args()
    trial = Trial(args.rules, read_levers(args.rules), args.players, "careful", "payroll")
    seeds = [f"{args.seed}-{n + 1}" for n in range(args.games)]
    _habits(trial, seeds, HABITS if args.bot == "careful" else SEARCHING_HABITS)
    if args.bot == "careful":
        _fork(trial, seeds)


if __name__ == "__main__":
    main()
