"""Reads and draws the parts files that figures and portraits are assembled from.

`= hat.cap s n` opens the drawing of a shape on the layers named after it. Then, one a line:

    form PAINT x,y ...       a shaded polygon that casts a shadow (ball: an oval, x,y w,h)
    fill PAINT x,y ...       a flat polygon (oval and ring: x,y w,h)
    line PAINT x,y ...       a path (rope: two pixels wide; dots: only the points)
    stamp x,y                the rows that follow, each starting with |, one PAINT a pixel
    like hair.short s        all of a drawing from higher up, or from a file earlier by name

A PAINT is one letter: 0-4 the part's material from dark to light, a-e its trim, 5-9 skin,
- and + darken and lighten what is there, _ darkens twice, x erases, and the rest are in FIXED.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.art.cast import Part, Ramp
from tools.art.figures.tones import Area, Point, Tones, around, moved, oval, polygon, stroke
from tools.art.palette import AMBER, BRASS, INK, MOON, OXBLOOD, PAPER, SLATE, WALNUT

FIXED: dict[str, tuple[Ramp, int]] = {
    letter: (ramp, tone)
    for letters, ramp in {
        "kKj": INK,
        "JtsS": SLATE,
        "vWw": PAPER,
        "GgyY": BRASS + AMBER,
        "NMm": MOON,
        "QRro": OXBLOOD,
        "UuTnh": WALNUT,
    }.items()
    for tone, letter in enumerate(letters)
}
_SHIFTS = {"-": -1, "_": -2, "+": 1}
_SHAPES: dict[str, Callable[[Sequence[Point]], Area]] = {
    "form": polygon,
    "fill": polygon,
    "ball": lambda p: oval(*p[0], *p[1]),
    "oval": lambda p: oval(*p[0], *p[1]),
    "ring": lambda p: around(oval(*p[0], *p[1])),
    "line": stroke,
    "rope": lambda p: stroke(p, 2),
    "dots": set,
}


@dataclass
class Mark:
    paint: str
    area: Area = field(default_factory=set)
    shaded: bool = False


def _point(text: str) -> Point:
    x, y = text.split(",")
    return int(x), int(y)


class Patterns:
    """Every drawing in one folder of parts files."""

    def __init__(self, folder: Path) -> None:
        self._marks: dict[tuple[str, str], list[Mark]] = {}
        for path in sorted(folder.glob("*.txt")):
            self._read(path.read_text(encoding="utf-8"))
        self._names = {name for name, _ in self._marks}

    def _read(self, text: str) -> None:
        marks: list[Mark] = []
        x = y = 0
        for line in text.splitlines():
            if not line or line.startswith("#"):
                continue
            verb, *words = line.split()
            if verb == "=":
                marks = []
                self._marks.update({(words[0], layer): marks for layer in words[1:]})
            elif verb == "like":
                marks += self._marks[words[0], words[1]]
            elif verb == "stamp":
                x, y = _point(words[0])
            elif verb.startswith("|"):
                marks += [Mark(c, {(x + i, y)}) for i, c in enumerate(verb[1:]) if c != "."]
                y += 1
            else:
                area = _SHAPES[verb]([_point(word) for word in words[1:]])
                marks.append(Mark(words[0], area, verb in ("form", "ball")))

    def knows(self, part: Part) -> bool:
        return f"{part.kind}.{part.shape}" in self._names

    def draw(self, tones: Tones, part: Part, layer: str, skin: Ramp, at: Point = (0, 0)) -> None:
        paints = dict(FIXED)
        for letters, ramp in (("01234", part.own), ("abcde", part.trim), ("56789", skin)):
            paints.update({letter: (ramp, tone) for tone, letter in enumerate(letters)})
        for mark in self._marks.get((f"{part.kind}.{part.shape}", layer), []):
            area = moved(mark.area, *at)
            if mark.paint in _SHIFTS:
                tones.shift(area, _SHIFTS[mark.paint])
            elif mark.paint == "x":
                for point in area:
                    tones.cells.pop(point, None)
            elif mark.shaded:
                tones.form(area, paints[mark.paint][0])
            else:
                tones.fill(area, *paints[mark.paint])
