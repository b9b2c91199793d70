"""The playtest in a terminal: a progress bar, then tables."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress
from rich.box import SIMPLE_HEAD
from rich.table import Table

from game.bots.playtest import wording
from game.bots.playtest.cards import decks
from game.bots.playtest.parts import parts
from game.bots.playtest.tally import Tally
from game.core.streams import safe_streams, styled, unfiltered
from game.rules.bank.box import GameBox

SIDE_BY_SIDE = 4
"""With more trials than this, each gets a row rather than a column."""
PIPE_WIDTH = 200


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each game."""
    if not unfiltered(sys.stderr).isatty():
        yield lambda: None
        return
    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
    with (
        progress.Progress(
            "Playing",
            *columns,
            console=styled(sys.stderr),
            transient=True,
            # Seeds printed meanwhile go above the bar, unless they are meant for a pipe.
            redirect_stdout=unfiltered(sys.stdout).isatty(),
        ) as bar,
        safe_streams(),
    ):
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)


def show(tallies: list[Tally], box: GameBox, seed: str) -> None:
    width = None if unfiltered(sys.stdout).isatty() else PIPE_WIDTH
    console = styled(sys.stdout, width=width)
    if len(tallies) == 1:
        for title, lines in decks(tallies[0], box).items():
            table = _table(title, "Per game", "Swing")
            for line in lines:
                name = f"  {line.option}. {line.title}" if line.option else line.title
                table.add_row(name, f"{line.per_game:.3f}", wording.swing(line).ljust(14))
            console.print(table)
        console.print(wording.SWING, _actions(tallies[0]), "", sep="\n")
        for heads, *rows in map(wording.part_rows, parts(tallies[0], box)):
            table = _table(*heads)
            for row in rows:
                table.add_row(*row)
            console.print(table)
        console.print(wording.heading(tallies[0]), style="bold")
    # The headline figures come last, where they stay on the screen.
    console.print(wording.games_played(tallies, seed), _measures(tallies))


def _table(first: str, *others: str) -> Table:
    table = Table(box=SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(first, overflow="fold")
    for head in others:
        table.add_column(head, justify="right", overflow="fold")
    return table


def _actions(tally: Tally) -> Table:
    table = _table("Action", "Per game")
    for verb, count in tally.actions.most_common():
        table.add_row(verb, f"{count / tally.games:.2f}")
    return table


def _measures(tallies: list[Tally]) -> Table:
    labels = [tally.trial.name for tally in tallies]
    measures = [wording.measures(tally) for tally in tallies]
    if len(tallies) <= SIDE_BY_SIDE:
        table = _table("", *labels)
        for name in dict.fromkeys(name for each in measures for name in each):
            table.add_row(name, *(each.get(name, wording.NOTHING) for each in measures))
        if len(tallies) > 1:
            points, real = zip(
                *(wording.win_rate_gap(tally, tallies[0]) for tally in tallies), strict=True
            )
            table.add_row("Wins against the first", *points)
            table.add_row("More than chance", *real)
    else:
        heads, *rows = wording.summary_rows(tallies)
        table = _table("", *heads)
        for label, row in zip(labels, rows, strict=True):
            table.add_row(label, *row)
    return table
