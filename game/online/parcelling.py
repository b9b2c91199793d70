"""Makes a host's parcel from the packs in use."""

from __future__ import annotations

from functools import cache

from game.content.bank.box import crew, shipped_box
from game.content.bank.cutouts import cut_out
from game.content.bank.rules_files import SHIPPED, pack_rules, read_levers
from game.content.bank.tiles import shipped_tiles
from game.content.pieces import as_id
from game.core import packs
from game.core.errors import Refused
from game.core.files import read_bytes
from game.core.reasons import Reason
from game.online import customs
from game.online.limits import usual_limits
from game.online.parcel import PICTURE_SIZES, Choices, Extras, PackLabel, Parcel, Pictures
from game.seats import wire

DATA, TILES = ("assets", "data", "bank"), ("maps", "bank", "tiles")
MAPS, ART = (".tmx", ".tmj"), tuple(PICTURE_SIZES)
SENT = ("crew", "complications", "guard_cards", "full_cards", *SHIPPED)
"""The files of assets/data/bank that make up the box and the rules."""


@cache
def usual_choices() -> Choices:
    """At a table with no packs."""
    with packs.aside():
        return Choices(crew().characters, crew().missions, {x: read_levers(x) for x in SHIPPED})


def for_the_bank() -> list[packs.Pack]:
    """Those of the packs in use that have something for an online table."""

    def has_something(pack: packs.Pack) -> bool:
        return bool(
            any(pack.find(*DATA, f"{name}.toml") for name in SENT)
            or pack.files(*DATA, "rules", suffixes=(".toml",))
            or pack.files(*TILES, suffixes=MAPS)
            or any(_wanted(folder, name) for folder in ART for name in _art_of(pack, folder))
        )

    return list(filter(has_something, packs.in_use()))


def parcel() -> Parcel | None:
    """None if the packs in use change nothing at a table. Raises `FileFault`."""
    if not (used := for_the_bank()):
        return None
    box, own = shipped_box(), set(packs.GAME.files(*TILES, suffixes=MAPS).values())
    files = packs.listing(*TILES, suffixes=MAPS)
    new = {as_id(name) for name, path in files.items() if path not in own}
    extras = Extras(
        packs=tuple(PackLabel(x.id, x.manifest.title, x.manifest.version) for x in used),
        rules={name: read_levers(name) for name in (*SHIPPED, *pack_rules())},
        pictures=_pictures(),
        drawn=cut_out({id: one for id, one in shipped_tiles().items() if id in new}),
    )
    return Parcel(box, extras)


def to_send() -> bytes:
    """Empty if there is nothing. Raises `FileFault`, or `Refused` for what no server would take."""
    if (made := parcel()) is None:
        return b""
    data, most = wire.encode(made), usual_limits().pack_bytes
    if len(data) > most:
        raise Refused(too_large(len(data), most))
    try:
        customs.opened(data)
    except ValueError as error:
        raise Refused(unfit(error)) from error
    return data


def too_large(size: int, most: int) -> Reason:
    return Reason("online.packs_too_large", size=-(-size // 1024), most=most // 1024)


def unfit(error: ValueError) -> Reason:
    return Reason("online.packs_unfit", why=str(error)[:300].rstrip("."))


def _art_of(pack: packs.Pack, folder: str) -> list[str]:
    own = packs.GAME.files("assets", "art", folder, suffixes=(".png",))
    names = pack.files("assets", "art", folder, suffixes=(".png",))
    return [name if name in own else pack.qualified(name) for name in names]


def _wanted(folder: str, name: str) -> bool:
    """A card's, a character's or a guard's, and not one of the city's people."""
    is_a_guard = packs.unprefixed(name).startswith("guard_") or name == "bank_guard"
    return folder == "cards" or is_a_guard or name in crew().characters


def _pictures() -> Pictures:
    found: Pictures = {}
    for folder in ART:
        names = sorted({name for pack in packs.in_use() for name in _art_of(pack, folder)})
        files = packs.art(folder)
        found[folder] = {x: read_bytes(files[x]) for x in names if _wanted(folder, x)}
    return found
