"""Messages change only with the protocol's number, and a stored table goes on opening."""

import gzip
import json
from typing import Literal

import msgspec
import pytest

from game.online import requests as asks
from game.online.invitation import Invitation
from game.online.keyring import SeatKey
from game.online.replies import ShutOut
from game.seats import wire
from tests.online.rig import Player, play_until
from tools import protocol
from tools.online import offline


def test_no_message_changes_shape_unless_the_protocol_is_raised():
    advice = "Raise PROTOCOL in game/online/requests.py, then run `tool protocol`."
    assert protocol.protocol() == protocol.SHAPE.read_text("utf-8").splitlines(), advice


def test_a_change_deep_in_a_message_would_be_noticed():
    def shape(*fields):
        inner = msgspec.defstruct("Inner", fields)
        return tuple(protocol.shape(msgspec.defstruct("Outer", [("all", list[inner | None])])))

    fields = ("a", int), ("b", int), ("a", str), ("a", int, 0), ("a", Literal[1]), ("a", Literal[2])
    assert len({shape(), *map(shape, fields)}) == 7 and shape(fields[0]) == shape(fields[0])


def test_the_words_that_name_a_version_never_change():
    assert (
        wire.encode(ShutOut("version", 7))
        == b"\x83\xa4type\xa7ShutOut\xa3why\xa7version\xa7version\x07"
    )
    hello = wire.encode(asks.Hello(table="0" * 12, token="0" * 32))
    assert msgspec.msgpack.decode(hello)["version"] == asks.PROTOCOL


def test_a_server_of_another_version_is_refused_by_name(rig):
    async def newer(socket):
        await socket.recv()
        await socket.send(wire.encode(ShutOut("a reason unknown to us", asks.PROTOCOL + 6)))

    bob = rig.join(Invitation.new(rig.pretend(newer)), "Bob")
    assert bob.end() == "version"
    assert f"version {asks.PROTOCOL + 6} " in bob.ended and f"version {asks.PROTOCOL}." in bob.ended


@pytest.mark.parametrize(
    "file", sorted(protocol.FIXTURES.glob("*.sqlite.gz")), ids=lambda x: x.name
)
def test_a_stored_table_opens_as_it_was_and_plays_to_its_end(rig, file):
    (rig.folder / "tables.sqlite").write_bytes(gzip.decompress(file.read_bytes()))
    invitation = Invitation(rig.serve(expiry_days=10**5).address, offline.TABLE, offline.KEY)
    host, removed = (
        Player(SeatKey(invitation, offline.token(n), admitted=True), home=rig.home(str(n)))
        for n in (0, 2)
    )
    rig.closing += [host.close, removed.close]
    view = host.until(lambda: host.seat).view
    then = json.loads(file.with_name(file.name.replace("sqlite.gz", "json")).read_bytes())
    assert json.loads(msgspec.json.encode({key: getattr(view, key) for key in then})) == then
    assert (host.company.game, view.round, host.seat.name(1)) == (2, 3, "Zoë 名前")
    assert host.remarks[-1] == ("said", "Visitor", "Until tomorrow")
    assert removed.end() == "removed" and host.do(asks.Cover(1)) is None
    play_until([host], lambda: host.view.over)
