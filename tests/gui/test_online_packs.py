"""A host's pack in the window. The server is one that the test starts, on 127.0.0.1."""
# ruff: noqa: F811 (fixtures are imported)

from functools import partial

import pygame
from msgspec.structs import replace

from game.content.bank import cutouts
from game.content.bank.box import crew, shipped_box
from game.content.bank.faces import assemble
from game.content.bank.tiles import shipped_tiles
from game.core import packs
from game.gui.online import routes
from game.gui.online.lobby import Lobby
from game.gui.online.requests import LeaveTable
from game.gui.pictures import picture
from game.gui.stage.tiles import TileArt
from game.hosts.bank import BankHost
from game.online.sitting import Sitting
from game.play.match import Match, default_seats, set_up
from game.seats import wire
from tests.gui.test_online import party, server  # noqa: F401 (fixtures)
from tests.packs.making import write_pack
from tools.online.packed import contents, packed_table

MAGENTA = (255, 0, 255)


def crowd():
    """The example, with 56 characters."""
    box = contents().box
    jonah = box.characters["harbour_jonah"]
    hands = {f"harbour_hand{n}": replace(jonah, name=f"Hand {n}") for n in range(49)}
    return wire.encode(replace(contents(), box=replace(box, characters=box.characters | hands)))


def sit(party, server):
    table = replace(packed_table(), starts_itself=False)
    routes.open_on(party.window, partial(Sitting.open, server.address, table, parcel=crowd()))
    party.until(lambda: party.shows(Lobby))


def test_the_lobby_offers_the_tables_characters_missions_and_rules(party, server):
    sit(party, server)
    for labels in (
        ("All 4 rules", "Against the clock"),
        ("All 5 missions", "The big door"),
        ("Character", "Previous", "Hand 48"),
    ):
        party.click(*labels)
        party.settle()
    plan = party.visit.sitting.company.plan
    assert plan.levers.action_points == 4 and crew().missions[plan.mission].title == "The big door"
    assert plan.seats[0].character == "harbour_hand48"


def test_a_pack_of_the_same_id_shows_nothing_at_the_table_and_is_back_after_it(
    party, server, tmp_path
):
    def shows_magenta():
        party.frame.build()
        party.frame.draw(party.window.surface)
        return pygame.mask.from_threshold(party.window.surface, MAGENTA, (1, 1, 1)).count() > 0

    contents()
    (face := pygame.Surface((64, 64))).fill(MAGENTA)
    pygame.image.save(face, file := tmp_path / "face.png")
    faces = {
        f"assets/art/portraits/{x}.png": file.read_bytes() for x in ("jonah", *crew().characters)
    }
    with packs.using([own := write_pack(tmp_path / "harbour", faces)]):
        assert picture("portraits", "harbour_jonah").get_at((9, 9))[:3] == MAGENTA
        sit(party, server)
        assert not shows_magenta()
        with packs.borrowing(party.visit.loan):
            lent = pygame.image.tobytes(picture("portraits", "harbour_jonah"), "RGB")
            assert lent != pygame.image.tobytes(picture("portraits", "nobody"), "RGB")
        party.app.ask(LeaveTable())
        assert party.app is party.window and not packs.borrowed().packs
        assert packs.in_use() == (own,)
        assert picture("portraits", "harbour_jonah").get_at((9, 9))[:3] == MAGENTA


def test_a_tile_that_is_cut_out_is_drawn_as_its_own_map_draws_it(launch):
    launch()
    match = Match(set_up(default_seats(2), "standard", None, "1"))
    layout, view = match.game.layout, match.view
    face_up = view.rooms[view.entrance]
    rooms = {id: replace(face_up, tile=laid.tile.id) for id, laid in layout.laid.items()}
    some = dict(list(shipped_tiles().items())[::2])
    cut = cutouts.board_art(layout, shipped_box().tiles, cutouts.cut_out(some))
    sites = [
        assemble(x, view._replace(rooms=rooms)) for x in (cut, BankHost(match, ()).fixed().board)
    ]
    ours, theirs = (TileArt(x.tiles).draw_all(pygame.Rect(x.tiles.picture)) for x in sites)
    assert pygame.image.tobytes(ours, "RGBA") == pygame.image.tobytes(theirs, "RGBA")
    assert {x.kind for x in sites[0].pieces.values()} == {x.kind for x in sites[1].pieces.values()}
    for room in (x for x, laid in layout.laid.items() if laid.tile.stash):
        opened = (
            TileArt(x.tiles).sprite(x.pieces[f"{room}_stash"].object, alt=True) for x in sites
        )
        assert len({pygame.image.tobytes(one, "RGBA") for one in opened}) == 1
