"""Which sizes of window suit a desktop."""

from __future__ import annotations

Size = tuple[int, int]
SMALLEST, USUAL = (1024, 640), (1280, 720)
PRESETS = (SMALLEST, USUAL, (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
FRAME = (16, 80)
"""Room for borders, a title bar and a task bar."""


def smallest(desktop: Size) -> Size:
    return _within(SMALLEST, _room(desktop))


def presets(desktop: Size) -> list[Size]:
    return [size for size in PRESETS if _within(size, desktop) == size] or [smallest(desktop)]


def opening(remembered: Size | None, desktop: Size) -> Size:
    """At first, most of a large desktop; on a small one, as much of the usual size as fits."""
    width = int(min(desktop[0], desktop[1] * 16 / 9) * 0.85) // 16 * 16
    size = remembered or ((width, width * 9 // 16) if width > USUAL[0] else USUAL)
    least = smallest(desktop)
    # On a large desktop, whoever filled it meant to.
    most = desktop if remembered and desktop[1] > USUAL[1] else _room(desktop)
    return _within((max(size[0], least[0]), max(size[1], least[1])), most)


def _room(desktop: Size) -> Size:
    return desktop[0] - FRAME[0], desktop[1] - FRAME[1]


def _within(size: Size, most: Size) -> Size:
    return min(size[0], most[0]), min(size[1], most[1])
