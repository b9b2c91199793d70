"""Lays pieces out on sheets, with cut marks, and with each back behind its front."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from game.core import packs
from game.core.errors import FileFault
from game.core.files import asset
from game.gui.colours import PEN
from game.printing.pen import FAINT, PdfPen, Unprintable

WIDTH, HEIGHT = 180, 246
"""The part of a page that is used. It is centred, and leaves a margin on A4 and on Letter."""
Draw = Callable[[PdfPen], None]
Size = tuple[float, float]


@contextmanager
def printing_faults() -> Iterator[None]:
    """For words that are on no piece. Raises `FileFault`."""
    try:
        yield
    except Unprintable as error:
        raise FileFault(asset("data", "bank"), str(error)) from error


class PrintedPage(NamedTuple):
    title: str
    draw: Draw


class PrintedPiece(NamedTuple):
    name: str
    front: Draw
    back: Draw | None = None
    id: str = ""
    """Within its batch, if its name could change. Pieces with one id are copies."""
    deck: str = ""
    """For cards, which all have their deck's back."""

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Names it, and the pack that adds it, if it cannot be printed. Raises `FileFault`."""
        try:
            yield
        except Unprintable as error:
            folder = (packs.owner(self.id) or packs.GAME).root / "assets" / "data" / "bank"
            raise FileFault(folder, f'"{self.name}": {error}') from error


class Batch(NamedTuple):
    """One line of the contents."""

    title: str
    pieces: Sequence[PrintedPiece]


class PrintRun(NamedTuple):
    """Batches of one size, which share sheets."""

    size: tuple[float, float]
    batches: Sequence[Batch]

    @property
    def grid(self) -> tuple[int, int]:
        return int(WIDTH // self.size[0]), int(HEIGHT // self.size[1])

    def spans(self) -> Iterator[tuple[Batch, int, int]]:
        """Each batch with its first and last sheet, from 0."""
        each, done = self.grid[0] * self.grid[1], 0
        for batch in (batch for batch in self.batches if batch.pieces):
            yield batch, done // each, (done + len(batch.pieces) - 1) // each
            done += len(batch.pieces)

    def sheets(self) -> Iterator[tuple[str, Draw, Draw | None]]:
        """Each sheet's title, front and back."""
        each = self.grid[0] * self.grid[1]
        pieces = [piece for batch in self.batches for piece in batch.pieces]
        for n, start in enumerate(range(0, len(pieces), each)):
            these = pieces[start : start + each]
            titles = [batch.title for batch, first, last in self.spans() if first <= n <= last]
            backed = any(piece.back for piece in these)
            back = partial(self._draw, these, True) if backed else None
            yield ", ".join(titles), partial(self._draw, these, False), back

    def _draw(self, pieces: Sequence[PrintedPiece], backs: bool, pen: PdfPen) -> None:
        (across, down), (width, height) = self.grid, self.size
        with pen.at((WIDTH - across * width) / 2, (HEIGHT - down * height) / 2):
            for n, piece in enumerate(pieces):
                row, column = divmod(n, across)
                # Turning a sheet over on its long edge swaps left and right.
                with pen.at((across - 1 - column if backs else column) * width, row * height):
                    with piece.blamed():
                        if draw := piece.back if backs else piece.front:
                            pen.stamp(draw, self.size)
                    # A line on a back would land differently on each card, and so mark it.
                    if not backs:
                        pen.box((0, 0, width, height), line=FAINT, weight=0.08)
            if not backs:
                self._cut_marks(pen, -(-len(pieces) // across))

    def _cut_marks(self, pen: PdfPen, rows: int) -> None:
        (width, height), across = self.size, self.grid[0]
        for x in (column * width for column in range(across + 1)):
            for y in (-4, rows * height + 1):
                pen.rule((x, y, x, y + 3), PEN, 0.15)
        for y in (row * height for row in range(rows + 1)):
            for x in (-4, across * width + 1):
                pen.rule((x, y, x + 3, y), PEN, 0.15)
