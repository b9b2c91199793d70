"""Checks a parcel, which a stranger made. Raises ValueError, in words that its author can act on.

It runs no rules, so a server can leave it to another thread.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sized
from typing import Any

from msgspec.structs import replace

from game.content.bank import cutouts
from game.content.bank.box import Crew, card_flaws, crew_flaws
from game.content.bank.rules_files import SHIPPED
from game.content.bank.tiles import PITCH
from game.content.pieces import read_pieces, read_value
from game.content.vocabulary import BOARD_CLASSES, TILE_CLASSES
from game.core.dice import Dice
from game.core.limits import FILE_BYTES, FILE_LIMIT
from game.online.parcel import PICTURE_SIZES, Choices, PackLabel, Parcel, Pictures
from game.rules.bank.box import Effect, GameBox, RoomTile
from game.rules.bank.dealing import Undealable, deal
from game.rules.bank.levers import Levers
from game.seats import wire
from game.tiled.headers import stated_size, unpacked_bytes
from game.tiled.model import GID_BITS, MapObject, ObjectLayer, TileMap
from game.tiled.soundness import require_sound

LARGEST, LONGEST = 5000, 1000
"""A number, and a text or a list. Screens draw a mark for each of some things."""
BOX_BYTES = 128 * 1024
"""Part of the box goes out with every move."""
MOST_PACKS, MOST_OF_A_KIND, MOST_PICTURES = 32, 100, 1000
MOST_LAYERS, MOST_OBJECTS, MOST_CUTOUTS, LONGEST_SIDE = 16, 100, 2000, 512
MOST_EFFECTS, MOST_STEPS, MOST_DRAWN = 10, 25, 5
WALKS = ("retreat", "stray", "summon", "guards_hunt", "guard_sent")
"""Effects that are worked out a step at a time."""
TRIAL_DEALS, TRIES_A_DEAL = 12, 20
"""Tiles that pass so many trials fit together soon with any seed."""
_ID = re.compile(r"\w{1,80}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def _require(holds: object, why: str) -> None:
    if not holds:
        raise ValueError(why)


def _at_most(most: int, things: Sized, what: str) -> None:
    _require(len(things) <= most, f"there are {len(things):,} {what}, and the limit is {most:,}")


def opened(data: bytes) -> Parcel:
    try:
        parcel: Parcel = wire.decode(data, Parcel)
    except RecursionError:
        raise ValueError("they nest too deeply") from None
    box, extras = parcel.box, parcel.extras
    size = f"their cards and characters are over the limit of {BOX_BYTES // 1024} KB"
    _require(len(wire.encode(box)) <= BOX_BYTES, size)
    check_shown(extras.packs, Choices(box.characters, box.missions, extras.rules), extras.pictures)
    _check_cards(box)
    _check_tiles(box.tiles)
    _check_drawn(extras.drawn, box.tiles)
    return parcel


def check_shown(packs: tuple[PackLabel, ...], choices: Choices, pictures: Pictures) -> None:
    """What is passed on to everyone at the table, who check it again."""
    _require(packs, "no pack is named")
    _at_most(MOST_PACKS, packs, "packs")
    _require(all((x.title + x.version).isprintable() for x in packs), "a title is not one line")
    for what in ("characters", "missions", "rules"):
        _check_deck(getattr(choices, what), what)
    for flaw in crew_flaws(Crew(choices.characters, choices.missions)):
        raise ValueError(flaw)
    _require(choices.rules.keys() >= set(SHIPPED), "some of the game's rules are missing")
    for name, levers in choices.rules.items():
        _require(levers.goals.keys() >= choices.missions.keys(), f"the rules {name} lack a goal")
        _at_most(2 * MOST_OF_A_KIND, levers.goals, "goals")
    _require(pictures.keys() <= PICTURE_SIZES.keys(), "a picture is of no known kind")
    for folder, found in pictures.items():
        _at_most(MOST_PICTURES if folder == "cards" else 2 * MOST_OF_A_KIND, found, folder)
        width, height = PICTURE_SIZES[folder]
        for name, data in found.items():
            _require(name.isprintable() and len(name) <= 200, "a picture has no proper name")
            fits = data.startswith(_PNG) and stated_size(data) == (width, height)
            _require(fits, f"{folder}/{name} must be a PNG of {width}×{height} pixels")


def _check_deck(deck: Mapping[Any, object], what: str) -> None:
    _at_most(MOST_OF_A_KIND, deck, what)
    for id, card in deck.items():
        _require(_ID.fullmatch(id), f"one of the {what} has an id that is not a short word")
        _check_sizes(card, id)


def _check_sizes(value: Any, id: str) -> None:
    if isinstance(value, str):
        _require(len(value) <= LONGEST, f"{id} has a text of over {LONGEST:,} characters")
        _require(not _CONTROL.search(value), f"{id} has a control character in a text")
    elif isinstance(value, int | float):
        _require(abs(value) <= LARGEST, f"{id} has a number over the limit of {LARGEST:,}")
    elif isinstance(value, dict | tuple):
        _at_most(LONGEST, value, f"items in a list of {id}")
        for one in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_sizes(one, id)
    elif not isinstance(value, Levers):  # Each lever's range was checked on reading.
        for field in getattr(value, "__struct_fields__", ()):
            _check_sizes(getattr(value, field), id)


def _check_cards(box: GameBox) -> None:
    full = box.full
    _check_deck(box.complications, "complications")
    _check_deck(box.guard_cards, "guard cards")
    for what in ("plans", "abilities", "conditions", "agendas", "chase"):
        _check_deck(getattr(full, what), f"{what} cards" if what == "chase" else what)
    _require(full.chase, "there are no chase cards")
    for id, card in box.complications.items():
        _check_effects(id, card.effects)
    for id, guard in box.guard_cards.items():
        for choice in guard.choices:
            _check_effects(id, choice.outcome(passed=True))
            _check_effects(id, choice.outcome(passed=False))
    for flaw in card_flaws(box):
        raise ValueError(flaw)


def _check_effects(id: str, effects: tuple[Effect, ...]) -> None:
    """One card is played out while every other table waits."""
    _at_most(MOST_EFFECTS, effects, f"effects at once in {id}")
    steps = sum(one.amount for one in effects if one.kind in WALKS)
    _require(steps <= MOST_STEPS, f"{id} moves people by over {MOST_STEPS} rooms at once")
    drawn = sum(one.amount for one in effects if one.kind == "complication")
    _require(drawn <= MOST_DRAWN, f"{id} draws over {MOST_DRAWN} complications at once")


def _check_tiles(tiles: Mapping[str, RoomTile]) -> None:
    _check_deck(tiles, "tiles")
    roles, stash = Counter(x.role for x in tiles.values()), TILE_CLASSES["Stash"].properties
    _require(roles["entrance"] == roles["vault"] == 1, "there must be one entrance and one vault")
    for id, tile in tiles.items():
        doors = tuple(side for side in range(4) if side in tile.doors)
        _require(tile.id == id and doors and doors == tile.doors, f"{id} is no proper tile")
        _require(tile.exit or tile.role != "entrance", "the entrance has no exit")
        _require(tile.stash or not tile.chips, f"{id} has chips and no stash")
        for key in ("chips", "bonus") if tile.stash else ():
            try:
                read_value(getattr(tile, key), stash[key])
            except ValueError as error:
                raise ValueError(f"the {key} of {id} {error}") from None
    try:
        for trial in range(TRIAL_DEALS):
            deal(tiles.values(), Dice(f"trial {trial}"), tries=TRIES_A_DEAL)
    except Undealable:
        why = "the tiles seldom fit together. Give most of them three or four doors"
        raise ValueError(why) from None


def _check_drawn(drawn: cutouts.CutTiles, tiles: Mapping[str, RoomTile]) -> None:
    _require(drawn.tiles.keys() <= tiles.keys(), "a tile is drawn that is not in the box")
    _at_most(MOST_CUTOUTS, drawn.cutouts, "pictures on the tiles")
    for one in drawn.cutouts:
        _require(one.png.startswith(_PNG), "a picture on a tile is not a PNG")
        sides = stated_size(one.png)
        why = f"a picture on a tile must be from 1 to {LONGEST_SIDE} pixels each way"
        _require(min(sides) >= 1 and max(sides) <= LONGEST_SIDE, why)
    unpacked = sum(unpacked_bytes(one.png) for one in drawn.cutouts)
    _require(unpacked <= FILE_BYTES, f"unpacked, the tiles' pictures are over {FILE_LIMIT}")
    blank = cutouts.tileset(drawn.cutouts)
    require_sound(blank)
    _check_gids((one.alt for one in drawn.cutouts), blank, "a picture")
    for id, cut in drawn.tiles.items():
        _at_most(MOST_LAYERS, cut.layers, f"tile layers in {id}")
        _at_most(MOST_OBJECTS, cut.objects, f"objects in {id}")
        for layer in cut.layers:
            _require(len(layer) == PITCH**2, f"a layer of {id} is not the size of a tile")
            _check_gids(layer, blank, id)
        _check_gids((item.gid for item in cut.objects), blank, id)
        _check_objects(tiles[id], cut, blank)


def _check_gids(gids: Iterable[int], blank: TileMap, id: str) -> None:
    known = (not x or (0 < x < 1 << 32 and x & GID_BITS in blank.tiles) for x in gids)
    _require(all(known), f"{id} names a picture that is missing")


def _check_objects(tile: RoomTile, cut: cutouts.CutTile, blank: TileMap) -> None:
    for item in cut.objects:
        _check_object(item, tile.id)
    _check_sizes(cut.surface, tile.id)
    kinds = Counter(item.kind for item in cut.objects)
    has = bool(tile.stash), tile.exit, tile.guard
    _require(has == tuple(kinds[x] for x in cutouts.PARTS), f"{tile.id} is not drawn as it plays")
    room, *rest = cutouts.objects_of(tile, cut, blank)
    named = [replace(room, name="room"), *(replace(x, name="") for x in rest)]
    layer = ObjectLayer(tuple(replace(item, id=n) for n, item in enumerate(named, 1)))
    faults: list[str] = []
    read_pieces(replace(blank, layers=(layer,)), faults, BOARD_CLASSES)
    for fault in faults:
        raise ValueError(f"in {tile.id}, {fault}")


def _check_object(item: MapObject, id: str) -> None:
    _require(item.kind in ("", *cutouts.KINDS), f"{id} has an object of no known class")
    known = BOARD_CLASSES[item.kind].properties if item.kind else {}
    plain = all(isinstance(value, str | int | float) for value in item.properties.values())
    _require(plain and item.properties.keys() <= known.keys(), f"{id} has an unknown property")
    corners = len(item.points) == 4 if item.shape == "tile" else 1 <= len(item.points) <= 64
    _require(corners and 0 <= item.opacity <= 1, f"{id} has an object of no proper shape")
    _require(not (item.id or item.name), f"{id} has an object with a name")
    _check_sizes((item.points, item.properties), id)
