"""Draws on a PDF page in millimetres from the top left, with text that fits or fails."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import ceil
from typing import BinaryIO, Literal, NamedTuple
from xml.sax.saxutils import escape

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.colors import Color
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from game.gui.colours import PEN, Colour, mix
from game.gui.lettering import FONTS, font_file
from game.printing.pictures import outlined

WHITE: Colour = (255, 255, 255)
FAINT: Colour = (190, 182, 170)
PALE, BROAD = 190, 2
"""A ground's darkest channel, and a line's millimetres."""
SMALLEST = 6.0
"""In points. Text is not shrunk below this."""
PrintArea = tuple[float, float, float, float]
_FILES = {
    **{str(face): file for face, file in FONTS.items()},
    "italic": (FONTS["serif"][0], "files/SourceSerifPro-It.ttf"),
}


class Unprintable(Exception):
    """Some words do not fit their space, or the fonts."""


class TextStyle(NamedTuple):
    """A paragraph, in which `**` brackets bold."""

    text: str
    size: float = 9
    face: str = "sans"
    colour: Colour = PEN
    centred: bool = False
    gap: float = 0
    """Above it, unless it comes first."""


def tint(colour: Colour, strength: float = 0.1) -> Colour:
    return mix(WHITE, colour, strength)


@cache
def _fonts() -> dict[str, TTFont]:
    fonts = {}
    for face, (package, file) in _FILES.items():
        # reportlab reads only TrueType, and each face comes in both forms.
        fonts[face] = TTFont(face, str(font_file(package, file).with_suffix(".ttf")))
        pdfmetrics.registerFont(fonts[face])
    return fonts


def _pdf_colour(colour: Colour) -> Color:
    return Color(colour[0] / 255, colour[1] / 255, colour[2] / 255)


@lru_cache(maxsize=4096)
def _typeset(words: TextStyle, width: float, scale: float = 1) -> tuple[Paragraph, float]:
    known = _fonts()[words.face].face.charToGlyph
    if missing := [c for c in words.text if not c.isspace() and ord(c) not in known]:
        raise Unprintable(f"the game's fonts have no {missing[0]!r}. Use another character.")
    size = max(min(SMALLEST, words.size), words.size * scale)
    style = ParagraphStyle(
        "",
        fontName=words.face,
        fontSize=size,
        leading=size * (1.12 if words.face == "heading" else 1.23),
        textColor=_pdf_colour(words.colour),
        alignment=1 if words.centred else 0,
    )
    marked = re.sub(r"\*\*(.+?)\*\*", r'<font name="bold">\1</font>', escape(words.text))
    marked = marked.replace("\n", "<br/>")
    paragraph = Paragraph(marked, style)
    return paragraph, paragraph.wrap(width * mm, 1e6)[1] / mm


def height_of(words: TextStyle, width: float) -> float:
    return _typeset(words, width)[1]


def stack_height(paragraphs: Sequence[TextStyle], width: float) -> float:
    return sum(height_of(words, width) + words.gap for words in paragraphs if words.text)


def _has_too_wide_word(words: TextStyle, width: float, scale: float) -> bool:
    """Whether a word is wider than the line."""
    size = max(min(SMALLEST, words.size), words.size * scale)
    pieces = words.text.replace("**", "").split()
    return any(pdfmetrics.stringWidth(word, words.face, size) > width * mm for word in pieces)


def new_canvas(file: BinaryIO, width: float, height: float) -> Canvas:
    rl_config.useA85 = 0  # It makes the file larger, and is slow.
    return Canvas(file, (width, height), invariant=True, lang="en-GB")


class PdfPen:
    def __init__(self, canvas: Canvas, low_ink: bool = False) -> None:
        """With `low_ink`, pale grounds stay white, broad lines fade, and pictures are outlines."""
        _fonts()
        self.canvas, self.low_ink = canvas, low_ink
        self._images: dict[int, tuple[str, Image]] = {}
        self._stamps: dict[Callable[[PdfPen], None], str] = {}

    @contextlib.contextmanager
    def at(self, x: float, y: float, turned: float = 0) -> Iterator[None]:
        """Draw from another corner, turned clockwise by so many degrees."""
        self.canvas.saveState()
        self.canvas.translate(x * mm, -y * mm)
        self.canvas.rotate(-turned)
        yield
        self.canvas.restoreState()

    def _set_colours(
        self, fill: Colour | None, line: Colour | None, weight: float
    ) -> tuple[int, int]:
        self.canvas.setFillColor(_pdf_colour(fill or WHITE))
        self.canvas.setStrokeColor(_pdf_colour(line or WHITE))
        self.canvas.setLineWidth(weight * mm)
        return int(line is not None), int(fill is not None)

    def box(
        self,
        area: PrintArea,
        fill: Colour | None = None,
        line: Colour | None = None,
        weight: float = 0.25,
        radius: float = 0,
        *,
        essential: bool = False,
    ) -> None:
        x, y, width, height = (side * mm for side in area)
        if self.low_ink and not essential:
            fill = WHITE if fill and min(fill) >= PALE else fill
            line = tint(line, 0.2) if line and weight >= BROAD else line
        inks = self._set_colours(fill, line, weight)
        if radius:
            self.canvas.roundRect(x, -y - height, width, height, radius * mm, *inks)
        else:
            self.canvas.rect(x, -y - height, width, height, *inks)

    def disc(
        self, x: float, y: float, radius: float, fill: Colour, line: Colour, weight: float = 0.4
    ) -> None:
        self.canvas.circle(x * mm, -y * mm, radius * mm, *self._set_colours(fill, line, weight))

    def rule(
        self, ends: PrintArea, colour: Colour, weight: float = 0.25, dashed: bool = False
    ) -> None:
        self._set_colours(None, colour, weight)
        self.canvas.setDash([3, 2] if dashed else [])
        self.canvas.line(ends[0] * mm, -ends[1] * mm, ends[2] * mm, -ends[3] * mm)
        self.canvas.setDash([])

    def icon(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        """Centred on the point."""
        from fonticon_mdi7 import MDI7

        self.canvas.setFillColor(_pdf_colour(colour))
        self.canvas.setFont("icons", size * mm)
        glyph = getattr(MDI7, name).removeprefix("mdi7.")
        self.canvas.drawCentredString(x * mm, -(y + size * 0.375) * mm, glyph)

    def picture(self, image: Image, area: PrintArea) -> None:
        x, y, width, height = (side * mm for side in area)
        if id(image) not in self._images:
            # As a form, a picture is encoded once however often it is drawn.
            self._images[id(image)] = name, _ = f"picture{len(self._images)}", image
            self.canvas.beginForm(name, 0, 0, 1, 1)
            shown = outlined(image) if self.low_ink else image
            self.canvas.drawImage(ImageReader(shown), 0, 0, 1, 1, mask="auto")
            self.canvas.endForm()
        self.canvas.saveState()
        self.canvas.transform(width, 0, 0, height, x, -y - height)
        self.canvas.doForm(self._images[id(image)][0])
        self.canvas.restoreState()

    def stamp(self, draw: Callable[[PdfPen], None], size: tuple[float, float]) -> None:
        """Every copy is the one drawing, so the backs of a deck cannot differ."""
        if draw not in self._stamps:
            self._stamps[draw] = f"stamp{len(self._stamps)}"
            self.canvas.beginForm(self._stamps[draw], 0, -ceil(size[1] * mm), ceil(size[0] * mm), 0)
            draw(self)
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[draw])

    def write(
        self,
        area: PrintArea,
        *paragraphs: TextStyle,
        align: Literal["top", "middle", "bottom"] = "top",
    ) -> float:
        """Shrinks them until they fit. Returns the y of their bottom. Raises `Unprintable`."""
        x, y, width, height = area
        shown = [words for words in paragraphs if words.text]
        laid, used = fitted(shown, width, height)
        y += {"top": 0, "middle": 0.5, "bottom": 1}[align] * (height - used)
        for paragraph, foot in laid:
            paragraph.drawOn(self.canvas, x * mm, -(y + foot) * mm)
        return y + used


def fitted(
    paragraphs: Sequence[TextStyle], width: float, height: float
) -> tuple[list[tuple[Paragraph, float]], float]:
    scale = 1.0
    while True:
        laid, used = [], 0.0
        for n, words in enumerate(paragraphs):
            paragraph, tall = _typeset(words, width, scale)
            used += tall + (words.gap * scale if n else 0)
            laid.append((paragraph, used))
        if used <= height + 0.01 and not any(
            _has_too_wide_word(w, width, scale) for w in paragraphs
        ):
            return laid, used
        if all(words.size * scale <= SMALLEST for words in paragraphs):
            start = max((words.text for words in paragraphs), key=len).replace("**", "")[:40]
            raise Unprintable(
                f'"{start}…" does not fit, even in {SMALLEST:g} point type. Shorten it.'
            )
        scale *= 0.95
