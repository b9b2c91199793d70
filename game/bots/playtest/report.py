"""The playtest as one HTML page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from math import ceil
from string import Template

from game.bots.playtest import charts, wording
from game.bots.playtest.cards import decks
from game.bots.playtest.parts import parts
from game.bots.playtest.tally import Tally
from game.content.bank.rules_files import rules_title
from game.core.files import asset
from game.rules.bank.box import GameBox

LINES_TO_A_CARD = 4


def report(tallies: list[Tally], box: GameBox, seed: str) -> str:
    body = _row([_figure("Win rate, with its 95% interval", charts.win_rates(tallies))])
    if len(tallies) > 1:
        body += _table(*wording.summary_rows(tallies, "Trial"))
    for tally in tallies:
        name = f"{tally.trial.name}: " if tally.trial.name != rules_title(tally.trial.rules) else ""
        body += f"<details{' open' if tally is tallies[0] else ''}>"
        body += f"<summary>{escape(name + wording.heading(tally))}</summary>"
        body += f"{_trial(tally, box)}</details>\n"
    page = Template(asset("data", "playtest", "report.html").read_text(encoding="utf-8"))
    return page.substitute(about=escape(wording.games_played(tallies, seed)), body=body)


def _figure(caption: str, chart: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{chart}</figure>"


def _row(figures: Iterable[str], kind: str = "") -> str:
    return f"<div class='row {kind}'>{''.join(figures)}</div>\n"


def _table(heads: list[str], *rows: list[str]) -> str:
    lines = ["".join(f"<th>{escape(head)}</th>" for head in heads)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _trial(tally: Tally, box: GameBox) -> str:
    measures = wording.measures(tally)
    tiles = (f"<figure><b>{value}</b>{name}</figure>" for name, value in measures.items())
    spreads = (
        _figure(about, charts.histogram(counts, about, goal))
        for about, counts, goal in (
            ("Rounds played", tally.rounds, None),
            ("Round of the alarm", tally.alarm_rounds, None),
            ("Loot carried out", tally.loot, tally.trial.goal),
        )
    )
    actions = ", ".join(f"{verb} {n / tally.games:.1f}" for verb, n in tally.actions.most_common())
    *complications, (title, guards) = decks(tally, box).items()
    # The guard deck is long, so it runs down two columns.
    fold = ceil(len(guards) / LINES_TO_A_CARD / 2) * LINES_TO_A_CARD
    halves = [(title, guards[:fold]), (f"{title}, continued", guards[fold:])]
    note = wording.WORDS.swing_in_charts
    return (
        _row(tiles, "figures")
        + _row(spreads)
        + _row(
            (f"<figure>{_table(*wording.part_rows(p))}</figure>" for p in parts(tally, box)),
            "cards",
        )
        + f"<p class='note'>Actions per game: {actions}.</p><p class='note'>{note}</p>"
        + "".join(
            _row((_figure(t, charts.cards(lines, t)) for t, lines in group if lines), "cards")
            for group in (halves, complications)
        )
    )
