"""Turns a map into a target for the rules, and keeps its positions for drawing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from game.content.data import looks
from game.content.floor_plan import FloorPlanReader
from game.content.hours import read_hours
from game.content.levels import at_level, format_of, kind_of, said, scene_kind
from game.content.lines import read_lines
from game.content.pieces import Piece, read_pieces
from game.content.premises import Premises
from game.content.vocabulary import CLASSES, MAP, classes_of, require_format
from game.core import packs
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import OCCASIONS, Escalation, Fact, Item, Person, Stop, Target
from game.scene.building import Building, Doorway, Room
from game.scene.things import HotSpot, Lamp
from game.tiled.drawn import only_drawn
from game.tiled.model import TileMap

FACT_KEYS = ("label", "text", "reveals", "source", "skill", "difficulty")


@dataclass(frozen=True)
class Site(Premises):
    target: Target
    notes: tuple[str, ...] = ()
    """About its files, if it was read from them."""
    security: int = 1
    source: TileMap | None = None
    """The map with all of its levels, of which `tiles` is one."""

    @property
    def whole(self) -> TileMap:
        return self.source or self.tiles

    @property
    def in_play(self) -> set[int]:
        """With the pieces of other levels, whose pictures a save must also hold."""
        others = self.whole.objects() if format_of(self.whole) > 1 else ()
        return super().in_play | {item.id for item in others if kind_of(item)}

    @cached_property
    def saved_tiles(self) -> TileMap:
        return only_drawn(self.whole, self.in_play)

    def at(self, security: int, rulebook: Rulebook) -> Site:
        """The same house at a security level. Raises `FileFault`."""
        if security == self.security:
            return self
        if security not in self._levels:
            id = self.target.id
            site = read_site(id, self.whole, rulebook, f"{id} at security {security}", security)
            self._levels[security] = replace(site, notes=self.notes)
        return self._levels[security]

    @cached_property
    def _levels(self) -> dict[int, Site]:
        return {}


class Unsound(FileFault):
    """The map has faults, but `rest` is complete enough to be checked for more."""

    def __init__(self, file: object, faults: Sequence[str], rest: Site) -> None:
        super().__init__(file, *faults)
        self.rest = rest


class NotABurglary(FileFault):
    def __init__(self, file: object, kind: str, title: str) -> None:
        super().__init__(file, f"the map's kind is {kind[:40]}. Play it with `heist scene`.")
        self.kind, self.title = kind, title


def read_site(id: str, tiles: TileMap, rulebook: Rulebook, file: object, security: int = 1) -> Site:
    """Raises `FileFault` with every fault at once, each naming `file` and the object."""
    require_format(format_of(tiles), file)
    if kind := scene_kind(tiles):
        raise NotABurglary(file, kind, said(tiles.properties, "title"))
    reader = _SiteReader(tiles, rulebook, security)
    site = reader.site(id)
    if reader.faults and site.street:
        raise Unsound(file, reader.faults, site)
    if reader.faults:
        raise FileFault(file, *reader.faults)
    return site


@cache
def _defaults(kind: str) -> dict[str, Any]:
    return {key: "" if p.refers_to else p.default for key, p in CLASSES[kind].properties.items()}


class _SiteReader(FloorPlanReader):
    def __init__(self, whole: TileMap, rulebook: Rulebook, security: int) -> None:
        faults: list[str] = []
        self.whole, self.rulebook, self.security = whole, rulebook, security
        tiles = at_level(whole, security, faults)
        says, pieces = read_pieces(tiles, faults, classes_of(format_of(whole)))
        self.says = _defaults(MAP) | says
        for piece in pieces.values():
            piece.says.update(_defaults(piece.kind) | piece.says)
            for key in ("security", "until"):
                del piece.says[key]
        super().__init__(tiles, pieces, faults)

    def site(self, id: str) -> Site:
        self.unprefix_labels(id)
        # A Room's surface is only for the sound of steps, which the rules do not know of.
        keys = CLASSES["Room"].properties.keys() - {"surface", "security", "until"}
        rooms = (Room(p.id, **p.pick(*keys)) for p in self.all("Room"))
        building = Building(rooms, (self._doorway(*joined) for joined in self.joined_doors()))
        says = {key: value for key, value in self.says.items() if key not in ("format", "kind")}
        says["title"] = says["title"] or packs.unprefixed(id).replace("_", " ").title()
        says["watch_enters"] = self._watch_enters(building)
        facts = {
            p.id: (Fact(id=p.id, **p.pick(*FACT_KEYS)), p.says["indoors"]) for p in self.all("Fact")
        }
        target = Target(
            id=id,
            building=building,
            spots={p.id: HotSpot(**self._thing(p)) for p in self.all("HotSpot")},
            items={p.id: Item(**self._thing(p)) for p in self.all("Item")},
            lamps={p.id: lamp for p in self.all("Lamp") if (lamp := self._lamp(p)).room},
            people={p.id: self._person(p, building) for p in self.all("Person")},
            facts={id: fact for id, (fact, indoors) in facts.items() if not indoors},
            indoor_facts={id: fact for id, (fact, indoors) in facts.items() if indoors},
            escalations={p.id: self._escalation(p, building) for p in self.all("Escalation")},
            walls=self._walls(building) if self.security > 1 else {},
            **says,
        )
        street = next((id for id, room in building.rooms.items() if room.street), "")
        premises = building, self.tiles, self.pieces, self.ends, target.lamps, street
        return Site(*premises, target, security=self.security, source=self.whole)

    def _walls(self, building: Building) -> dict[str, tuple[str, ...]]:
        inside = {id: room.floor for id, room in building.rooms.items() if not room.street}
        across = {id: self.survey.rooms_across_walls(self.pieces[id]) for id in inside}
        return {
            id: tuple(
                r for r in inside if inside[r] == floor and r in across[id] and id in across[r]
            )
            for id, floor in inside.items()
        }

    def _escalation(self, piece: Piece, building: Building) -> Escalation:
        does, route = piece.says["does"], self.pieces.get(piece.says["route"])
        needed = {"rise": ("who",), "reroute": ("who", "route")}.get(does, ())
        for key in (key for key in needed if not piece.says[key]):
            self.fault(piece, f"to {does}, it needs its {key} set.")
        door = building.doorways.get(piece.says["door"])
        if does == "relock" and piece.says["door"] and not (door and door.tier and door.on_foot):
            self.fault(piece, "its door has no lock. Give the Door a tier, and tick ajar.")
        # A link that its kind has no use for is left out, so that it cannot do anything.
        links = (
            piece.pick("who", "route") if needed else piece.pick("door") if does == "relock" else {}
        )
        round = self._round(route, building) if route and needed else ()
        return Escalation(id=piece.id, round=round, **piece.pick("turn", "does", "text"), **links)

    def _watch_enters(self, building: Building) -> str:
        streets = [room.id for room in building.rooms.values() if room.street]
        if len(streets) != 1:
            self.faults.append(f"the map: tick street on exactly one Room, not on {len(streets)}.")
            return ""
        ways_in = building.steps_from(streets[0])
        if not ways_in:
            self.faults.append("the map: there is no way in. Add a Door that touches the street.")
            return ""
        if self.says["watch_enters"] == streets[0]:
            self.faults.append("the map: watch_enters must be a Room other than the street.")
        return str(self.says["watch_enters"] or ways_in[0].end)

    def _doorway(self, door: Piece, rooms: tuple[str, str]) -> Doorway:
        muffling = door.says["muffling"]
        return Doorway(
            id=door.id,
            rooms=rooms,
            muffling=self.rulebook.noise.muffling if muffling < 0 else muffling,
            **door.pick("label", "kind", "text", "tier", "key", "stuck", "fact", "ajar"),
            **door.pick("proof", "combination", "alarm", "switch", "shutter"),
        )

    def _room_of(self, piece: Piece) -> str:
        outermost, passed = piece, {piece.id}
        while container := self.pieces.get(outermost.says.get("inside", "")):
            if container.id in passed:
                self.fault(piece, "it is inside itself. Clear one of the inside links.")
                return ""
            outermost = container
            passed.add(container.id)
        room = self.survey.room_under(outermost.object.centre)
        if not room and outermost is piece:
            self.fault(piece, "it is in no Room. Move it into one.")
        return room

    def _thing(self, piece: Piece) -> dict[str, Any]:
        how = piece.says["revealed_by"]
        if how == "fact" and not piece.says["fact"]:
            self.fault(piece, "it is revealed by a fact. Set its fact property to that Fact.")
        if how in ("examine", "search") and not piece.says["inside"]:
            self.fault(piece, f"nothing can reveal it. Set inside to the HotSpot to {how}.")
        holder = self.pieces.get(piece.says.get("carried_by", ""))
        if holder and (piece.says["inside"] or piece.says["goal"] != "take"):
            self.fault(piece, "it is carried, so clear inside, and leave its goal at take.")
        return {"id": piece.id, "room": self._room_of(holder or piece), **piece.says}

    def _lamp(self, piece: Piece) -> Lamp:
        # Mood lighting may shine anywhere; only a lamp to douse must be within reach.
        fixed = piece.says["fixed"]
        room = self.survey.room_under(piece.object.centre) if fixed else self._room_of(piece)
        return Lamp(id=piece.id, room=room, **piece.pick("label", "lit", "fixed", "switch"))

    def _person(self, piece: Piece, building: Building) -> Person:
        hours = {}
        for key in ("away", "asleep"):
            try:
                hours[key] = read_hours(piece.says[key])
            except ValueError as error:
                self.fault(piece, f"{key}: {error}")
        look = piece.says["look"].lower()
        # A dog that is left with the usual look would be drawn as a footman.
        usual = look == _defaults("Person")["look"]
        look = piece.says["look"] = "dog" if piece.says["role"] == "dog" and usual else look
        if look not in looks():
            self.fault(piece, f"look cannot be {look!r}. {advice(look, looks())}")
        lines: dict[str, tuple[str, ...]] = {}
        try:
            lines = read_lines(piece.says["lines"], dict.fromkeys(OCCASIONS, ()))
        except ValueError as error:
            self.faults += [f"{piece}: lines: {why}" for why in error.args]
        room = self._room_of(piece)
        if room and building.rooms[room].street:
            self.fault(piece, "nobody can be posted in the street. Move them into the grounds.")
        route = self.pieces.get(piece.says["route"])
        return Person(
            id=piece.id,
            room=room,
            round=self._round(route, building) if route else (),
            **piece.pick("label", "text", "role", "look"),
            away=hours.get("away", frozenset()),
            asleep=hours.get("asleep", frozenset()),
            lines=tuple((occasion, line) for occasion in lines for line in lines[occasion]),
        )

    def _round(self, route: Piece, building: Building) -> tuple[Stop, ...]:
        stops = [Stop(self.survey.room_at(at), n) for n, at in enumerate(route.object.points)]
        for stop in stops:
            if not stop.room or building.rooms[stop.room].street:
                self.fault(route, f"point {stop.point + 1} is not in the house. Move it to a Room.")
                return ()
        pause = route.says["pause"]
        walk = stops[:1] * pause + stops
        if route.object.shape == "polyline":
            walk += stops[-1:] * pause + stops[-2:0:-1]
        for here, there in zip(walk, walk[1:] + walk[:1], strict=True):
            steps = building.steps_from(here.room)
            if there.room not in (here.room, *(s.end for s in steps if s.doorway.on_foot)):
                self.fault(route, f"no door leads from {here.room} to {there.room}. Add a point.")
                return ()
        return tuple(walk)
