"""The daily's first try, with a button that copies it."""

from __future__ import annotations

import contextlib
from functools import partial

import pygame

from game.gui import colours
from game.gui.app import App
from game.gui.pen import Pen
from game.gui.widgets.button import Button, button
from game.play.daily import Standing
from game.text.burglary.daily import to_copy

HEIGHT = 96


def copy(app: App, standing: Standing) -> None:
    """It is printed too, since a clipboard may not outlive the window."""
    line = to_copy(standing)
    with contextlib.suppress(OSError, ValueError):
        print(line, flush=True)
    try:
        pygame.scrap.put_text(line)
    except pygame.error:
        app.notify("The clipboard would not take it, so it is only printed in the terminal.")
    else:
        app.notify("Copied.")


def paint_first_try(pen: Pen, app: App, width: float, standing: Standing, is_this: bool) -> Button:
    pen.leather((0, 0, width, HEIGHT), framed=True)
    heading = "Your first try" if is_this else "Only your first try counts"
    pen.heading(heading, 16, 20, width - 32)
    pen.paragraph(to_copy(standing), 16, 31, width - 120, 14, colours.CREAM, room=60)
    return button(pen, "Copy", (width - 96, 38, 80, 42), partial(copy, app, standing))
