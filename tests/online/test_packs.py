"""A table whose host has a pack that nobody else has."""

import asyncio
import struct
from random import Random

import pytest
from msgspec.structs import replace

from game.core import packs
from game.core.errors import Refused
from game.online import customs, parcelling
from game.online import requests as asks
from game.online.limits import Rate, usual_limits
from game.online.replies import Declined, ParcelWanted, TablePacks
from game.online.server import permits, telling
from game.rules.bank.box import Effect
from game.seats import wire
from game.text.online.console import TableConsole
from tests.online.rig import opening, play_until
from tests.packs.making import write_pack
from tools.online import fuzzing
from tools.online.offline import OfflineTable
from tools.online.packed import contents, harbour, packed_table
from tools.online.players import new_table

ROOM = "harbour_time_lock_room"


def lobby(server, **how):
    table = replace(packed_table(**how), starts_itself=False)
    host = server.open(table, parcel=harbour())
    return host.until(lambda: host.latest)


def announced(number=0, size=None):
    return opening(number, replace(packed_table(), parcel_bytes=size or len(harbour())))


def test_a_guest_plays_the_hosts_pack_through_a_restart_and_a_rematch(rig, store_at):
    harbour()
    server = rig.serve(store_at)
    ann = lobby(server, rules="harbour_against_the_clock", seed="1")
    bob = rig.sit(ann, "Bob")
    console = TableConsole(bob)
    with packs.borrowing(bob.loan):
        told = console.submit("who").text
    assert "against the clock rules" in told and "On the stroke of midnight" in told
    assert "Harbour (version 1)" in told and "as Jonah" in told and "harbour_" not in told
    assert console.as_json()[1]["table"]["packs"] == [
        {"id": "harbour", "title": "Harbour", "version": "1"}
    ]
    assert ann.do(asks.Begin()) is None
    board = bob.until(lambda: bob.seat).seat.fixed.board
    assert len(board.faces) == 25 and bob.view.levers.action_points == 4

    server.stop()
    server.start()
    cy = rig.sit(ann, "Cy", watch=True)
    assert cy.until(lambda: cy.seat).seat.fixed.board == board
    assert cy.loan.art == contents().extras.pictures
    play_until([ann, bob], lambda: ann.view.over)
    assert ann.do(asks.Rematch()) is None and ann.do(asks.Begin()) is None
    bob.until(lambda: bob.company.game == 2 and not bob.in_lobby)
    assert bob.seat.fixed.box == contents().box and ROOM in bob.seat.fixed.board.faces
    assert {path.relative_to(bob.home).parts[0] for path in bob.home.rglob("*")} == {"tables"}
    assert sum(x.stat().st_size for x in bob.home.rglob("*") if x.is_file()) < 1000


def test_only_what_the_bank_draws_is_sent():
    extras = contents().extras
    assert set(extras.pictures["portraits"]) == {"harbour_jonah"}
    assert len(extras.pictures["cards"]) == 3
    assert ROOM in extras.drawn.tiles and "vault" not in extras.drawn.tiles
    assert len(harbour()) < 120_000


def test_nothing_is_sent_for_no_pack_or_one_with_no_bank_part(tmp_path):
    assert parcelling.to_send() == b""
    with packs.using([write_pack(tmp_path / "town", {"assets/art/portraits/mayor.png": b""})]):
        assert parcelling.to_send() == b""
    assert b"parcel" not in wire.encode(opening())
    asyncio.run((table := OfflineTable()).seat_everyone(new_table()))
    assert not any(b"TablePacks" in data for data in table.peers[0].received)


def with_card(deck, id, **changes):
    box = contents().box
    cards = getattr(box, deck)
    return replace(
        contents(), box=replace(box, **{deck: cards | {id: replace(cards[id], **changes)}})
    )


def with_extras(**changes):
    return replace(contents(), extras=replace(contents().extras, **changes))


def with_room(**changes):
    drawn = contents().extras.drawn
    tiles = drawn.tiles | {ROOM: replace(drawn.tiles[ROOM], **changes)}
    return with_extras(drawn=replace(drawn, tiles=tiles))


def with_portrait(width):
    png = contents().extras.pictures["portraits"]["harbour_jonah"]
    return with_extras(
        pictures={"portraits": {"x": png[:16] + struct.pack(">I", width) + png[20:]}}
    )


def dead_ends():
    box = contents().box
    tiles = {id: replace(tile, doors=(0,)) for id, tile in box.tiles.items()}
    return replace(contents(), box=replace(box, tiles=tiles))


def cuckoo(*effects):
    return with_card("complications", "harbour_cuckoo", effects=effects)


UNFIT = {
    "cannot have the effect": lambda: cuckoo(Effect("complication")),
    "effects at once": lambda: cuckoo(*[Effect("calm")] * 11),
    "over 25 rooms": lambda: cuckoo(Effect("stray", 99)),
    "a number over the limit": lambda: with_card(
        "missions", "harbour_midnight", starting_tension=10**6
    ),
    "control character": lambda: with_card("characters", "harbour_jonah", name="\x1b[2J"),
    "no proper tile": lambda: with_card("tiles", ROOM, doors=(7,)),
    "one entrance and one vault": lambda: with_card("tiles", ROOM, role="vault"),
    "seldom fit together": dead_ends,
    "must be a PNG of 64×64": lambda: with_portrait(65),
    "unpacked, the image is over": lambda: with_portrait(10**6),
    "picture that is missing": lambda: with_room(layers=((9999,) * 36,)),
    "not drawn as it plays": lambda: with_room(objects=()),
    "rules are missing": lambda: with_extras(rules={}),
}


@pytest.mark.parametrize("why", UNFIT)
def test_what_does_not_fit_is_named(why):
    with pytest.raises(ValueError, match=why):
        customs.opened(wire.encode(UNFIT[why]()))


def test_many_abilities_that_raise_one_lever_count_as_one():
    box, plan = contents().box, packed_table().plan
    bold = replace(box.full.abilities["harbour_jonah"], levers={"action_points": 1})
    abilities = box.full.abilities | {f"harbour_hand{n}": bold for n in range(49)}
    box = replace(box, full=replace(box.full, abilities=abilities))
    permits.check_plan(plan, box)
    abilities["harbour_hand0"] = replace(bold, levers={"action_points": 1000})
    with pytest.raises(Refused, match="action_points"):
        permits.check_plan(plan, box)


def test_the_server_checks_for_itself_and_stores_nothing(rig, server):
    host = server.open(packed_table(), parcel=wire.encode(dead_ends()))
    assert host.end() == "packs_unfit" and "three or four doors" in host.ended
    assert rig.wait(server.store.count()) == 0


def test_too_much_is_refused_with_both_sizes_before_it_is_sent(rig, monkeypatch, tmp_path):
    size = len(harbour())
    link = rig.serve(pack_bytes=10_240).bare(announced())
    assert f"{-(-size // 1024)} KB, and an online table takes 10 KB" in link.next(Declined).why
    monkeypatch.setattr(parcelling, "parcel", contents)
    monkeypatch.setattr(
        parcelling, "usual_limits", lambda: replace(usual_limits(), pack_bytes=size - 1)
    )
    with pytest.raises(Refused, match="Switch a pack off"):
        parcelling.to_send()


def test_a_parcel_at_the_limit_passes_the_rate_and_reaches_a_guest(rig, server):
    png = contents().extras.pictures["cards"]["harbour_card_midnight"]
    spare = usual_limits().pack_bytes - len(harbour()) - 100
    pictures = contents().extras.pictures | {"cards": {"big": png.ljust(spare, b"\0")}}
    host = server.open(packed_table(), parcel=wire.encode(with_extras(pictures=pictures)))
    bob = rig.sit(host.until(lambda: host.latest), "Bob")
    assert bob.until(lambda: bob.seat).loan.art == pictures


def test_parcels_are_held_to_a_time_a_number_and_their_stated_size(rig):
    server = rig.serve(pack_seconds=0.5, packs_arriving=1)
    slow = server.bare(announced())
    slow.next(ParcelWanted)
    assert server.bare(announced(1)).shut_out() == "too_many"
    assert slow.shut_out() == "packs_too_slow"
    assert server.bare(announced(2, 5), asks.ParcelPart(b"123456")).shut_out() == "unreadable"
    assert server.bare(announced(3), asks.ParcelPart(b"1")).shut_out() == "unreadable"


def test_a_parcel_counts_as_tables_and_as_entries(rig):
    size = len(harbour())
    server = rig.serve(
        loopback_is_exempt=False,
        tables_an_address=Rate(3, 0),
        pack_bytes_a_table=size,
        entries=size // usual_limits().pack_bytes_an_entry + 3,
    )
    ann = lobby(server)
    assert [ann.do(asks.Chat("Hello")) for _ in range(2)] == [None, "log_full"]
    assert server.bare(announced()).shut_out() == "no_room"


def test_a_guest_leaves_a_server_that_sends_a_huge_picture():
    asyncio.run((table := OfflineTable()).arrive(packed_table(), harbour()))
    sent = wire.decode(telling.packs(table.state), TablePacks)
    huge = replace(sent, pictures=with_portrait(10**6).extras.pictures)
    sitting = fuzzing.sitting_told([wire.encode(huge)])[1]
    sitting.poll()
    assert sitting.ended.key == "online.nonsense" and not sitting.loan.art


def test_damaged_parcels_are_refused_or_played():
    for seed in range(4):
        fuzzing.parcel(Random(seed))
