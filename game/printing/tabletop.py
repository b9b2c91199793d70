"""Deck sheets for Tabletop Simulator: the PDF's own drawings, as pictures in a grid."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pypdfium2
from reportlab.lib.units import mm

from game.gui.colours import SLATE
from game.printing import decks
from game.printing.changes import Changes
from game.printing.kit import PrintKit
from game.printing.pen import PdfPen, new_canvas
from game.printing.sheets import Draw, PrintedPiece, PrintRun, Size

ACROSS, DOWN = range(2, 11), range(2, 8)
"""What its Custom Deck dialog takes."""
MOST_CARDS = ACROSS[-1] * DOWN[-1] - 1
"""A sheet's last place holds what others see of a card in a hand."""
LONGEST_SIDE = 4096
SHARPEST = 12
"""Pixels to a millimetre."""
NARROWEST = decks.SMALL[0]
"""Tokens and standees are narrower than any card, and make no deck."""
NOTES = "decks.txt"


class Pile(NamedTuple):
    title: str
    size: Size
    pieces: Sequence[PrintedPiece]
    back: Draw | None
    """With none, each piece has its own."""


def piles(runs: Iterable[PrintRun]) -> Iterator[Pile]:
    """One for each deck, or several for a deck that is too large for a sheet."""
    for run in (run for run in runs if run.size[0] >= NARROWEST):
        for batch in run.batches:
            for deck in dict.fromkeys(piece.deck for piece in batch.pieces):
                pieces = [piece for piece in batch.pieces if piece.deck == deck]
                # Complications are three decks, each with its level in its name.
                title = deck if deck[-1:].isdigit() else batch.title
                back = pieces[0].back if deck else None
                if not pieces[0].back:
                    back = decks.back_of(decks.Deck(title, "domino_mask", SLATE, run.size))
                sheets = -(-len(pieces) // MOST_CARDS)
                each = -(-len(pieces) // sheets)
                for n in range(sheets):
                    name = title + f", sheet {n + 1} of {sheets}" * (sheets > 1)
                    yield Pile(name, run.size, pieces[n * each :][:each], back)


def _sharpness(size: Size, across: int, down: int) -> float:
    return min(SHARPEST, LONGEST_SIDE / (across * size[0]), LONGEST_SIDE / (down * size[1]))


def grid_for(cards: int, size: Size) -> tuple[int, int]:
    """The sharpest that has room for them and the hidden face, and of those the smallest."""
    grids = [(across, down) for down in DOWN for across in ACROSS if across * down > cards]
    return min(grids, key=lambda grid: (-_sharpness(size, *grid), grid[0] * grid[1]))


def files(
    kit: PrintKit, runs: Iterable[PrintRun], changes: Changes | None = None, low_ink: bool = False
) -> dict[str, bytes]:
    """By name, or none if there is no deck. Needs a display. Raises `FileFault`."""
    made: dict[str, bytes] = {}
    notes = [kit.say("tts_about"), *_changed(changes)]
    for number, pile in enumerate(piles(runs), 1):
        stem = "-".join([f"{number:02}", *re.findall("[a-z0-9]+", pile.title.lower()[:60])])
        face, back, count = f"{stem}.png", f"{stem}-back.png", len(pile.pieces)
        grid = grid_for(count, pile.size) if count > 1 else (1, 1)
        fronts = {n: (piece, piece.front) for n, piece in enumerate(pile.pieces)}
        if pile.back:
            backs, back_grid = {0: (pile.pieces[0], pile.back)}, (1, 1)
            fronts.setdefault(grid[0] * grid[1] - 1, backs[0])
        else:
            backs = {n: (piece, piece.back) for n, piece in enumerate(pile.pieces) if piece.back}
            back_grid = grid
        made[face] = _sheet(fronts, pile.size, grid, low_ink)
        made[back] = _sheet(backs, pile.size, back_grid, low_ink)
        said = {"title": pile.title, "face": face, "back": back, "number": count}
        said |= {"width": grid[0], "height": grid[1], "unique": "off" if pile.back else "on"}
        notes.append(kit.say("tts_deck" if count > 1 else "tts_card", **said))
    return made and made | {NOTES: ("\n\n".join(notes) + "\n").encode()}


def _changed(changes: Changes | None) -> Iterator[str]:
    for heading, rows in changes.lines() if changes else ():
        yield "\n".join([heading, *(f"- {title}: {names}" for title, names in rows)])


def _sheet(
    sides: dict[int, tuple[PrintedPiece, Draw]], size: Size, grid: tuple[int, int], low_ink: bool
) -> bytes:
    """A PNG. `sides` are by their place in the grid, whose cells are whole pixels."""
    across, down = grid
    wide, high = (int(side * _sharpness(size, *grid)) for side in size)
    pdf, png = io.BytesIO(), io.BytesIO()
    canvas = new_canvas(pdf, across * wide, down * high)
    canvas.translate(0, down * high)
    canvas.scale(wide / (size[0] * mm), high / (size[1] * mm))
    pen = PdfPen(canvas, low_ink)
    for place, (piece, draw) in sides.items():
        with piece.blamed(), pen.at(place % across * size[0], place // across * size[1]):
            pen.stamp(draw, size)
    canvas.save()
    document = pypdfium2.PdfDocument(pdf.getvalue())
    try:
        document[0].render().to_pil().convert("RGB").save(png, "PNG", compress_level=3)
    finally:
        document.close()
    return png.getvalue()
