"""A target as the campaign has left it. The map itself is edited, so a save holds the result."""

from __future__ import annotations

from msgspec.structs import replace

from game.content import catalogue
from game.content.site import Site, read_site
from game.rules.burglary.target import Target
from game.rules.campaign.burglaries import Commission, Edits
from game.tiled.model import MapObject, Point, Properties


def refitted(site: Site, commission: Commission) -> Site:
    """The result has only the level that `site` is at."""
    pieces, target = site.pieces, site.target
    asked = {id: edit for id, edit in commission.piece_edits.items() if id in pieces}
    gone = {id for id, edit in asked.items() if edit is None} - _fixtures(target)
    edits = {id: asked.get(id) or {} for id in pieces}
    for piece in pieces.values():
        if piece.says.get("key") in gone:
            edits[piece.id] = edits[piece.id] | {"key": 0}
    # Whoever is bribed, jailed or dead leaves their keys at their post.
    left_at: dict[str, Point] = {}
    for item in target.items.values():
        if item.carried_by and "away" in edits[item.carried_by]:
            edits[item.id] = edits[item.id] | {"carried_by": 0}
            left_at[item.id] = pieces[item.carried_by].object.centre
    ids = {piece.object.id: id for id, piece in pieces.items()}

    def refit(item: MapObject) -> MapObject | None:
        if (id := ids.get(item.id)) is None:
            return item
        moved = _centred(item, left_at[id]) if id in left_at else item
        return None if id in gone else _edit(moved, edits[id])

    tiles = site.tiles.with_objects(refit)
    tiles = replace(tiles, properties=_merged(tiles.properties, commission.map_edits))
    return read_site(target.id, tiles, catalogue.rulebook(), target.id, site.security)


def _fixtures(target: Target) -> set[str]:
    """Switches, telephones and what teaches, which stay when a hiding place has been emptied."""
    things = [spot for spot in target.spots.values() if spot.works != "nothing" or spot.teaches]
    return {part.id for thing in things for part in (thing, *target.containers(thing))}


def _centred(item: MapObject, on: Point) -> MapObject:
    across, down = on[0] - item.centre[0], on[1] - item.centre[1]
    return replace(item, points=tuple((x + across, y + down) for x, y in item.points))


def _edit(item: MapObject, edits: Edits) -> MapObject:
    properties = _merged(item.properties, {k: v for k, v in edits.items() if k != "name"})
    return replace(item, name=edits.get("name", item.name), properties=properties)


def _merged(properties: Properties, edits: Edits) -> Properties:
    return {key: value for key, value in properties.items() if key.lower() not in edits} | edits
