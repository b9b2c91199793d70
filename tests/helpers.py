"""Small houses, the villa, and a short way to play them."""

from pathlib import Path

import pytest

from game.content import catalogue
from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import Refused
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary.game import Burglary
from game.rules.burglary.target import Fact, Item, Person, Stop, Target, Terms
from game.scene.building import Building, Doorway, Room
from game.scene.things import HotSpot, Lamp

SAFE_RUN_FILE = Path(__file__).with_name("safe_run.txt")
SAFE_RUN = SAFE_RUN_FILE.read_text().splitlines()[1:]
"""Without its `/heist start`."""
EVIDENCE = {"correspondence", "warren_ledger", "officer_pin"}
ALWAYS = frozenset(range(7 * 24))


def room(id, **fields):
    return Room(id, id, **fields)


def door(id, one, other, muffling=30, **fields):
    return Doorway(id, id, (one, other), muffling, **fields)


def spot(id, room, **fields):
    return HotSpot(id=id, label=id, room=room, **fields)


def item(id, room, **fields):
    return Item(id=id, label=id, room=room, **fields)


def resident(id, room, **fields):
    return Person(id=id, label=f"the {id}", room=room, look="butler", **fields)


def sleeper(room, id="sleeper"):
    return resident(id, room, asleep=ALWAYS)


def guard(*rooms, id="guard"):
    """Stands in one room, or walks several, a turn in each."""
    stops = tuple(Stop(room, point) for point, room in enumerate(rooms))
    return resident(id, rooms[0], role="guard", round=stops if len(rooms) > 1 else ())


def house(*pieces, cadence=99, tier=1, watch_enters="hall"):
    """street -front- hall -first- study -second- attic -third- loft, with a lamp in each room.

    Pieces are added to that, and replace whatever has the same id.
    """
    rooms = ("hall", "study", "attic", "loft")
    shell = [
        room("street", street=True),
        *map(room, rooms),
        *map(door, ("front", "first", "second", "third"), ("street", *rooms), rooms),
        *(Lamp(id=f"{id}_lamp", label="lamp", room=id) for id in rooms),
        *(Fact(id=id, label=id, text="", reveals=id) for id in ("layout", "schedule", "cadence")),
    ]

    def every(kind):
        return {piece.id: piece for piece in (*shell, *pieces) if isinstance(piece, kind)}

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
        facts=every(Fact),
    )


def villa():
    return catalogue.site("ashworth_villa").target


def start(target, thief="rogue", *, luck="best", seed="", cased=None, night="thu", rank=None):
    """A job with the best dice, fully cased, unless told otherwise."""
    rules = catalogue.rulebook()
    facts = tuple(target.facts if cased is None else cased)
    return Burglary(
        target, Terms(rules.recruit(thief, rank), night, facts, Dice(seed, luck)), rules
    )


def villa_session(**orders):
    return Session.start(catalogue.site("ashworth_villa"), Orders(**{"seed": "test", **orders}))


def play(game, *lines):
    """Play canonical lines on a `Burglary` or a `Session`, and return all their events."""
    apply = game.play if isinstance(game, Session) else game.apply
    return [event for line in lines for event in apply(Command.parse(line))]


def kinds(events):
    return [event.kind for event in events]


def forecast(game, line):
    option = game.option(Command.parse(line))
    assert option.forecast, option.blocked
    return option.forecast()


def refusal(game, line):
    """Why a line is refused, having checked that it is and that it changes nothing."""
    before = game.snapshot()
    with pytest.raises(Refused) as refused:
        play(game, line)
    assert game.snapshot() == before
    return str(refused.value)
