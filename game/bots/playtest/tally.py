"""Sums the records of one trial, in memory that does not grow with the games."""

from __future__ import annotations

from collections import Counter
from math import sqrt
from typing import Any

from game.bots.playtest.record import GameRecord
from game.bots.playtest.trials import Trial

Z = 1.96
"""For 95% intervals."""
SETTINGS = ("name", "rules", "players", "bot", "mission", "goal")
_SUMMED = ("won", "abrupt", "arrested", "loot_rolls", "empty_rolls", "silent_rolls", "silent_wakes")
FLAGS = ("traitor", "traitor_won", "found_out", "innocent_accused", "chased", "caught")
ROLE_FLAGS = ("innocent_convicted", "cop", "cop_won", "cop_found")
ROLE_SETTINGS = ("role", "policy")
"""These are newer, so a sheet has them last."""
LISTS = ("characters", "plans", "agendas", "agendas_met", "conditions")
"""With `FLAGS`, what a record holds of the `full` rules."""


def wilson(hits: int, tries: int) -> tuple[float, float]:
    centre = (hits + Z * Z / 2) / (tries + Z * Z)
    half = Z * sqrt(hits * (tries - hits) / tries + Z * Z / 4) / (tries + Z * Z)
    return max(0.0, centre - half), min(1.0, centre + half)


def median(counts: Counter[int]) -> float | None:
    total, seen, middle = counts.total(), 0, list[int]()
    for value in sorted(counts):
        before, seen = seen, seen + counts[value]
        middle += [value for place in ((total - 1) // 2, total // 2) if before <= place < seen]
    return sum(middle) / 2 if middle else None


def _rate(hits: int, tries: int) -> float | None:
    return hits / tries if tries else None


class Tally:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.games = trial, 0
        self.sums: Counter[str] = Counter()
        self.rounds: Counter[int] = Counter()
        self.alarm_rounds: Counter[int] = Counter()
        self.loot: Counter[int] = Counter()
        self.actions: Counter[str] = Counter()
        self.seen: Counter[tuple[str, str, int]] = Counter()
        """By kind of card, id, and the option chosen or 0 for the draw itself."""
        self.seen_in_wins: Counter[tuple[str, str, int]] = Counter()

    def add(self, record: GameRecord) -> None:
        self.games += 1
        for name in (*_SUMMED, *FLAGS, *ROLE_FLAGS):
            self.sums[name] += getattr(record, name)
        self.rounds[record.rounds] += 1
        self.loot[record.loot] += 1
        if record.alarm_round:
            self.alarm_rounds[record.alarm_round] += 1
        self.actions.update(record.actions)
        cards = [("complication", card, 0) for card in record.complications]
        cards += [("guard", card, 0) for card in record.guard_cards]
        cards += [("guard", card, choice) for card, choice in record.choices]
        cards += [(kind, id, 0) for kind in LISTS for id in getattr(record, kind)]
        self.seen.update(cards)
        if record.won:
            self.seen_in_wins.update(cards)

    def figures(self) -> dict[str, Any]:
        """The keys of `--json`. A figure with nothing to count from is None."""
        trial, sums, alarms = self.trial, self.sums, self.alarm_rounds.total()
        with_roles = self.games * trial.levers.traitor
        return {
            **{key: getattr(trial, key) for key in (*SETTINGS, *ROLE_SETTINGS)},
            "games": self.games,
            "win_rate": sums["won"] / self.games,
            "win_interval": wilson(sums["won"], self.games),
            "median_rounds": median(self.rounds),
            "median_loot": median(self.loot),
            "arrest_rate": sums["arrested"] / (self.games * trial.players),
            "alarm_rate": alarms / self.games,
            "median_alarm_round": median(self.alarm_rounds),
            "abrupt_alarm_rate": _rate(sums["abrupt"], alarms),
            "empty_roll_rate": _rate(sums["empty_rolls"], sums["loot_rolls"]),
            "silent_wake_rate": _rate(sums["silent_wakes"], sums["silent_rolls"]),
            "traitor_rate": _rate(sums["traitor"], with_roles),
            "traitor_win_rate": _rate(sums["traitor_won"], sums["traitor"]),
            "found_out_rate": _rate(sums["found_out"], sums["traitor"]),
            "innocent_accused_rate": _rate(sums["innocent_accused"], with_roles),
            "innocent_convicted_rate": _rate(sums["innocent_convicted"], with_roles),
            "cop_rate": _rate(sums["cop"], self.games * ("cop" in trial.levers.hidden_roles)),
            "cop_win_rate": _rate(sums["cop_won"], sums["cop"]),
            "cop_found_rate": _rate(sums["cop_found"], sums["cop"]),
            "chase_lost_rate": _rate(sums["caught"], sums["chased"]),
        }
