"""Turns a map that names its kind into a setting for the rules, and keeps it for drawing."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from game.content.data import looks
from game.content.floor_plan import FloorPlanReader
from game.content.levels import format_of, scene_kind
from game.content.lines import read_lines
from game.content.pieces import Piece, read_pieces
from game.content.premises import Premises
from game.content.scenes import books
from game.content.vocabulary import require_format
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.scenes.book import SceneBook
from game.rules.scenes.kind import kind_named
from game.rules.scenes.setting import HIDDEN, Extra, MapEntry, Setting
from game.scene.building import Building, Doorway, Room
from game.scene.speech import GAP
from game.scene.things import HotSpot, Lamp, Thing
from game.tiled.model import TileMap

PLACED = ("HotSpot", "Item", "Person", "Post")
"""The classes whose objects must be in a room."""


@dataclass(frozen=True)
class SceneSite(Premises):
    setting: Setting

    @property
    def book(self) -> SceneBook:
        return books.book(self.setting.kind)


def read_scene(id: str, tiles: TileMap, file: object, *known_faults: str) -> SceneSite:
    """Raises `FileFault` with every fault at once, each naming `file` and the object."""
    require_format(format_of(tiles), file)
    if not (kind := scene_kind(tiles)):
        raise FileFault(file, "this map is a burglary. Play it with `heist burglary`.")
    if kind not in books.kinds():
        known = (*books.kinds(), "burglary")
        raise FileFault(file, f"the map: there is no kind {kind[:40]!r}. {advice(kind, known)}")
    reader = _SceneReader(tiles, kind, list(known_faults))
    site = reader.site(id)
    if site.setting.start:
        found = kind_named(kind).faults(site.setting)
        reader.faults += [f"{site.pieces.get(id, 'the map')}: {why}" for id, why in found]
    if reader.faults:
        raise FileFault(file, *reader.faults)
    return site


class _SceneReader(FloorPlanReader):
    def __init__(self, tiles: TileMap, kind: str, faults: list[str]) -> None:
        self.says, pieces = read_pieces(tiles, faults, books.classes(kind))
        super().__init__(tiles, pieces, faults)
        self.kind = kind
        for lamp in self.all("Lamp"):
            lamp.says["fixed"] = True

    def site(self, id: str) -> SceneSite:
        self.unprefix_labels(id)
        keys = ("label", "description", "preposition", "outdoors", "street", "floor")
        rooms = [Room(piece.id, **piece.pick(*keys)) for piece in self.all("Room")]
        building = Building(rooms, (self._doorway(*joined) for joined in self.joined_doors()))
        entries = {id: self._entry(piece) for id, piece in self.pieces.items()}
        placed = {id: entry for id, entry in entries.items() if entry.room}
        streets = [room.id for room in rooms if room.street]
        if len(streets) > 1:
            self.faults.append(f"the map: tick street on one Room at most, not on {len(streets)}.")
        street = next(iter(streets), "")
        if not (start := self.says["start"] or street):
            self.faults.append("the map: set its start to a Room, or tick street on one.")

        def things(kind: str) -> dict[str, dict[str, Any]]:
            return {id: _thing(id, one) for id, one in placed.items() if one.kind == kind}

        setting = Setting(
            id=id,
            title=self.says["title"] or packs.unprefixed(id).replace("_", " ").title(),
            building=building,
            spots={id: HotSpot(**fields) for id, fields in things("HotSpot").items()},
            items={id: Thing(**fields) for id, fields in things("Item").items()},
            lamps={id: Lamp(**fields, fixed=True) for id, fields in things("Lamp").items()},
            kind=self.kind,
            says=self.says,
            start=start,
            people={p.id: self._person(p) for p in self.all("Person") if p.id in placed},
            entries={id: one for id, one in entries.items() if one.kind not in ("Lamp", "Post")},
        )
        return SceneSite(
            building, self.tiles, self.pieces, self.ends, setting.lamps, street, setting
        )

    @staticmethod
    def _doorway(door: Piece, rooms: tuple[str, str]) -> Doorway:
        says = door.says
        return Doorway(
            door.id,
            says["label"],
            rooms,
            muffling=says.get("muffling", 1),
            kind=says["kind"],
            fact=HIDDEN if says.get("hidden") else "",
        )

    def _entry(self, piece: Piece) -> MapEntry:
        room = piece.id if piece.kind == "Room" else self.survey.room_under(piece.object.centre)
        if piece.kind in PLACED and not room:
            self.fault(piece, "it is in no Room. Move it into one.")
        path: tuple[str, ...] = ()
        if piece.kind != "Room" and piece.object.shape in ("polyline", "polygon"):
            path = tuple(map(self.survey.room_at, piece.object.points))
            if "" in path:
                self.fault(piece, f"point {path.index('') + 1} is in no Room. Move it into one.")
        return MapEntry(piece.kind, room, piece.says, tuple(filter(None, path)))

    def _person(self, piece: Piece) -> Extra:
        says, usual = piece.says, books.book(self.kind).lines
        look, lines = says["look"].lower(), {}
        if look not in looks():
            self.fault(piece, f"look cannot be {look!r}. {advice(look, looks())}")
        try:
            gaps = {occasion: set(GAP.findall(" ".join(usual[occasion]))) for occasion in usual}
            lines = read_lines(says["lines"], gaps)
        except ValueError as error:
            self.faults += [f"{piece}: lines: {why}" for why in error.args]
        room = self.survey.room_under(piece.object.centre)
        return Extra(piece.id, says["label"], look, says["text"], room, lines)


def _thing(id: str, entry: MapEntry) -> dict[str, Any]:
    says = entry.says
    fields = {"id": id, "room": entry.room, "label": says.get("label", id)}
    hidden = {"revealed_by": "fact", "fact": HIDDEN} if says.get("hidden") else {}
    return fields | hidden | {"text": says.get("text", "")}
