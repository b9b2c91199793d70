"""Finds each marker on the city's map a place of its own."""

from __future__ import annotations

from zlib import crc32

from pygame import FRect, Vector2

STEP, GAP = 6, 2
LAND = (24, 30, 528, 280)
"""Of the map's picture: left, top, width and height."""


def address_of(house: str) -> tuple[int, int]:
    """For a house that has no point on the map. It is the same every time."""
    left, top, width, height = LAND
    across, down = divmod(crc32(house.encode()) % (width * height), height)
    return left + across, top + down


class Markers:
    def __init__(self, area: FRect) -> None:
        self.area = area
        self.taken: list[FRect] = []

    def place(self, wanted: FRect) -> FRect:
        """The nearest free place. On a map that is full, the one wanted."""
        wanted = wanted.clamp(self.area)
        rings = range(int(max(self.area.size) / STEP))
        place = next(filter(None, (self._free_on_ring(wanted, ring) for ring in rings)), wanted)
        self.taken.append(place.inflate(2 * GAP, 2 * GAP))
        return place

    def _free_on_ring(self, wanted: FRect, ring: int) -> FRect | None:
        spots = max(1, 6 * ring)
        for spot in range(spots):
            box = wanted.move(Vector2(0, ring * STEP).rotate(360 * spot / spots))
            if self.area.contains(box) and box.collidelist(self.taken) < 0:
                return box
        return None
