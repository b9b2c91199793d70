"""How much larger than usual the player wants reading text. Layouts grow it where there is room."""

from __future__ import annotations

SCALES = {"normal": 1.0, "large": 1.2, "largest": 1.4}
FLOOR = 12
"""In units: 11 pixels in a window of 1024×640. No text is drawn smaller."""

_chosen = {"scale": 1.0}


def choose(step: str) -> None:
    _chosen["scale"] = SCALES[step]


def scale() -> float:
    return _chosen["scale"]


def sizes(usual: float) -> list[float]:
    """From the size wanted down to the usual one, for a layout to take the first that fits."""
    extra = round(usual * (scale() - 1))
    return [usual + step for step in range(extra, -1, -1)]
