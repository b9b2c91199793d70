"""Redraws everything in assets/art, and the tilesets that use it."""

from tools.art import (
    backdrops,
    cards,
    city,
    county,
    dog,
    dugan_manse,
    figures,
    houses,
    icons,
    pikes_pawnshop,
    portraits,
    props,
    scenes,
    starter_pack,
    strake_hall,
    temple_vault,
    terrain,
)

TARGETS = (pikes_pawnshop, dugan_manse, temple_vault, strake_hall)

for generator in (
    terrain,
    props,
    figures,
    portraits,
    dog,
    backdrops,
    city,
    county,
    houses,
    icons,
    *TARGETS,
    scenes,
    cards,  # These two last, since they set the others' pictures in their own.
    starter_pack,
):
    generator.build()
