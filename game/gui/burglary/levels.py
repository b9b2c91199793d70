"""Choosing a security level."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content import catalogue
from game.gui.pen import Box, Pen
from game.gui.widgets.button import Button, button
from game.play.orders import Orders

USUAL = 2
"""For anyone but a newcomer."""


def at_level(orders: Orders, security: int) -> Orders:
    """Gadgets are for level 2 and above."""
    return replace(orders, security=security, kit=orders.kit if security > 1 else ())


def level_buttons(pen: Pen, box: Box, chosen: int, choose: Callable[[int], None]) -> list[Button]:
    (x, y, width, height), levels = box, catalogue.rulebook().security
    pitch = (width + 6) / len(levels)
    return [
        button(
            pen,
            f"Level {number}",
            (x + (number - 1) * pitch, y, pitch - 6, height),
            partial(choose, number),
            "chosen" if number == chosen else "plain",
            note=level.name,
            size=16,
        )
        for number, level in enumerate(levels, 1)
    ]


def level_told(security: int) -> str:
    level = catalogue.rulebook().security[security - 1]
    return f"{level.name}. {level.says}"
