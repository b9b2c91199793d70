"""Turns a map into a target for the rules, and keeps its positions for drawing."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

from game.content.data import looks
from game.content.hours import read_hours
from game.content.levels import at_level, format_of, kind_of
from game.content.pieces import Piece, read_pieces
from game.content.premises import Premises
from game.content.survey import Survey
from game.content.vocabulary import CLASSES, FORMAT, MAP, classes_of
from game.core.errors import FileFault
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.target import Escalation, Fact, Item, Person, Stop, Target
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


def read_site(id: str, tiles: TileMap, rulebook: Rulebook, file: object, security: int = 1) -> Site:
    """Raises `FileFault` with every fault at once, each naming `file` and the object."""
    if (version := format_of(tiles)) > FORMAT:
        raise FileFault(file, f"map format {version} is from a newer release. Upgrade to play it.")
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


class _SiteReader:
    def __init__(self, whole: TileMap, rulebook: Rulebook, security: int) -> None:
        self.faults: list[str] = []
        self.whole, self.rulebook, self.security = whole, rulebook, security
        self.tiles = tiles = at_level(whole, security, self.faults)
        self.says, self.pieces = read_pieces(tiles, self.faults, classes_of(format_of(whole)))
        self.says = _defaults(MAP) | self.says
        for piece in self.pieces.values():
            piece.says.update(_defaults(piece.kind) | piece.says)
            for key in ("security", "until"):
                del piece.says[key]
        self.survey = Survey(tiles, self._all("Room"))
        self.ends: dict[tuple[str, str], Piece] = {}

    def _all(self, kind: str) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.kind == kind]

    def _fault(self, piece: Piece, why: str) -> None:
        self.faults.append(f"{piece}: {why}")

    def site(self, id: str) -> Site:
        # A Room's surface is only for the sound of steps, which the rules do not know of.
        keys = CLASSES["Room"].properties.keys() - {"surface", "security", "until"}
        building = Building((Room(p.id, **p.pick(*keys)) for p in self._all("Room")), self._doors())
        says = {key: value for key, value in self.says.items() if key != "format"}
        says["title"] = says["title"] or id.replace("_", " ").title()
        says["watch_enters"] = self._watch_enters(building)
        facts = {
            p.id: (Fact(id=p.id, **p.pick(*FACT_KEYS)), p.says["indoors"])
            for p in self._all("Fact")
        }
        target = Target(
            id=id,
            building=building,
            spots={p.id: HotSpot(**self._thing(p)) for p in self._all("HotSpot")},
            items={p.id: Item(**self._thing(p)) for p in self._all("Item")},
            lamps={p.id: lamp for p in self._all("Lamp") if (lamp := self._lamp(p)).room},
            people={p.id: self._person(p, building) for p in self._all("Person")},
            facts={id: fact for id, (fact, indoors) in facts.items() if not indoors},
            indoor_facts={id: fact for id, (fact, indoors) in facts.items() if indoors},
            escalations={p.id: self._escalation(p, building) for p in self._all("Escalation")},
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
            self._fault(piece, f"to {does}, it needs its {key} set.")
        door = building.doorways.get(piece.says["door"])
        if does == "relock" and piece.says["door"] and not (door and door.tier and door.on_foot):
            self._fault(piece, "its door has no lock. Give the Door a tier, and tick ajar.")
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

    def _doors(self) -> list[Doorway]:
        doorways: list[Doorway] = []
        linked = {door.says["to"] for door in self._all("Door")}
        joined: set[str] = set()
        for door in self._all("Door"):
            other = self.pieces.get(door.says["to"])
            if door.id in joined or (door.id in linked and not other):
                continue
            if other:
                joined.add(other.id)
                sides = [(self._room_of_end(end), end) for end in (door, other)]
            else:
                sides = [(room, door) for room in self.survey.rooms_touching(door.object)]
            rooms = [room for room in dict(sides) if room]
            if len(rooms) != 2:
                self._fault(door, self._why_unjoined(door, rooms, linked=bool(other)))
                continue
            self.ends |= {(door.id, room): end for room, end in sides}
            muffling = door.says["muffling"]
            doorways.append(
                Doorway(
                    id=door.id,
                    rooms=(rooms[0], rooms[1]),
                    muffling=self.rulebook.noise.muffling if muffling < 0 else muffling,
                    **door.pick("label", "kind", "text", "tier", "key", "stuck", "fact", "ajar"),
                    **door.pick("proof", "combination", "alarm", "switch", "shutter"),
                )
            )
        return doorways

    def _why_unjoined(self, door: Piece, rooms: list[str], *, linked: bool) -> str:
        touches = f"only {rooms[0]}" if len(rooms) == 1 else ", ".join(rooms) or "no room"
        why = f"a Door joins two rooms, but this touches {touches}."
        near = [] if linked else self.survey.off_grid_near(door.object)
        # A room that it does reach is not why it falls short of another.
        askew = [id for id in near if (id in rooms) == (len(rooms) > 2)]
        if not askew:
            return f"{why} Move it."
        return f"{why} The Room {askew[0]} is off the tile grid: snap it to the grid."

    def _room_of_end(self, end: Piece) -> str:
        touching = self.survey.rooms_touching(end.object)
        return self.survey.room_under(end.object.centre) or next(iter(touching), "")

    def _room_of(self, piece: Piece) -> str:
        outermost, passed = piece, {piece.id}
        while container := self.pieces.get(outermost.says.get("inside", "")):
            if container.id in passed:
                self._fault(piece, "it is inside itself. Clear one of the inside links.")
                return ""
            outermost = container
            passed.add(container.id)
        room = self.survey.room_under(outermost.object.centre)
        if not room and outermost is piece:
            self._fault(piece, "it is in no Room. Move it into one.")
        return room

    def _thing(self, piece: Piece) -> dict[str, Any]:
        how = piece.says["revealed_by"]
        if how == "fact" and not piece.says["fact"]:
            self._fault(piece, "it is revealed by a fact. Set its fact property to that Fact.")
        if how in ("examine", "search") and not piece.says["inside"]:
            self._fault(piece, f"nothing can reveal it. Set inside to the HotSpot to {how}.")
        holder = self.pieces.get(piece.says.get("carried_by", ""))
        if holder and (piece.says["inside"] or piece.says["goal"] != "take"):
            self._fault(piece, "it is carried, so clear inside, and leave its goal at take.")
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
                self._fault(piece, f"{key}: {error}")
        look = piece.says["look"].lower()
        # A dog that is left with the usual look would be drawn as a footman.
        usual = look == _defaults("Person")["look"]
        look = piece.says["look"] = "dog" if piece.says["role"] == "dog" and usual else look
        if look not in looks():
            self._fault(piece, f"look cannot be {look!r}. {advice(look, looks())}")
        room = self._room_of(piece)
        if room and building.rooms[room].street:
            self._fault(piece, "nobody can be posted in the street. Move them into the grounds.")
        route = self.pieces.get(piece.says["route"])
        return Person(
            id=piece.id,
            room=room,
            round=self._round(route, building) if route else (),
            **piece.pick("label", "text", "role", "look"),
            away=hours.get("away", frozenset()),
            asleep=hours.get("asleep", frozenset()),
        )

    def _round(self, route: Piece, building: Building) -> tuple[Stop, ...]:
        stops = [Stop(self.survey.room_at(at), n) for n, at in enumerate(route.object.points)]
        for stop in stops:
            if not stop.room or building.rooms[stop.room].street:
                self._fault(
                    route, f"point {stop.point + 1} is not in the house. Move it to a Room."
                )
                return ()
        pause = route.says["pause"]
        walk = stops[:1] * pause + stops
        if route.object.shape == "polyline":
            walk += stops[-1:] * pause + stops[-2:0:-1]
        for here, there in zip(walk, walk[1:] + walk[:1], strict=True):
            steps = building.steps_from(here.room)
            if there.room not in (here.room, *(s.end for s in steps if s.doorway.on_foot)):
                self._fault(route, f"no door leads from {here.room} to {there.room}. Add a point.")
                return ()
        return tuple(walk)
