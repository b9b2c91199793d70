"""Small houses with workings, and a seat at any house that `game.testing` builds."""

from dataclasses import replace

from game.content import catalogue
from game.content.site import Site
from game.core.command import Command
from game.play.orders import UNLIMITED, Orders
from game.play.session import Session
from game.rules.burglary.target import Escalation, Stop
from game.scene.things import Lamp
from game.seats.opening import seat_at
from game.testing import (
    ALWAYS,
    door,
    guard,
    house,
    item,
    play,
    resident,
    room,
    sleeper,
    spot,
    start,
)
from tools.rigging import console_at

FUSES = spot("fuses", "hall", works="switch")
SCREEN = spot("screen", "hall", cover=True)
YARD = room("yard"), door("gate", "hall", "yard")
WORKED = replace(
    house(
        *YARD,
        room("vault", private=True),
        door("back", "yard", "attic"),
        door("pipe", "yard", "loft", kind="drainpipe", tier=1),
        door("second", "study", "attic", tier=1, ajar=True),
        door("third", "attic", "loft", alarm=True, switch="fuses"),
        door("iron", "study", "vault", tier=2, proof=True, key="key"),
        door("hatch", "loft", "vault", shutter="down", switch="lever"),
        FUSES,
        spot("lever", "study", works="switch"),
        spot("phone", "hall", works="telephone"),
        spot("screen", "study", cover=True),
        spot("bins", "yard", cover=True),
        spot("safe", "attic", opens="lock", tier=2, proof=True, combination="numbers"),
        spot("case", "study", opens="lock", tier=1, alarm=True, switch="fuses"),
        spot("desk", "hall", opens="lid"),
        item("note", "hall", teaches="numbers"),
        item("key", "study", kind="key", carried_by="guard"),
        item("gem", "study", inside="case", value=90, prize=True, goal="swap"),
        item("plans", "attic", inside="safe", value=70, prize=True, goal="photograph"),
        item("letter", "hall", inside="desk", value=50, prize=True, goal="plant"),
        item("bust", "hall", value=40, heavy=True, bulky=True),
        item("chimes", "yard", value=30, noisy=True),
        Lamp(id="study_lamp", label="lamp", room="study", switch="fuses"),
        guard("study", "study", "attic", "attic", "attic", "study", "hall"),
        guard("loft", "loft", "loft", "loft", "attic", "yard", "attic", id="dog", role="dog"),
        guard("vault", "vault", "vault", "loft", id="warden", role="warden"),
        resident("cook", "attic", asleep=ALWAYS),
        sleeper("loft"),
        Escalation(id="lights", turn=5, does="relight"),
        Escalation(id="locks", turn=9, does="relock", door="second"),
        Escalation(
            id="up", turn=13, does="rise", who="cook", round=(Stop("attic", 0), Stop("yard", 1))
        ),
        Escalation(
            id="new", turn=17, does="reroute", who="guard", round=(Stop("hall", 0), Stop("yard", 1))
        ),
        cadence=40,
    ),
    walls={"hall": ("vault",), "vault": ("hall",)},
)
"""One of everything."""


def inside(*parts, thief="rogue", **how):
    """A job in a house with these parts, one turn in, in the hall."""
    game = start(house(*parts), thief, **how)
    play(game, "sneak hall")
    return game


def session_in(target, *thief, **how):
    """Takes what `start` takes. It borrows the villa's tiles, so it cannot be drawn or saved."""
    terms, tiles = start(target, *thief, **how).terms, catalogue.site("ashworth_villa").tiles
    site = Site(target.building, tiles, {}, {}, {}, target.street, target, security=terms.security)
    return Session(site, terms, UNLIMITED)


def console_in(target, *lines, thief="rogue", **how):
    console = console_at(session_in(target, thief, **how))
    for line in lines:
        reply = console.submit(line)
        assert reply.ok, reply.text
    return console


SEEDS = {
    "ashworth_villa": "da8816",
    "pikes_pawnshop": "1be7d9",
    "temple_vault": "a32530",
    "dugan_manse": "e7f2b4",
    "strake_hall": "923654",
}
"""A seed sets where people are on their rounds, which the tests' moves are timed for."""


def at_level_2(name, thief, kit, moves):
    """A seat in a shipped house, after some moves with commas between them."""
    site = catalogue.site(name)
    orders = Orders(thief, seed=SEEDS[name], security=2, kit=kit).fit_for(site.target)
    seat = seat_at(Session.start(site, orders))
    for move in moves.split(", "):
        seat.send(Command(*move.split()))
    return seat
