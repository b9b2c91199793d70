"""The thief's seat is sent plain data, and none of the house's secrets."""

import dataclasses
import tomllib

import pytest
from msgspec.structs import replace

from game.content import catalogue
from game.content.site import read_site
from game.core.command import Command
from game.core.errors import Refused
from game.core.files import asset
from game.gui.app import App
from game.gui.burglary.result import ResultScreen
from game.hosts.burglary import BurglaryHost
from game.hosts.host import Host
from game.play.orders import Orders
from game.saves.settings import Settings
from game.seats.burglary import BurglarySeat
from game.text.burglary.parser import typing
from tests.helpers import SAFE_RUN, villa_session
from tools.driver import Driver
from tools.encoded import EncodedLink
from tools.rigging import resume

MOVES = ("sneak servant_entrance", "listen foyer", "wait", "hide", "wait")


@pytest.fixture(autouse=True)
def encoded(monkeypatch):
    monkeypatch.setattr(Host, "link", lambda host: EncodedLink(host))


def test_the_villa_is_robbed_in_the_window_with_every_message_encoded():
    app = App(Settings(reduced_motion=True), (1024, 640))
    try:
        player = Driver(app)
        resume(app, villa_session(luck="best"))
        seat = player.job.seat
        player.command("rewind")
        assert seat.story[-1].text == "There is nothing to take back."
        for line in SAFE_RUN:
            before = seat.moves_made
            player.job.attempt(Command.parse(line))
            player.job.hurry()
            player.send()
            assert seat.moves_made == before + 1
        assert isinstance(app.screen, ResultScreen) and app.screen.outcome.kind == "clean"
        assert len(seat._link.received) > len(SAFE_RUN)
    finally:
        app.close()


def villa_with(name=None, shift=0, **properties):
    """The map itself is changed, so that a secret left in its objects would show."""
    tiles = catalogue.site("ashworth_villa").tiles

    def change(item):
        if item.name != name:
            return item
        points = tuple((x + shift, y) for x, y in item.points)
        return replace(item, properties=item.properties | properties, points=points)

    changed = (
        tiles.with_objects(change)
        if name
        else replace(tiles, properties=tiles.properties | properties)
    )
    assert changed != tiles or not (properties or shift)
    return read_site("ashworth_villa", changed, catalogue.rulebook(), "the test")


def received(site, **orders):
    blind = Orders(seed="one", luck="best", cased=False, night="thu")
    seat = BurglarySeat(BurglaryHost.start(site, dataclasses.replace(blind, **orders)))
    for line in MOVES:
        seat.send(Command.parse(line))
    with pytest.raises(Refused):
        seat.send(Command("attack", "lady_ashworth"))
    seat.weigh(Command("walk", "scullery_door"))
    return seat._link.received


@pytest.mark.parametrize(
    "change",
    [
        {"cadence": 55},
        {"name": "correspondence", "value": 999},
        {"name": "correspondence", "secret": "It was the cook."},
        {"name": "painting", "text": "A forgery.", "label": "daub"},
        {"name": "scullery_door", "text": "It has been oiled."},
        {"name": "painting_compartment", "tier": 5},
        {"name": "lady_ashworth", "away": "", "asleep": "daily 20-8"},
        {"name": "lady_ashworth", "shift": 8},
    ],
    ids=str,
)
def test_a_secret_changes_no_byte_that_the_thief_is_sent(change):
    assert received(villa_with(**change)) == received(villa_with())


def test_the_seed_changes_no_byte_that_the_thief_is_sent():
    assert received(villa_with(), seed="another") == received(villa_with())


def test_a_cased_cadence_does_change_them():
    assert received(villa_with(cadence=55), cased=True) != received(villa_with(), cased=True)


def test_the_refusals_that_quote_a_command_are_those_listed_as_giving_advice():
    reasons = tomllib.loads(asset("data", "reasons", "burglary.toml").read_text("utf-8"))
    quoting = {f"burglary.{key}" for key, sentence in reasons.items() if "`" in sentence}
    assert quoting == set(typing().own_advice)
