"""The cost of a command sent from a seat, with the view and every forecast that come back."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from itertools import pairwise
from statistics import mean
from typing import Any

from game.content import catalogue
from game.content.site import Site
from game.core.command import Command
from game.gui.screens.title import billing
from game.hosts.burglary import BurglaryHost
from game.play.orders import Orders
from game.rules.burglary.target import Stop, Target
from game.scene.building import Building, Doorway
from game.seats.burglary import BurglarySeat
from tools.benchmark.measure import Row, interleaved, percentile, ratio
from tools.rigging import live

ROUNDS, HOUSES, FRAME = 400, 10, 1 / 60
LARGEST = "strake_hall"
LINKS = ("id", "room", "inside", "key", "fact", "owner")
QUIET_VERBS = ("sneak", "take", "lockpick", "examine", "search", "peek", "pry", "climb")


def _renamed(definition: Any, suffix: str) -> Any:
    names = {field.name for field in fields(definition)}
    changes: dict[str, Any] = {
        link: getattr(definition, link) + suffix
        for link in LINKS
        if link in names and getattr(definition, link)
    }
    if "rooms" in names:
        changes["rooms"] = tuple(room + suffix for room in definition.rooms)
    if "round" in names:
        changes["round"] = tuple(Stop(stop.room + suffix, stop.point) for stop in definition.round)
    if "street" in names:
        changes["street"] = definition.street and not suffix
    return replace(definition, **changes)


def joined(target: Target, count: int) -> Target:
    """A terrace of copies, each with a door from its hall to the next one's."""
    suffixes = ["", *(f"_{number}" for number in range(1, count))]

    def copies(definitions: dict[str, Any]) -> Any:
        return {id + s: _renamed(one, s) for s in suffixes for id, one in definitions.items()}

    hall, muffling = target.watch_enters, catalogue.rulebook().noise.muffling
    links = [
        Doorway(f"link{after}", "link", (hall + before, hall + after), muffling)
        for before, after in pairwise(suffixes)
    ]
    building = target.building
    return replace(
        target,
        building=Building(
            copies(building.rooms).values(), [*copies(building.doorways).values(), *links]
        ),
        **{
            part: copies(getattr(target, part))
            for part in ("spots", "items", "lamps", "people", "facts")
        },
    )


def _playing(site: Site, orders: Orders) -> Callable[[int], None]:
    """Random quiet moves of a few turns each, starting over whenever the job ends."""
    seat = BurglarySeat(BurglaryHost.start(site, orders))
    game, chance = live(seat).game, random.Random(0)
    start = game.snapshot()
    moves = first = [Command("wait")]

    def command(_: int) -> None:
        nonlocal moves
        seat.send(chance.choice(moves))
        quick = [m.command for m in seat.options if m.forecast and m.forecast.best.turns <= 4]
        moves = [command for command in quick if command.verb in QUIET_VERBS]
        if not moves:
            game.restore(start)
            moves = first

    return command


def _terrace(site: Site) -> Site:
    """Nothing is drawn, so every copy's doors may stand where the first one's do."""
    suffixes = [f"_{number}" for number in range(1, HOUSES)]
    ends = {(d + s, room + s): end for s in suffixes for (d, room), end in site.ends.items()}
    return replace(site, target=joined(site.target, HOUSES), ends=site.ends | ends)


def rows() -> Iterator[Row]:
    villa = catalogue.site(billing().first_target)
    # By itself, or it would be billed for collecting the garbage of the ten villas.
    plain = Orders(seed="benchmark")
    (alone,) = interleaved(ROUNDS, _playing(villa, plain))
    yield ratio(
        "A command and every forecast, 99th percentile / a 60 Hz frame",
        percentile(alone, 0.99),
        FRAME,
        1,
    )
    guarded = replace(plain, security=3, kit=("wedge", "acid", "airgun"))
    for name in (villa.target.id, LARGEST):
        site = catalogue.site(name)
        (times,) = interleaved(ROUNDS, _playing(site, guarded.fit_for(site.target)))
        yield ratio(
            f"The same at security 3: {site.target.title}", percentile(times, 0.99), FRAME, 1
        )
    one, ten = interleaved(ROUNDS, _playing(villa, plain), _playing(_terrace(villa), plain))
    yield ratio("A command in ten villas joined / in one", mean(ten), mean(one), 12)
