"""The people and props of the backdrops, drawn in parts/ in the same format as the figures."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from tools.art.canvas import Canvas
from tools.art.cast import MATERIALS, Part
from tools.art.figures.patterns import Patterns
from tools.art.figures.tones import Tones


@cache
def _patterns() -> Patterns:
    return Patterns(Path(__file__).with_name("parts"))


def sprite(name: str, own: str = "black", trim: str = "red", outline: bool = False) -> Canvas:
    tones = Tones()
    part = Part("prop", name, MATERIALS[own], MATERIALS[trim])
    _patterns().draw(tones, part, "all", MATERIALS["olive"])
    canvas = tones.canvas(112, 112)
    if outline:
        canvas.outline()
    return canvas
