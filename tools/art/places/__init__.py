"""A side-on scene (288x112) of each place where the player talks to somebody.

The speaker's portrait covers the lower left, so what matters is in the middle and on the right.
"""

from __future__ import annotations

from tools.art.canvas import ART
from tools.art.places.alley import alley
from tools.art.places.bank import bank
from tools.art.places.blue_lamp import blue_lamp
from tools.art.places.cell import cell
from tools.art.places.chandlery import chandlery
from tools.art.places.club import club
from tools.art.places.guild_cellar import guild_cellar
from tools.art.places.herb_shop import herb_shop
from tools.art.places.newsroom import newsroom
from tools.art.places.orangery import orangery
from tools.art.places.pigeon_loft import pigeon_loft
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
    guild_cellar,
    herb_shop,
    newsroom,
    orangery,
    pigeon_loft,
    temple_steps,
    three_keys,
    watch_house,
)


def build() -> None:
    for draw in PLACES:
        draw().picture().save(ART / "places" / f"{draw.__name__}.png")
