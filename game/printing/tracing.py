"""Notes what a piece would print, so that two can be compared without printing either."""

from __future__ import annotations

import contextlib
import hashlib
from collections.abc import Iterator
from typing import Any, cast

from PIL.Image import Image

from game.printing.pen import PdfPen, PrintArea, TextStyle, fitted
from game.printing.sheets import Draw, PrintedPiece


class Tracer:
    """It stands in for a `PdfPen`."""

    low_ink = False

    def __init__(self) -> None:
        self._marks: list[object] = []
        self._traces: dict[Draw, str] = {}

    def of(self, piece: PrintedPiece) -> tuple[str, ...]:
        """Equal only for pieces that would look the same. Raises `FileFault`."""
        with piece.blamed():
            return tuple(self._trace(side) for side in (piece.front, piece.back) if side)

    def _trace(self, draw: Draw) -> str:
        if draw not in self._traces:
            self._marks = []
            draw(cast(PdfPen, self))
            self._traces[draw] = repr(self._marks)
        return self._traces[draw]

    def _note(self, *shape: object, **how: object) -> None:
        self._marks.append((shape, how))

    box = disc = rule = icon = _note

    @contextlib.contextmanager
    def at(self, *corner: float) -> Iterator[None]:
        self._note("at", corner)
        yield
        self._note("back")

    def picture(self, image: Image, area: PrintArea) -> None:
        self._note(hashlib.sha256(image.tobytes()).hexdigest(), image.size, area)

    def write(self, area: PrintArea, *paragraphs: TextStyle, **how: Any) -> float:
        self._note(area, paragraphs, **how)
        return area[1] + fitted([words for words in paragraphs if words.text], *area[2:])[1]
