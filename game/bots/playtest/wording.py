"""The figures in words, for the terminal and the report alike."""

from __future__ import annotations

import math
from typing import Any

from game.bots.hostile import BEST
from game.bots.playtest.cards import CardLine
from game.bots.playtest.parts import PartReport
from game.bots.playtest.tally import Tally, Z
from game.content.bank.box import crew
from game.content.bank.rules_files import rules_title
from game.content.data import read_toml
from game.core import packs
from game.core.adding import add_up
from game.core.files import asset
from game.core.schema import Schema


class PlaytestWords(Schema, frozen=True):
    swing_in_tables: str
    swing_in_charts: str
    measures: dict[str, str]
    full_measures: dict[str, str]
    columns: dict[str, str]


WORDS = read_toml(asset("data", "playtest", "words.toml"), PlaytestWords)
NOTHING = "–"


def percent(rate: float | None) -> str:
    return NOTHING if rate is None else f"{rate:.1%}"


def _figure(key: str, value: Any) -> str:
    if key == "win_interval":
        return f"{value[0] * 100:.1f}–{value[1]:.1%}"
    if value is None or key.endswith("_rate"):
        return percent(value)
    return str(value) if key == "goal" else f"{value:g}"


def heading(tally: Tally) -> str:
    trial = tally.trial
    bots = f"{trial.players} {trial.bot} bots"
    named = " and ".join(crew().characters[id].name for id in trial.characters)
    bots += f" with {named}" * bool(named)
    bots += f", role {trial.role}" * (trial.role != "any")
    bots += f", policy {trial.policy}" * (trial.policy != BEST)
    mission = trial.mission
    mission = f"“{crew().missions[mission].title}”" if packs.owner(mission) else mission
    return f"{rules_title(trial.rules)} rules, {bots}, mission {mission}, goal {trial.goal}"


def games_played(tallies: list[Tally], seed: str) -> str:
    games, each = tallies[0].games, " each" if len(tallies) > 1 else ""
    return f"{games:,} game{'s' * (games != 1)}{each} from seed {seed}{packs_in_use()}"


def packs_in_use() -> str:
    """To end a sentence with. It is empty for the game alone."""
    named = [f"{pack.manifest.title} (version {pack.manifest.version})" for pack in packs.in_use()]
    return f", with the pack{'s' * (len(named) > 1)} {', '.join(named)}" if named else ""


def measures(tally: Tally) -> dict[str, str]:
    """Those of the `full` rules are left out if there was nothing to count."""
    figures = tally.figures()
    full = {key: name for key, name in WORDS.full_measures.items() if figures[key] is not None}
    return {name: _figure(key, figures[key]) for key, name in (WORDS.measures | full).items()}


def summary_rows(tallies: list[Tally], corner: str) -> list[list[str]]:
    """Column heads, the first of which is `corner`, then a row for each trial."""
    rows = [measures(tally) for tally in tallies]
    names = [name for name in WORDS.columns if any(name in row for row in rows)]
    table = [[corner, *(WORDS.columns[name] for name in names)]]
    for tally, row in zip(tallies, rows, strict=True):
        table.append([tally.trial.name, *(row.get(name, NOTHING) for name in names)])
    return table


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
    margin = Z * math.sqrt(add_up(rate * (1 - rate) for rate in rates) / tally.games)
    points = rates[0] - rates[1]
    return f"{points * 100:+.1f} ± {margin * 100:.1f}", "yes" if abs(points) > margin else "no"


def swing(line: CardLine) -> str:
    if line.swing is None or line.margin is None:
        return NOTHING
    return f"{line.swing * 100:+.1f} ± {line.margin * 100:.1f}{' *' if line.significant else ''}"
