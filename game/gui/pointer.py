"""On a dense screen the mouse is reported in window units, and the game draws in pixels."""

from __future__ import annotations

from pygame import Event

from game.gui.window_size import Size


def in_pixels(event: Event, window: Size, surface: Size) -> Event:
    across, down = surface[0] / window[0], surface[1] / window[1]
    scaled = {
        name: (round(value[0] * across), round(value[1] * down))
        for name, value in event.dict.items()
        if name in ("pos", "rel") and isinstance(value, tuple)
    }
    return Event(event.type, event.dict | scaled) if scaled else event
