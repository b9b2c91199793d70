"""Lays pieces of different sizes on shared sheets, so that straight cuts can part them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.gui.colours import PEN, PENCIL
from game.printing.pen import PdfPen, PrintArea
from game.printing.sheets import HEIGHT, WIDTH, Draw, PrintedPiece, Size


class Cutout(NamedTuple):
    title: str
    """Of its batch."""
    piece: PrintedPiece
    size: Size


class Placed(NamedTuple):
    cutout: Cutout
    x: float
    y: float

    @property
    def area(self) -> PrintArea:
        return self.x, self.y, *self.cutout.size


class MixedSheet:
    def __init__(self) -> None:
        self.placed: list[Placed] = []
        self._free: list[PrintArea] = [(0, 0, WIDTH, HEIGHT)]

    def take(self, cutout: Cutout) -> bool:
        """Puts it in the lowest gap that will hold it, if any will."""
        width, height = cutout.size
        gaps = [gap for gap in self._free if gap[2] >= width and gap[3] >= height]
        if not gaps:
            return False
        x, y, across, down = gap = min(gaps, key=lambda gap: gap[3])
        self._free.remove(gap)
        self._free += [
            (x + width, y, across - width, height),
            (x, y + height, across, down - height),
        ]
        self.placed.append(Placed(cutout, x, y))
        return True

    @property
    def titles(self) -> list[str]:
        return list(dict.fromkeys(one.cutout.title for one in self.placed))

    @property
    def back(self) -> Draw | None:
        backed = any(one.cutout.piece.back for one in self.placed)
        return partial(_backs, self.placed) if backed else None

    def front(self, pen: PdfPen) -> None:
        for (_, piece, size), x, y in self.placed:
            with piece.blamed(), pen.at(x, y):
                pen.stamp(piece.front, size)
                pen.box((0, 0, *size), line=PENCIL, weight=0.08)
        areas = [one.area for one in self.placed]
        foot = max(y + height for _, y, _, height in areas)
        for x in _clear_cuts([(x, x + width) for x, _, width, _ in areas]):
            for y in (-4, foot + 1):
                pen.rule((x, y, x, y + 3), PEN, 0.15)
        for y in _clear_cuts([(y, y + height) for _, y, _, height in areas]):
            for x in (-4, WIDTH + 1):
                pen.rule((x, y, x + 3, y), PEN, 0.15)


def laid_out(cutouts: Iterable[Cutout]) -> list[MixedSheet]:
    """Those with no backs come last, which can save a blank page."""
    sheets: list[MixedSheet] = []
    for cutout in sorted(cutouts, key=lambda one: -one.size[1]):
        if not any(sheet.take(cutout) for sheet in sheets):
            sheets.append(MixedSheet())
            sheets[-1].take(cutout)
    return sorted(sheets, key=lambda sheet: sheet.back is None)


def _backs(placed: Sequence[Placed], pen: PdfPen) -> None:
    for (_, piece, size), x, y in placed:
        if piece.back:
            # Turning a sheet over on its long edge swaps left and right.
            with piece.blamed(), pen.at(WIDTH - x - size[0], y):
                pen.stamp(piece.back, size)


def _clear_cuts(spans: Sequence[tuple[float, float]]) -> list[float]:
    """The edges along which the whole sheet can be cut without crossing a piece."""
    edges = sorted({edge for span in spans for edge in span})
    return [edge for edge in edges if not any(start < edge < end for start, end in spans)]
