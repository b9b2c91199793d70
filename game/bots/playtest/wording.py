"""The figures in words, for the terminal and the report alike."""

from __future__ import annotations

import math

from game.bots.playtest.cards import CardLine
from game.bots.playtest.parts import PartReport
from game.bots.playtest.tally import Tally
from game.core.adding import add_up

NOTHING = "–"
SWING = (
    "Swing is the win rate when a card or option comes up, less that of its whole deck, in points. "
    "A star marks one that is larger than its margin of error."
)
FULL_RULES_MEASURES = {
    "traitor_rate": "Games with a traitor",
    "traitor_win_rate": "Traitors who win",
    "found_out_rate": "Traitors found out",
    "innocent_accused_rate": "Games with an innocent accused",
    "chase_lost_rate": "Chases lost",
}


def percent(rate: float | None) -> str:
    return NOTHING if rate is None else f"{rate:.1%}"


def number(value: float | None) -> str:
    return NOTHING if value is None else f"{value:g}"


def heading(tally: Tally) -> str:
    trial = tally.trial
    crew = f"{trial.players} {trial.bot} bots"
    return f"{trial.rules} rules, {crew}, mission {trial.mission}, goal {trial.goal}"


def games_played(tallies: list[Tally], seed: str) -> str:
    games, each = tallies[0].games, " each" if len(tallies) > 1 else ""
    return f"{games:,} game{'s' * (games != 1)}{each} from seed {seed}"


def measures(tally: Tally) -> dict[str, str]:
    """Those of the `full` rules are left out if there was nothing to count."""
    f = tally.figures()
    low, high = f["win_interval"]
    return {
        "Win rate": percent(f["win_rate"]),
        "95% interval": f"{low * 100:.1f}–{high:.1%}",
        "Goal": str(f["goal"]),
        "Median loot": number(f["median_loot"]),
        "Median rounds": number(f["median_rounds"]),
        "Robbers arrested": percent(f["arrest_rate"]),
        "Games with an alarm": percent(f["alarm_rate"]),
        "Median alarm round": number(f["median_alarm_round"]),
        "Abrupt alarms": percent(f["abrupt_alarm_rate"]),
        "Empty loot rolls": percent(f["empty_roll_rate"]),
        "Silent actions that wake": percent(f["silent_wake_rate"]),
    } | {name: percent(f[key]) for key, name in FULL_RULES_MEASURES.items() if f[key] is not None}


def summary_rows(tallies: list[Tally]) -> list[list[str]]:
    """Column heads, then a row for each trial."""
    rows = [measures(tally) for tally in tallies]
    names = [name for name in SUMMARY_COLUMNS if any(name in row for row in rows)]
    return [
        [SUMMARY_COLUMNS[name] for name in names],
        *([row.get(name, NOTHING) for name in names] for row in rows),
    ]


def part_rows(part: PartReport) -> list[list[str]]:
    """Column heads, then a row for each character or card."""
    heads = [part.title, "Games", part.measure]
    rows = [[row.title, f"{row.games:,}", percent(row.rate)] for row in part.rows]
    if part.mean is not None:
        heads.append(f"Against {percent(part.mean)}")
        for cells, row in zip(rows, part.rows, strict=True):
            cells.append(NOTHING if row.rate is None else f"{(row.rate - part.mean) * 100:+.1f}")
    return [heads, *rows]


def win_rate_gap(tally: Tally, first: Tally) -> tuple[str, str]:
    """How far a win rate is from the first trial's, and whether chance could explain that."""
    if tally is first:
        return "", ""
    rates = [one.sums["won"] / one.games for one in (tally, first)]
    margin = 1.96 * math.sqrt(add_up(rate * (1 - rate) for rate in rates) / tally.games)
    points = rates[0] - rates[1]
    return f"{points * 100:+.1f} ± {margin * 100:.1f}", "yes" if abs(points) > margin else "no"


SUMMARY_COLUMNS = {
    "Win rate": "Wins",
    "95% interval": "95%",
    "Goal": "Goal",
    "Median loot": "Loot",
    "Median rounds": "Rounds",
    "Median alarm round": "Alarm",
    "Robbers arrested": "Arrests",
    "Abrupt alarms": "Abrupt",
    "Traitors who win": "Traitor",
    "Traitors found out": "Found",
    "Chases lost": "Caught",
}
"""The measures, and their column heads, for when there is a row to each trial."""


def swing(line: CardLine) -> str:
    if line.swing is None or line.margin is None:
        return NOTHING
    return f"{line.swing * 100:+.1f} ± {line.margin * 100:.1f}{' *' if line.significant else ''}"
