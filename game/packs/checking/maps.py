"""Reads each of a pack's maps as whatever its folder makes it."""

from __future__ import annotations

from pathlib import Path

from game.content import catalogue
from game.content.bank.tiles import read_tile, shipped_tiles
from game.content.flaws import Spot
from game.content.site import NotABurglary, Site, Unsound
from game.contracts import rooms
from game.contracts.book import book
from game.contracts.delve import pieces as delve
from game.core.errors import FileFault
from game.core.spelling import advice
from game.packs.checking.documents import Documents
from game.packs.checking.evidence import note_loose_evidence
from game.packs.checking.findings import Findings
from game.packs.checking.layout import HOUSE, MapFile
from game.play import scene_maps
from game.solver.floors import unpainted
from game.solver.review import review_levels

SCENE = "scene"
CITY = "city/city.toml"


def check_maps(maps: list[MapFile], data: Documents, found: Findings) -> dict[MapFile, str]:
    """Returns what each has proved to be."""
    sorts, houses = {}, dict[Path, Site]()
    for map in maps:
        sorts[map] = map.sort
        try:
            if not found.at_fault(map.path):
                try:
                    _read(map, data, found, houses)
                except NotABurglary:
                    sorts[map] = SCENE
                    _scene(map, data, found)
        except FileFault as fault:
            found.fault(map.path, *(why for why in fault.faults if not _echo(why, found)))
        if map.sort == HOUSE and not found.at_fault(map.path):
            found.maps[map.id] = found.within(map.path)
    if _data_is_sound(found):
        with found.catching():
            note_loose_evidence(houses, data, found)
    for sort, read_all in (("room tile", shipped_tiles), ("undercroft room", delve.chambers)):
        own = [map.path for map in maps if map.sort == sort]
        if own and not any(found.at_fault(path) for path in own):
            with found.catching(own[0].parent):
                read_all()
    return sorts


def _echo(why: str, found: Findings) -> bool:
    return any(f"look cannot be {look!r}" in why for look in found.lost_pictures)


def _data_is_sound(found: Findings) -> bool:
    """If it is not, a note may be of somebody whom a faulty file leaves out."""
    return not any(file.lower().endswith(".toml") for file in found.faults)


def _read(map: MapFile, data: Documents, found: Findings, houses: dict[Path, Site]) -> None:
    if map.sort == HOUSE:
        houses[map.path] = _house(map, data, found)
    elif map.sort == "room tile":
        read_tile(map.path, id=map.id)
    elif map.sort == "undercroft room":
        delve.read_chamber(map.path, delve.vocabulary())
    else:
        if (kind := rooms.kind_of(map.path)) not in book().kinds:
            tip = advice(kind, book().kinds)
            found.fault(map.path, f"its name must start with a kind of room. {tip}")
        rooms.read_piece(map.path)


def _house(map: MapFile, data: Documents, found: Findings) -> Site:
    try:
        site, unread = catalogue.read(map.path, map.id), list[str]()
    except Unsound as unsound:
        site, unread = unsound.rest, list(unsound.faults)
    review = review_levels(site, unread)
    if _data_is_sound(found):
        found.note(map.path, *review.notes)
    faults = [*review.faults, *review.unpainted]
    if map.replaces and map.id not in catalogue.shipped_files():
        faults.append("it replaces one of the game's scenes, so it must be a scene too.")
    if city := data.touched.get(CITY):
        dealt = city.table["targets"].get(map.id, {}).get("dealt", ()) if not unread else ()
        items = site.target.items
        spot = Spot(CITY, ("targets", map.id, "dealt"))
        data.report(spot.unknown_keys("item", items, dealt))
    if faults:
        raise FileFault(map.path, *faults)
    return site


def _scene(map: MapFile, data: Documents, found: Findings) -> None:
    if map.id in catalogue.shipped_files():
        found.fault(map.path, "it replaces one of the game's houses, so it must be a house too.")
    elif map.id in data.added(CITY, "targets"):
        why = "that map is a scene, and only a house can be a target. Delete this table."
        data.report([Spot(CITY, ("targets", map.id)).flaw(why)])
    found.fault(map.path, *unpainted(scene_maps.read(map.path, map.id)))
