"""The playtest as one HTML page that needs no other file."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from math import ceil

from game.bots.playtest import charts, wording
from game.bots.playtest.cards import decks
from game.bots.playtest.parts import parts
from game.bots.playtest.tally import Tally
from game.rules.bank.box import GameBox

LINES_TO_A_CARD = 4
STYLE = """
body { background: #12151f; color: #e8dec4; font: 15px/1.5 system-ui, sans-serif;
  max-width: 1040px; margin: 0 auto; padding: 24px }
h1, h2, summary { font-family: Georgia, serif; font-weight: normal; overflow-wrap: anywhere }
h1 { font-size: 34px; margin: 0; color: #f2c260 }
h2, summary { font-size: 20px; border-bottom: 1px solid #8a6d35; margin: 28px 0 14px }
summary { cursor: pointer }
.note { color: #a7aebf; overflow-wrap: anywhere }
.row { display: flex; flex-wrap: wrap; align-items: flex-start; margin: 0 -6px }
figure { background: #1c2130; border-radius: 6px; padding: 12px; margin: 6px; flex: 1 1 26%;
  min-width: 240px }
.cards figure { flex: 0 1 46.5%; min-width: 320px }
figcaption { font-weight: 600; margin-bottom: 6px }
.figures figure { flex: 1 1 13%; min-width: 130px; color: #a7aebf; font-size: 13px }
.figures b { display: block; font: 22px Georgia, serif; color: #e8dec4; white-space: nowrap }
table { border-collapse: collapse; width: 100%; margin-top: 14px }
th, td { text-align: right; padding: 4px 10px; border-bottom: 1px solid #2c3347 }
th:first-child, td:first-child { text-align: left; overflow-wrap: anywhere }
svg { display: block; width: 100% }
.tick { fill: #a7aebf; font-size: 11px } .name { fill: #e8dec4; font-size: 13px }
.grid { stroke: #2c3347 } .axis { stroke: #a7aebf } .whisker { stroke: #7c86a0; stroke-width: 2 }
.plain { fill: #f2c260 } .faint { fill: #7c86a0 } .good { fill: #82b9f0 } .bad { fill: #eb6e5f }
.band { fill: #82b9f0; opacity: 0.16 }
"""


def report(tallies: list[Tally], box: GameBox, seed: str) -> str:
    about = escape(wording.games_played(tallies, seed))
    body = f"<h1>Bank job playtest</h1><p class='note'>{about}</p>"
    body += _row([_figure("Win rate, with its 95% interval", charts.win_rates(tallies))])
    if len(tallies) > 1:
        body += _side_by_side(tallies)
    for tally in tallies:
        name = f"{tally.trial.name}: " if tally.trial.name != tally.trial.rules else ""
        body += f"<details{' open' if tally is tallies[0] else ''}>"
        body += f"<summary>{escape(name + wording.heading(tally))}</summary>"
        body += f"{_trial(tally, box)}</details>\n"
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Bank job playtest</title><style>{STYLE}</style></head>\n"
        f"<body>{body}</body></html>\n"
    )


def _figure(caption: str, chart: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{chart}</figure>"


def _row(figures: Iterable[str], kind: str = "") -> str:
    return f"<div class='row {kind}'>{''.join(figures)}</div>\n"


def _table(heads: list[str], *rows: list[str]) -> str:
    lines = ["".join(f"<th>{escape(head)}</th>" for head in heads)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def _side_by_side(tallies: list[Tally]) -> str:
    names = ("Trial", *(tally.trial.name for tally in tallies))
    return _table(*([n, *row] for n, row in zip(names, wording.summary_rows(tallies), strict=True)))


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
    note = (
        "Swing is the win rate when a card or option comes up, less that of its whole deck. "
        "One whose line does not reach 0 is coloured. Up to one in twenty is so by chance."
    )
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
