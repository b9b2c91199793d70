"""The playtest in a terminal: a progress bar, then tables."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import progress
from rich.box import SIMPLE_HEAD
from rich.table import Table

from game.bots.playtest import wording
from game.bots.playtest.cards import CardLine, decks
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
            console.print(_table([title, "Per game", "Swing"], *map(_card_row, lines)))
        console.print(wording.WORDS.swing_in_tables, _actions(tallies[0]), "", sep="\n")
        for part in parts(tallies[0], box):
            console.print(_table(*wording.part_rows(part)))
        console.print(wording.heading(tallies[0]), style="bold")
    # The headline figures come last, where they stay on the screen.
    console.print(wording.games_played(tallies, seed), _measures(tallies))


def _table(heads: list[str], *rows: list[str]) -> Table:
    table = Table(box=SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    for n, head in enumerate(heads):
        table.add_column(head, justify="right" if n else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _card_row(line: CardLine) -> list[str]:
    name = f"  {line.option}. {line.title}" if line.option else line.title
    return [name, f"{line.per_game:.3f}", wording.swing(line).ljust(14)]


def _actions(tally: Tally) -> Table:
    rows = ([verb, f"{count / tally.games:.2f}"] for verb, count in tally.actions.most_common())
    return _table(["Action", "Per game"], *rows)


def _measures(tallies: list[Tally]) -> Table:
    if len(tallies) > SIDE_BY_SIDE:
        return _table(*wording.summary_rows(tallies, ""))
    measures = [wording.measures(tally) for tally in tallies]
    table = _table(["", *(tally.trial.name for tally in tallies)])
    for name in dict.fromkeys(name for each in measures for name in each):
        table.add_row(name, *(each.get(name, wording.NOTHING) for each in measures))
    if len(tallies) > 1:
        gaps = [wording.win_rate_gap(tally, tallies[0]) for tally in tallies]
        table.add_row("Wins against the first", *(points for points, _ in gaps))
        table.add_row("More than chance", *(real for _, real in gaps))
    return table
