"""Whoever does not belong, or asks too much, is refused while another table plays on."""

import contextlib
import socket

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from game.core.files import asset
from game.online import requests as asks
from game.online.invitation import new_secret
from game.online.limits import Rate, usual_limits
from game.online.replies import Declined, ShutOut, TableChanged
from game.online.server.gate import Admissions
from game.seats import wire
from tests.online.rig import hello_of, opening, play_until
from tools.online.servers import LOOPBACK

CHAT = asks.Chat("Hello")


@pytest.fixture
def guest(server):
    """Their table must still play afterwards."""
    ann, bob = server.table(rules="classic")
    yield bob
    assert ann.play("end") is None


def test_a_wrong_token_or_invitation_gets_nothing_but_its_refusal(server, guest):
    stranger = {"token": new_secret()}
    for change, why in (
        (stranger, "wrong_token"),
        (stranger | {"key": new_secret(), "watch": True}, "no_table"),
        (stranger | {"key": new_secret(), "opens": opening().opens}, "no_table"),
        ({"table": "f" * 12, "key": guest.key.invitation.key}, "no_table"),
    ):
        link = server.bare(hello_of(guest, **change))
        assert [wire.decode(data, ShutOut).why for data in link.socket] == [why]


@pytest.mark.parametrize("admitted", [False, True])
def test_a_malformed_message_ends_the_link(server, guest, admitted):
    unknown = msgspec.msgpack.encode({"type": "Request", "id": "1", "deed": {"type": "Win"}})
    long_chat = asks.Request("1", asks.Chat("x" * 301))
    for data in (b"", b"\xc1", "text", b"\x91" * 9000, unknown, long_chat):
        first = [hello_of(guest, game=1)] if admitted else []
        assert server.bare(*first, data).shut_out() == "unreadable"


def test_an_oversized_message_ends_the_link(server, guest):
    link = server.bare(hello_of(guest), bytes(usual_limits().message_bytes + 1))
    with pytest.raises(ConnectionClosed, match="too big"):
        link.next(ShutOut)


def test_a_flood_of_messages_ends_the_link(server, guest):
    request = asks.Request("1", asks.Begin())
    assert server.bare(hello_of(guest), *[request] * 600).shut_out() == "too_fast"


def test_a_flood_of_pings_ends_the_link(rig):
    link = rig.serve(bytes=Rate(2000, 1)).bare()
    with pytest.raises(ConnectionClosed):
        for number in range(40):
            link.socket.ping(bytes([number]) * 100)
        link.socket.recv(5)


def test_a_flood_of_chat_is_refused_and_moves_still_count(rig):
    ann, _ = rig.serve(remarks=Rate(3, 0.001)).table()
    assert [ann.do(CHAT) for _ in range(4)] == [None, None, None, "slow_down"]
    assert ann.play("ready") is None


def test_a_web_page_cannot_connect(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.bare(origin="https://page.invalid")


def test_a_link_that_says_nothing_is_dropped(rig):
    server = rig.serve(hello_seconds=0.1)
    with socket.create_connection((LOOPBACK, server.port), 5) as mute:
        assert mute.recv(1) == b""


def test_a_link_that_sends_no_hello_is_dropped(rig):
    with pytest.raises(WebSocketException):
        rig.serve(hello_seconds=0.2).bare().socket.recv(5)


@pytest.mark.parametrize("limit", ["connections", "connections_an_address"])
def test_connections_are_limited_from_before_their_handshake(rig, limit):
    server = rig.serve(**{limit: 2}, loopback_is_exempt=False)
    ann = server.lobby()
    with socket.create_connection((LOOPBACK, server.port), 5):
        assert server.bare(opening()).shut_out() == "too_many"
        with (
            socket.create_connection((LOOPBACK, server.port), 5),
            socket.create_connection((LOOPBACK, server.port), 5) as cut,
            contextlib.suppress(ConnectionResetError),
        ):
            assert cut.recv(1) == b""
        assert ann.do(CHAT) is None
    assert rig.sit(ann, "Bob").me.seat == 1


@pytest.mark.parametrize(
    ("limit", "why"),
    [
        ({"arrivals_an_address": Rate(2, 0.001)}, "too_fast"),
        ({"tables_an_address": Rate(2, 0.001)}, "no_room"),
        ({"tables": 2}, "no_room"),
    ],
)
def test_arrivals_and_tables_are_limited(rig, limit, why):
    server = rig.serve(**limit, loopback_is_exempt=False)
    for number in range(2):
        server.bare(opening(number)).next(TableChanged)
    assert server.bare(opening(2)).shut_out() == why


def test_an_address_is_a_machine_or_an_ipv6_network():
    address = Admissions(usual_limits()).address
    assert address("127.0.0.1") == address("::1") == ""
    assert address("2001:db8::1") == address("2001:db8::2") != address("2001:db8:0:1::1")
    assert address("192.0.2.1") != address("192.0.2.2")


def test_watchers_cannot_crowd_out_a_player(rig):
    ann = rig.serve(members=2).lobby()
    rig.sit(ann, "Wes", watch=True)
    assert rig.join(ann.key.invitation, "Wyn", watch=True).end() == "crowded"
    assert rig.sit(ann, "Bob").me.seat == 1


def test_talk_cannot_fill_the_log_and_stop_the_game(rig):
    ann, bob = rig.serve(idle_entries=2, watchers_entries=1, remarks_kept=2).table()
    wes = rig.sit(ann, "Wes", watch=True)
    assert [x.do(CHAT) for x in (wes, wes, bob, bob)] == [None, "log_full", None, "log_full"]
    bob.close()
    assert ann.sees("Bob", here=False).do(asks.Cover(1)) is None
    bob = rig.sit(ann, "Bob")
    assert [what for what, _, _ in bob.remarks] == ["said", "covered"]
    assert bob.do(asks.HandBack(1)) is ann.play("ready") is None


def test_a_log_has_an_end_and_no_game_is_begun_that_might_not_fit(rig):
    ann, bob = rig.serve(entries=5).table()
    assert (ann.play("ready"), bob.play("ready")) == (None, "log_full")
    (cy,) = rig.serve(str(rig.folder / "another"), entries=2001).table(1, 1, "classic")
    play_until([cy], lambda: cy.view.over)
    assert cy.do(asks.Rematch()) == "log_full"


def test_a_player_who_does_not_read_holds_up_nobody_and_is_dropped(rig):
    server = rig.serve(unsent_bytes=100_000, remarks=Rate(1000, 1))
    ann, bob = server.table()
    bob.close()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect((LOOPBACK, server.port))
    slow = server.bare(hello_of(bob, game=1, run="slow"), sock=narrow, max_queue=1)
    slow.next(TableChanged)
    peer = server.server.tables[ann.key.invitation.table].peers[1]
    peer.socket.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 4096
    )
    assert [ann.do(CHAT) for _ in range(40)] == [None] * 40
    ann.sees("Bob", here=False)
    assert rig.sit(ann, "Bob").play("ready") is None


def test_a_game_of_another_version_is_told_the_servers(server, guest):
    link = server.bare(msgspec.msgpack.encode({"version": asks.PROTOCOL + 1, "new": "shape"}))
    assert link.next(ShutOut | Declined) == ShutOut("version", asks.PROTOCOL)


def test_the_manual_states_the_limits_that_the_server_has():
    limits = usual_limits()
    page = (asset().parent / "docs" / "hosting.md").read_text(encoding="utf-8")
    for name in limits.__struct_fields__:
        row = next(line for line in page.splitlines() if line.startswith(f"| `{name}`"))
        value = getattr(limits, name)
        for number in msgspec.structs.astuple(value) if isinstance(value, Rate) else [value]:
            plain = name == "port" or number is True
            assert (str(number).lower() if plain else f"{number:,.10g}") in row.split("|")[2], name
