"""Packs a target's own floors and walls into one sheet."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.canvas import Canvas
from tools.art.terrain.brush import SPAN
from tools.art.tilesets import write_sheet


def write_terrain(
    id: str, swatches: Sequence[Callable[[Random], Canvas]], across: int, size_first: bool = False
) -> None:
    """Each swatch has a slot four tiles square, so `across` can never change."""
    sheet = Canvas(across * SPAN, -(-len(swatches) // across) * SPAN)
    for n, paint in enumerate(swatches):
        sheet.paste(paint(Random(paint.__name__)), n % across * SPAN, n // across * SPAN)
    write_sheet(f"{id}/terrain", sheet, size_first=size_first)
