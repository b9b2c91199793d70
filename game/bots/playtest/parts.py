"""How each character, planning card, agenda and condition of the `full` rules fares."""

from __future__ import annotations

from typing import Any, NamedTuple

from game.bots.playtest.tally import Tally
from game.core import packs
from game.rules.bank.box import GameBox

KEYS = ("characters", "plans", "agendas", "conditions")


class PartRow(NamedTuple):
    id: str
    title: str
    games: int
    """Those in which it was dealt, bought or suffered."""
    rate: float | None


class PartReport(NamedTuple):
    key: str
    title: str
    measure: str
    """What its rows' rates are."""
    rows: list[PartRow]
    mean: float | None = None
    """The trial's own win rate, if the rows are to be set against it."""


def parts(tally: Tally, box: GameBox) -> list[PartReport]:
    """Those that the trial's rules switch on."""
    levers, cards, mean = tally.trial.levers, box.full, tally.sums["won"] / tally.games

    def row(kind: str, id: str, title: str) -> PartRow:
        games = tally.seen[kind, id, 0]
        if pack := packs.owner(id):
            title += f" ({pack.manifest.title})"
        if kind == "conditions":
            return PartRow(id, title, games, games / tally.games)
        met = tally.seen["agendas_met", id, 0]
        hits = met if kind == "agendas" else tally.seen_in_wins[kind, id, 0]
        return PartRow(id, title, games, hits / games if games else None)

    found = []
    if levers.abilities:
        rows = [row("characters", id, who.name) for id, who in box.characters.items()]
        found.append(PartReport("characters", "Character", "Wins", rows, mean))
    if levers.planning:
        rows = [row("plans", id, card.title) for id, card in cards.plans.items()]
        found.append(PartReport("plans", "Planning card", "Wins", rows, mean))
    if levers.agendas:
        rows = [row("agendas", id, card.title) for id, card in cards.agendas.items()]
        found.append(PartReport("agendas", "Agenda", "Met", rows))
    if levers.conditions:
        rows = [row("conditions", id, card.title) for id, card in cards.conditions.items()]
        found.append(PartReport("conditions", "Condition", "Suffered", rows))
    return found


def part_figures(tally: Tally, box: GameBox) -> dict[str, list[dict[str, Any]]]:
    """For `--json`. A part that is switched off has an empty list."""
    figures: dict[str, list[dict[str, Any]]] = {key: [] for key in KEYS}
    for part in parts(tally, box):
        for row in part.rows:
            figure: dict[str, Any] = {"id": row.id, "games": row.games}
            if part.mean is None:
                figure["rate"] = row.rate
            else:
                swing = None if row.rate is None else row.rate - part.mean
                figure |= {"win_rate": row.rate, "swing": swing}
            figures[part.key].append(figure)
    return figures
