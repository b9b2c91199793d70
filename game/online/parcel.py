"""What the host's packs bring to a table. Servers store it, so a new field needs a default."""

from __future__ import annotations

from typing import Annotated

from msgspec import Meta

from game.content.bank.cutouts import CutTiles
from game.core.schema import Schema
from game.rules.bank.box import Character, GameBox, Mission
from game.rules.bank.levers import Levers

PICTURE_SIZES = {"portraits": (64, 64), "figures": (384, 240), "cards": (96, 64)}
Pictures = dict[str, dict[str, bytes]]
"""PNG files, by their folder of assets/art and their id."""


class PackLabel(Schema, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9]{0,23}\Z")]
    title: Annotated[str, Meta(max_length=60)]
    version: Annotated[str, Meta(max_length=20)]


class Extras(Schema, frozen=True):
    """All but the box."""

    packs: tuple[PackLabel, ...]
    rules: dict[str, Levers]
    """The game's as the packs leave them, and then the packs' own."""
    pictures: Pictures
    drawn: CutTiles
    """The tiles that the packs add or change."""


class Parcel(Schema, frozen=True):
    box: GameBox
    extras: Extras


class Choices(Schema, frozen=True):
    """What a lobby offers."""

    characters: dict[str, Character]
    missions: dict[str, Mission]
    rules: dict[str, Levers]
