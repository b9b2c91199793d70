"""A target as the campaign has left it. The map itself is edited, so a save holds the result."""

from __future__ import annotations

from msgspec.structs import replace

from game.content import catalogue
from game.content.site import Site, read_site
from game.rules.campaign.burglaries import Commission, Edits
from game.tiled.model import MapObject, Properties


def refitted(site: Site, commission: Commission) -> Site:
    pieces = site.pieces
    edits = {pieces[id].object.id: e for id, e in commission.piece_edits.items() if id in pieces}
    gone = {id for id, edit in commission.piece_edits.items() if edit is None}
    for piece in pieces.values():
        if piece.says.get("key") in gone:
            edits[piece.object.id] = (edits.get(piece.object.id) or {}) | {"key": 0}

    tiles = site.tiles.with_objects(lambda item: _edit(item, edits.get(item.id, {})))
    tiles = replace(tiles, properties=_merged(tiles.properties, commission.map_edits))
    return read_site(site.target.id, tiles, catalogue.rulebook(), site.target.id)


def _edit(item: MapObject, edits: Edits | None) -> MapObject | None:
    if edits is None:
        return None
    properties = _merged(item.properties, {k: v for k, v in edits.items() if k != "name"})
    return replace(item, name=edits.get("name", item.name), properties=properties)


def _merged(properties: Properties, edits: Edits) -> Properties:
    return {key: value for key, value in properties.items() if key.lower() not in edits} | edits
