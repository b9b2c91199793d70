"""Which sizes of window suit a desktop."""

from __future__ import annotations

Size = tuple[int, int]
SMALLEST, USUAL = (1024, 640), (1280, 720)
PRESETS = (SMALLEST, USUAL, (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))


def presets(desktop: Size) -> list[Size]:
    return [size for size in PRESETS if _within(size, desktop) == size]


def opening(remembered: Size | None, desktop: Size) -> Size:
    """At first, most of a large desktop; on a small one, as much of the usual size as fits."""
    width = int(min(desktop[0], desktop[1] * 16 / 9) * 0.85) // 16 * 16
    return _within(remembered or ((width, width * 9 // 16) if width > USUAL[0] else USUAL), desktop)


def _within(size: Size, desktop: Size) -> Size:
    return max(SMALLEST[0], min(size[0], desktop[0])), max(SMALLEST[1], min(size[1], desktop[1]))
