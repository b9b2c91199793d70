"""What a designer may not have meant. None of it stops a map from being played."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from game.content.campaign.scenario import called, citizens
from game.content.levels import AT_LEVEL, SPAN, format_of, kind_of, said, span_of
from game.content.pieces import as_id
from game.content.site import Site
from game.content.vocabulary import CLASSES, MAP, is_later
from game.core.spelling import nearest
from game.rules.city.book import Citizen
from game.tiled.model import MapObject, ObjectLayer, Properties

KINDS = [kind for kind in CLASSES if kind != MAP]


def notes(site: Site) -> list[str]:
    found: tuple[Iterator[str], ...] = (
        _own_classes(site),
        _unused_properties(site),
        _hidden(site),
        _unknown_people(site),
        _drawn_elsewhere(site),
        _too_early(site) if format_of(site.whole) < 2 else _idle(site),
    )
    found += (_unspoken(site),) if format_of(site.whole) < 3 else ()
    return [*site.notes, *(note for some in found for note in some)]


def _first_of(items: list[MapObject]) -> str:
    return str(items[0]) + f" and {len(items) - 1} more" * (len(items) > 1)


def _guess(name: str | None) -> str:
    return f" Did you mean {name}?" if name else ""


def _own_classes(site: Site) -> Iterator[str]:
    ours, own = {kind.lower() for kind in KINDS}, defaultdict(list)
    for item in site.tiles.objects():
        if item.kind and item.kind.lower() not in ours:
            own[item.kind].append(item)
    for kind, items in own.items():
        why = f"the game has no class {kind}, so it is scenery."
        yield f"{_first_of(items)}: {why}{_guess(nearest(kind, KINDS))}"


def _unused_properties(site: Site) -> Iterator[str]:
    def unused(who: object, kind: str, given: Properties, from_tile: Properties) -> Iterator[str]:
        known = CLASSES[kind].properties
        # Unticked, it may be only a default that the project gives the whole class.
        said = (name for name, value in given.items() if value is not False)
        if names := [name for name in said if as_id(name) not in known and name not in from_tile]:
            yield f"{who}: these properties do nothing: {', '.join(names)}."

    yield from unused("the map", MAP, site.tiles.properties, {})
    for piece in site.pieces.values():
        tile = site.tiles.tile(piece.object.gid)
        yield from unused(
            piece, piece.kind, piece.object.properties, tile.properties if tile else {}
        )


def _too_early(site: Site) -> Iterator[str]:
    owners = [("the map", MAP, site.tiles.properties)]
    owners += [(str(p), p.kind, p.object.properties) for p in site.pieces.values()]
    for who, kind, given in owners:
        rules = {key: p for key, p in CLASSES[kind].properties.items() if p.since == 2}
        said = [n for n, x in given.items() if as_id(n) in rules and x != rules[as_id(n)].default]
        if names := said + [name for name in given if AT_LEVEL.fullmatch(name)]:
            yield f"{who}: {', '.join(names)} will do nothing until the map's format is set to 2."
    for item in site.tiles.objects():
        if item.kind.lower() == "escalation":
            yield f"{item}: it is scenery until the map's format is set to 2."
        elif not kind_of(item) and (names := [n for n in item.properties if as_id(n) in SPAN]):
            yield f"{item}: {', '.join(names)} will do nothing until the map's format is set to 2."


def _unspoken(site: Site) -> Iterator[str]:
    for id in site.target.people:
        if said((piece := site.pieces[id]).object.properties, "lines"):
            yield f"{piece}: lines will do nothing until the map's format is set to 3."


def _idle(site: Site) -> Iterator[str]:
    """What a map says about levels and workings to no effect."""
    for item in site.whole.objects():
        if not (kind := kind_of(item)):
            yield from _idle_scenery(item)
            continue
        span = span_of(item, [])
        for found in filter(None, map(AT_LEVEL.fullmatch, item.properties)):
            ours = as_id(found[1]) in CLASSES[kind].properties
            if ours and span and found[2] in ("2", "3") and int(found[2]) > span[-1]:
                yield f"{item}: {found[0]} does nothing, as until is {span[-1]}. Raise until."
    for id, step in site.target.escalations.items():
        says = site.pieces[id].says
        if keys := [key for key in ("who", "route", "door") if says[key] != getattr(step, key)]:
            why = f"a {step.does} has no use for {' or '.join(keys)}."
            yield f"{site.pieces[id]}: {why} Check what it does."


def _idle_scenery(item: MapObject) -> Iterator[str]:
    keys = {name: as_id(name.partition("@")[0]) for name in item.properties}
    for name, key in keys.items():
        if key not in SPAN and (guess := nearest(key, SPAN, 0.8)):
            yield f"{item}: {name} does nothing.{_guess(guess)}"
    # A picture may come and go with the level. Anything more needs a class.
    idle = [name for name, key in keys.items() if is_later(key) and not (item.gid and key in SPAN)]
    if idle and not item.kind:
        why = f"it is scenery, so these do nothing: {', '.join(idle)}."
        yield f"{item}: {why} Give it a class."


def _hidden(site: Site) -> Iterator[str]:
    in_play = site.in_play
    for layer in site.tiles.layers:
        pieces = (
            [o for o in layer.objects if o.id in in_play] if isinstance(layer, ObjectLayer) else []
        )
        if pieces and not layer.visible:
            yield f"layer {layer.name}: it is hidden, but still in play, with {_first_of(pieces)}."
        elif unseen := [item for item in pieces if not item.visible]:
            yield f"{_first_of(unseen)}: hidden, but still in play."


def _drawn_elsewhere(site: Site) -> Iterator[str]:
    for id, thing in (site.target.spots | site.target.items).items():
        piece = site.pieces[id]
        drawn = site.survey.room_under(piece.object.centre) if thing.inside else ""
        if drawn and thing.room and drawn != thing.room:
            why = f"it is drawn in {drawn}, but is inside {thing.inside}, so it is in {thing.room}."
            yield f"{piece}: {why} Move it there, or change its inside."


def _unknown_people(site: Site) -> Iterator[str]:
    def unknown(name: str, people: dict[str, Citizen]) -> str | None:
        if not name or called(name, people):
            return None
        names = {a: who.name for id, who in people.items() for a in (who.name, id, *who.aliases)}
        return _guess(names.get(nearest(name, names) or ""))

    in_the_city, everyone = citizens()
    for id, item in site.target.items.items():
        if (guess := unknown(item.secret_of, everyone)) is not None:
            why = f"secret_of names {item.secret_of}, who is not in the campaign, so it is no hold."
            yield f"{site.pieces[id]}: {why}{guess}"
    for id, fact in site.target.facts.items():
        if (guess := unknown(fact.source, in_the_city)) is not None:
            why = f"source names {fact.source}, who is not in the city, so its gossip has the fact."
            yield f"{site.pieces[id]}: {why}{guess}"
