"""A player's game trusts no server, and contacts only the address that it is given."""

import asyncio
import ssl
from functools import cache

import pytest
import trustme
from msgspec.structs import replace

from game.core.errors import Refused
from game.online import link, vetting
from game.online.invitation import Invitation
from game.online.limits import usual_limits
from game.online.replies import Reply
from game.rules.bank.events import Moved
from game.seats import wire
from tools.online import fuzzing
from tools.online.offline import OfflineTable
from tools.online.players import new_table
from tools.online.servers import LOOPBACK


@cache
def honest():
    """What a host is sent: the lobby, the board, and the game."""

    async def deal():
        await (table := OfflineTable()).seat_everyone(new_table(2, 0, seed="1"))
        return [wire.decode(data, Reply) for data in table.peers[0].received[-3:-1]]

    return asyncio.run(deal())


def told(rig, *messages):
    async def say(socket):
        await socket.recv()
        for one in messages:
            await socket.send(one if isinstance(one, bytes | str) else wire.encode(one))
        await socket.wait_closed()

    return rig.join(Invitation.new(rig.pretend(say)), "Bob")


def test_an_honest_pretence_is_believed(rig):
    bob = told(rig, *honest())
    assert bob.until(lambda: bob.seat).seat.options


def with_view(changed, **fields):
    view = changed.update.view._replace(**fields)
    return replace(changed, update=replace(changed.update, view=view))


def robbers(changed):
    return changed.update.view.robbers


LIES = {
    "bytes": lambda dealt, changed: [b"\xc1"],
    "text": lambda dealt, changed: ["<html>"],
    "oversized": lambda dealt, changed: [bytes(usual_limits().reply_bytes + 1)],
    "no board": lambda dealt, changed: [changed],
    "no such member": lambda dealt, changed: [dealt, replace(changed, you=7)],
    "no such seat": lambda dealt, changed: [dealt, with_view(changed, seat=-1)],
    "no such entrance": lambda dealt, changed: [dealt, with_view(changed, entrance="z9")],
    "a vast track": lambda dealt, changed: [dealt, with_view(changed, tension_max=10**8)],
    "a stranger's event": lambda dealt, changed: [dealt, replace(changed, events=[Moved(5, "a1")])],
    "a move from outside": lambda dealt, changed: [
        dealt,
        with_view(changed, robbers=[replace(x, status="escaped") for x in robbers(changed)]),
        replace(changed, seen=99, events=[Moved(1, robbers(changed)[1].room)]),
    ],
    "a path for a reason": lambda dealt, changed: [
        wire.encode({"type": "Declined", "id": "", "why": ["../online.port", {}]})
    ],
}


@pytest.mark.parametrize("lie", LIES)
def test_a_server_that_makes_no_sense_is_left(rig, lie):
    assert told(rig, *LIES[lie](*honest())).end() == "nonsense"


def test_an_ending_in_which_the_crew_both_won_and_lost_is_not_believed():
    replies = [wire.decode(data, Reply) for data in fuzzing.transcript("full", "fuzz", 0)]
    fixed = next(reply.fixed for reply in replies if hasattr(reply, "fixed"))
    last = replies[-1]
    vetting.check_changed(last, fixed)
    with pytest.raises(ValueError, match="who won"):
        vetting.check_changed(with_view(last, won=not last.update.view.won), fixed)


def test_a_server_cannot_fill_the_memory_of_a_game_that_is_not_listening(rig, monkeypatch):
    dealt, changed = honest()
    monkeypatch.setattr(link, "MOST_UNREAD_BYTES", 50_000)
    bob = told(rig, dealt, *(replace(changed, seen=seen) for seen in range(10, 30)))
    most = []
    bob.until(lambda: most.append(bob._link.arrivals.qsize()) or bob.latest)
    rig.wait(asyncio.sleep(0.1))
    assert max(*most, bob._link.arrivals.qsize()) <= 5
    bob.until(lambda: bob.latest.seen == 29)


def test_no_proxy_and_no_redirect_is_followed(rig, server, monkeypatch):
    visits = []

    def redirect(socket, request):
        visits.append(request.path)
        response = socket.respond(302, "")
        response.headers["Location"] = server.address
        return response

    other = rig.pretend(None, process_request=redirect)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.setenv(name, "")
    for name in ("ws_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.setenv(name, other.replace("ws", "http"))
    ann = server.lobby()
    assert visits == []
    bob = rig.join(ann.key.invitation._replace(address=f"{other}/heist"), "Bob")
    assert (bob.end(), visits, len(server.log(ann))) == ("unreachable", ["/heist"], 2)


def test_wss_needs_a_certificate_that_is_trusted_and_names_the_server(rig, monkeypatch):
    authority, servers = trustme.CA(), []
    for name in (LOOPBACK, "elsewhere.invalid"):
        authority.issue_cert(name).configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
        servers.append(rig.serve(tls=tls))
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted := rig.folder / "trusted.pem"))
    trustme.CA().cert_pem.write_to_path(trusted)
    assert (ann := servers[0].open()).end() == "unreachable" and "certificate" in ann.ended
    authority.cert_pem.write_to_path(trusted)
    assert (ann := servers[1].open()).end() == "unreachable" and "mismatch" in ann.ended
    ann, _ = servers[0].table()
    assert str(ann.key.invitation).startswith("wss://") and ann.play("ready") is None


def test_an_invitation_is_read_from_whatever_was_pasted_round_it():
    one, another = (Invitation.new("WSS://Example.invalid:444/heist/") for _ in range(2))
    text = str(one)
    for pasted in (text, f"Come! <{text}>.", f"{text[:40]}\r\n  {text[40:]}", f"'{text}'"):
        assert Invitation.read(pasted) == one
    assert one.address == "wss://example.invalid:444/heist"
    assert len(one.key) * 4 == 128 and one.key != another.key and one.table != another.table
    wrong = (text[:-1], text + "0", text.replace("wss", "http"), text.replace("444", "99999"))
    for pasted in (*wrong, text.replace("//", "//me@"), ""):
        with pytest.raises(Refused):
            Invitation.read(pasted)
