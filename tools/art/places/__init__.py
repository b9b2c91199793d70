"""A side-on scene (288x112) of each place where the player talks to somebody, by the hour.

The speaker's portrait covers the lower left, so what matters is in the middle and on the right.
"""

from __future__ import annotations

from typing import get_args

from tools.art.canvas import ART
from tools.art.places.alley import alley
from tools.art.places.bank import bank
from tools.art.places.blue_lamp import blue_lamp
from tools.art.places.cell import cell
from tools.art.places.chandlery import chandlery
from tools.art.places.club import club
from tools.art.places.ferry_stage import ferry_stage
from tools.art.places.guild_cellar import guild_cellar
from tools.art.places.herb_shop import herb_shop
from tools.art.places.hours import Hour
from tools.art.places.newsroom import newsroom
from tools.art.places.orangery import orangery
from tools.art.places.pigeon_loft import pigeon_loft
from tools.art.places.quarry_office import quarry_office
from tools.art.places.temple_steps import temple_steps
from tools.art.places.three_keys import three_keys
from tools.art.places.watch_house import watch_house

PLACES = (
    alley,
    bank,
    blue_lamp,
    cell,
    chandlery,
    club,
    ferry_stage,
    guild_cellar,
    herb_shop,
    newsroom,
    orangery,
    pigeon_loft,
    quarry_office,
    temple_steps,
    three_keys,
    watch_house,
)


def build() -> None:
    for draw in PLACES:
        for hour in get_args(Hour):
            name = draw.__name__ if hour == "night" else f"{draw.__name__}_{hour}"
            draw(hour).picture().save(ART / "places" / f"{name}.png")
