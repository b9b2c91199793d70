"""The campaign's map of Corvane (576x384), by the hour, and the pinboard's cork."""

from __future__ import annotations

from tools.art.canvas import ART
from tools.art.city.cork import cork
from tools.art.city.town import town
from tools.art.city.weather import day, dusk, night


def build() -> None:
    scene = town()
    night(scene).save(ART / "city" / "map.png")
    day(scene).save(ART / "city" / "map_day.png")
    dusk(scene).save(ART / "city" / "map_dusk.png")
    cork().save(ART / "city" / "cork.png")
