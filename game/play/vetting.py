"""A sound checksum says only that a save is as it was written. These check that it can be played.

Each raises ValueError.
"""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence

import msgspec

from game.core.world import Component
from game.rules.bank import components as bank
from game.rules.bank.box import GameBox, Setup
from game.rules.bank.full import components as full
from game.rules.bank.game import Bank
from game.rules.bank.levers import FEWEST_SEATS, MOST_SEATS
from game.rules.burglary import components as house
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import WATCH
from game.rules.campaign import components as story
from game.rules.campaign.game import Campaign
from game.rules.city import components as city
from game.rules.outfit import components as outfit

LARGEST = 10**9
Parts = Mapping[str, Sequence[Component] | None]
Names = Mapping[type[Component], Mapping[str, Container[object]]]
"""By kind of component and field: all that the field may name."""


def _values(value: object) -> Iterator[object]:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | tuple | list):
        for one in value.values() if isinstance(value, dict) else value:
            yield from _values(one)
    else:
        yield value


def check_number_bounds(*stored: object) -> None:
    for value in _values(stored):
        if isinstance(value, int | float) and not abs(value) <= LARGEST:
            raise ValueError(f"it holds a number over the limit of {LARGEST:,}")


def _require(world: Parts, fresh: Parts, lasting: tuple[type, ...], names: Names) -> None:
    """An entity keeps each `lasting` kind of component that it begins with, and gains none."""
    for id, parts in world.items():
        if id in fresh:
            had, has = ({type(p) for p in some or ()} for some in (fresh[id], parts))
            if (had ^ has) & set(lasting):
                raise ValueError(f"{id} is not what it was")
        for part in parts or ():
            for field, known in names.get(type(part), {}).items():
                held = getattr(part, field)
                for name in held if isinstance(held, tuple | dict) else (held,):
                    if name not in known:
                        raise ValueError(f"the {field} of {id} cannot be {name!r:.40}")


def vet_burglary(game: Burglary, *worlds: Parts) -> None:
    """`game` is new. The worlds are the save's own, and what each rewind would put back."""
    target, fresh = game.target, game.snapshot()
    rooms = {id for id, parts in fresh.items() if house.Noise in map(type, parts)}
    people, things = {"", WATCH, *target.people}, {"", *fresh}
    names: Names = {
        house.Place: {"room": rooms},
        house.LastSeen: {"room": rooms},
        house.Round: {"heading": {"", *rooms}, "step": range(LARGEST)},
        house.Burglar: {"held_by": people, "cover": things, "way_in": things, "peeking": things},
        house.Ended: {"seized": target.items},
    }
    lasting = (house.Clock, house.Tries, house.Burglar, house.Noise, house.Looked)
    person = (house.Body, house.Round, house.Suspicion)
    check_number_bounds(worlds)
    for world in worlds:
        _require(world, fresh, lasting + person, names)
        for id, parts in world.items():
            kinds = set(map(type, parts or ()))
            if id not in fresh and parts is not None and not (id in people and kinds >= {*person}):
                raise ValueError(f"{id!r:.40} is not in this house")
            if kinds & {house.Body, house.Burglar} and house.Place not in kinds:
                raise ValueError(f"{id} is nowhere")
            if kinds & {house.Carried, house.Stowed} and id not in target.items:
                raise ValueError(f"{id} cannot be carried")
            stops = target.people[id].round if id in target.people else ()
            for seen in (part for part in parts or () if isinstance(part, house.LastSeen)):
                if id != WATCH and seen.point not in (None, *(stop.point for stop in stops)):
                    raise ValueError(f"{id} was seen off their round")


def vet_box(box: GameBox, setup: Setup) -> None:
    check_number_bounds(box, setup)
    if not FEWEST_SEATS <= len(setup.seats) <= MOST_SEATS:
        raise ValueError(f"it has {len(setup.seats)} seats")
    if any(seat.character not in box.characters for seat in setup.seats):
        raise ValueError("a seat's character is not in the box")
    if not all(0 <= part <= 255 for one in box.characters.values() for part in one.colour):
        raise ValueError("a character's colour is no colour")


def vet_bank(game: Bank, world: Parts) -> None:
    """`game` is new."""
    check_number_bounds(world)
    box, fresh, cards = game.box, game.snapshot(), game.box.evening
    rooms, seats = game.layout.laid, range(len(game.setup.seats))
    guards = {id for id, parts in world.items() if bank.Guard in map(type, parts or ())}
    names: Names = {
        bank.Turn: {"seat": seats},
        bank.Facing: {"seat": seats, "guard": guards, "card": box.guard_cards},
        bank.Meetings: {"waiting": {(seat, guard) for seat in seats for guard in guards}},
        bank.Robber: {"room": rooms},
        bank.Guard: {"room": rooms},
        bank.Revealed: {"tile": box.tiles},
        bank.Looting: {"dice": range(1, 7)},
        full.Act: {"waiting": seats},
        full.BoughtPlans: {"plans": cards.plans},
        full.Doubts: {"cleared": seats, "turned": {None, *seats}},
        full.Chase: {"card": {"", *cards.chase}},
        full.SecretCards: {"agenda": {"", *cards.agendas}},
    }
    lasting = (bank.Turn, bank.Track, bank.Decks, bank.Robber, full.Form, full.SecretCards)
    _require(dict.fromkeys(fresh, ()) | dict(world), fresh, lasting, names)
    parts = [part for some in world.values() for part in some or ()]
    stood_in = {part.room for part in parts if isinstance(part, bank.Robber)}
    if any(bank.Revealed not in map(type, world.get(room) or ()) for room in stood_in):
        raise ValueError("someone is in a room that is face down")
    for act in (part for part in parts if isinstance(part, full.Act)):
        if act.name == "heist" or bool(act.waiting) == (act.name == "over"):
            raise ValueError(f"the wrong seats are waiting for the act {act.name}")


def vet_campaign(game: Campaign, world: Parts) -> None:
    """`game` is new."""
    book, ledger = game.scenario.book, game.scenario.ledger
    people = {"", *ledger.people, *book.people}
    towns, outfits = ledger.county.towns, {"", *ledger.county.outfits}
    names: Names = {
        story.Record: {"towns_taken": towns},
        story.BankPlan: {"crew": people},
        city.Clock: {"hours": range(LARGEST)},
        city.Visit: {"person": book.people},
        outfit.Chair: {"boss": people, "perks": ledger.rules.perks},
        outfit.Job: {"target": {*people, *towns}, "crew": people},
        outfit.Scheme: {"target": people},
        outfit.Member: {"outfit": outfits, "town": {"", *towns}},
        outfit.Turf: {"owner": outfits},
    }
    lasting = (
        *(story.Lesson, story.Grip, story.Record, city.Clock, city.Standing, city.Craft),
        *(city.Memory, city.Regard, city.Dossier, outfit.Calendar, outfit.Health, outfit.Turf),
    )
    _require(world, game.snapshot(), lasting, names)
    ways = game.scenario.rules.tutorial.ways
    for part in (part for some in world.values() for part in some or ()):
        if isinstance(part, story.Lesson) and part.stage == "job" and part.way not in ways:
            raise ValueError(f"the tutorial has no way {part.way!r:.40}")
