"""Builds small houses and plays them, for headless tests. docs/testing.md describes it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeVar

from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice, Luck
from game.core.errors import Refused
from game.core.events import Event
from game.core.rules import Rules
from game.play.running import AnyGame, RunningGame
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import Escalation, Fact, Item, Night, Person, Stop, Target, Terms
from game.scene.building import Building, Doorway, Room
from game.scene.things import HotSpot, Lamp, Thing

HousePart = Room | Doorway | HotSpot | Item | Lamp | Person | Fact | Escalation
PartT = TypeVar("PartT", bound=HousePart)
ALWAYS = frozenset(range(7 * 24))
"""Every hour of the week."""


def room(id: str, **fields: Any) -> Room:
    return Room(id, id, **fields)


def door(id: str, one: str, other: str, muffling: int = 30, **fields: Any) -> Doorway:
    return Doorway(id, id, (one, other), muffling, **fields)


def spot(id: str, room: str, **fields: Any) -> HotSpot:
    return HotSpot(id=id, label=id, room=room, **fields)


def item(id: str, room: str, **fields: Any) -> Item:
    return Item(id=id, label=id, room=room, **fields)


def resident(id: str, room: str, **fields: Any) -> Person:
    return Person(id=id, label=f"the {id}", room=room, look="butler", **fields)


def sleeper(room: str, id: str = "sleeper") -> Person:
    return resident(id, room, asleep=ALWAYS)


def guard(*rooms: str, id: str = "guard", role: str = "guard") -> Person:
    """Stands in one room, or walks several, a turn in each."""
    stops = tuple(Stop(room, point) for point, room in enumerate(rooms))
    return resident(id, rooms[0], role=role, round=stops if len(rooms) > 1 else ())


def house(
    *parts: HousePart, cadence: int = 99, tier: int = 1, watch_enters: str = "hall"
) -> Target:
    """street -front- hall -first- study -second- attic -third- loft, with a lamp in each room.

    Parts are added to that, and replace whatever has the same id.
    """
    rooms = ("hall", "study", "attic", "loft")
    shell: list[HousePart] = [
        room("street", street=True),
        *map(room, rooms),
        *map(door, ("front", "first", "second", "third"), ("street", *rooms), rooms),
        *(Lamp(id=f"{id}_lamp", label="lamp", room=id) for id in rooms),
        *(Fact(id=id, label=id, text="", reveals=id) for id in ("layout", "schedule", "cadence")),
    ]

    def every(kind: type[PartT]) -> dict[str, PartT]:
        return {part.id: part for part in (*shell, *parts) if isinstance(part, kind)}

    taught = sorted({part.teaches for part in parts if isinstance(part, Thing)} - {""})
    return Target(
        id="house",
        title="A house",
        address="",
        briefing="",
        tier=tier,
        cadence=cadence,
        watch_enters=watch_enters,
        best_night="thu",
        hour=22,
        facts_required=3,
        building=Building(every(Room).values(), every(Doorway).values()),
        spots=every(HotSpot),
        items=every(Item),
        lamps=every(Lamp),
        people=every(Person),
        facts={id: fact for id, fact in every(Fact).items() if id not in taught},
        indoor_facts={id: Fact(id=id, label=id, text="", reveals="object") for id in taught}
        | {id: fact for id, fact in every(Fact).items() if id in taught},
        escalations=every(Escalation),
    )


def start(
    target: Target,
    thief: str = "rogue",
    *,
    luck: Luck = "best",
    seed: str = "",
    cased: Iterable[str] | None = None,
    night: Night = "thu",
    rank: int | None = None,
    security: int = 1,
    kit: Iterable[str] = (),
) -> Burglary:
    """A job with the best dice, fully cased, unless told otherwise."""
    rules, facts = catalogue.rulebook(), tuple(target.facts if cased is None else cased)
    sheet, dice = rules.recruit(thief, rank, security), Dice(seed, luck)
    return Burglary(
        target, Terms(sheet, night, facts, dice, security=security, kit=tuple(kit)), rules
    )


def play(game: Rules[Any, Any] | AnyGame, *lines: str) -> list[Event]:
    """Plays commands as options spell them, and returns all their events. Raises `Refused`."""
    apply = game.play if isinstance(game, RunningGame) else game.apply
    return [event for line in lines for event in apply(Command.parse(line))]


def forecast(game: Burglary, line: str) -> Forecast:
    """Raises `Refused` if the move is blocked."""
    option = game.option(Command.parse(line))
    if option.forecast is None:
        raise Refused(option.blocked)
    return option.forecast()
