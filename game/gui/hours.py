"""Picks the picture of a place, or of the city, for the hour on the clock."""

from __future__ import annotations

from typing import Literal

from pygame import Surface

from game.gui.pictures import has_picture, picture

Light = Literal["day", "dusk", "night"]
DAY, TWILIGHT = range(7, 18), (5, 6, 18, 19)
STREET = "alley"
HEADQUARTERS = {"lamps": "blue_lamp", "diggers": "quarry_office", "ferrymen": "ferry_stage"}


def light_at(hour: int) -> Light:
    """Dawn is lit as dusk is."""
    return "day" if hour in DAY else "dusk" if hour in TWILIGHT else "night"


def meeting_place(place: str, outfit: str | None) -> str:
    """Someone's own place if they have one, or else their outfit's, or else the street."""
    return place or HEADQUARTERS.get(outfit or "", STREET)


def place_picture(place: str, hour: int) -> Surface:
    """A place with no picture gets the street's."""
    return _lit("places", place if has_picture("places", place) else STREET, hour)


def city_picture(hour: int) -> Surface:
    return _lit("city", "map", hour)


def _lit(folder: str, name: str, hour: int) -> Surface:
    lit = f"{name}_{light_at(hour)}"
    return picture(folder, lit if has_picture(folder, lit) else name)
