"""The bank's seats are sent plain data and no secrets, and may play face down in any order."""

from functools import cache
from itertools import permutations

import pygame
import pytest
from msgspec.structs import replace

from game.bots import BOTS
from game.content.bank import faces
from game.content.bank.box import shipped_box
from game.core.errors import Refused
from game.gui.app import App
from game.gui.bank.board import Board
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.scene import Scene
from game.gui.stage.floors import Floors
from game.gui.stage.ground import Ground
from game.gui.stage.tiles import TileArt
from game.hosts.host import Host
from game.play import keeping
from game.play.match import Match, default_seats, set_up
from game.play.players import ask
from game.play.recording import Replay
from game.rules.bank import viewing
from game.rules.bank.components import TABLE, Decks
from game.rules.bank.full.components import SecretCards
from game.rules.bank.full.events import PlayedFaceDown
from game.rules.bank.verbs import END, PASS, READY, SKIM, STEADY
from game.saves.settings import Settings
from game.seats.opening import seat_at
from game.text.json_lines import report
from game.tiled.model import TileLayer
from tools.driver import Driver
from tools.encoded import EncodedLink
from tools.rigging import console_at, live, resume


@pytest.fixture(autouse=True)
def encoded(monkeypatch):
    monkeypatch.setattr(Host, "link", lambda host: EncodedLink(host))


@pytest.fixture
def app():
    app = App(Settings(reduced_motion=True), (1024, 640))
    yield app
    app.close()


def full_game(players=3, bots=0, seed="seats"):
    return Match(set_up(default_seats(players, bots), "full", None, seed))


def advised(match, seat=None):
    seat = match.game.to_act() if seat is None else seat
    return ask(BOTS["careful"], match.game, seat, match.moves_made)


def play_until(match, act):
    while not match.over and match.view.full.act != act:
        match.play(advised(match))
    return match


@cache
def seed_with_a_split():
    games = (play_until(full_game(seed=str(n)), "split") for n in range(50))
    return next(match.seed for match in games if len(match.game.waiting()) == 3)


def test_the_full_game_is_played_in_the_window_with_every_message_encoded(app):
    player, acts = Driver(app), set()
    resume(app, full_game(bots=1, seed=seed_with_a_split()))
    seat = player.table.seat
    while not isinstance(screen := app.screen, Reveal):
        acts.add(seat.view.full.act)
        if isinstance(screen, Acts) and len(screen.buttons) == 1:
            screen.buttons[0].action()
        elif isinstance(screen, Acts):
            screen._choose(advised(live(seat)))
        elif isinstance(screen, Scene):
            screen.back()
        elif screen.moves:
            screen._play(advised(live(seat)))
        else:
            screen.hurry()
            screen.update(0.01)
        if seat.moves_made % 25 == 0:
            player.send()
    assert acts >= {"briefing", "planning", "heist", "huddle", "getaway", "split"}
    assert len(seat._link.received) > seat.moves_made


def change_secret(match, seat):
    was = match.secret(seat)
    agenda = next(id for id in shipped_box().full.agendas if id != was.agenda)
    match.game._table.world.put(f"@seat {seat}", SecretCards(agenda, not was.traitor, pocket=7))


def move_tiles(match):
    """Every face-down tile goes elsewhere, and the vault with it. The doors stay."""
    layout = match.game.layout
    down = [room for room in layout.laid if room != layout.entrance]
    tiles = [layout.laid[room].tile for room in down]
    for room, tile in zip(down, tiles[1:] + tiles[:1], strict=True):
        layout.laid[room] = replace(layout.laid[room], tile=tile)
    vault = next(room for room in down if layout.laid[room].tile.role == "vault")
    object.__setattr__(layout, "vault", vault)


def change_seed(match):
    """After the deal, so the building has the same shape."""
    match.game.setup = replace(match.game.setup, seed="another")


def change_decks(match):
    world = match.game._table.world
    drawn = {"guard cards": 3, "level 1": 2, "chase": 1, "loot": 5}
    world.put(TABLE, Decks(world.get(TABLE, Decks).counts | drawn))


def bytes_to_seat_0(change=lambda match: None, card=STEADY):
    """From the briefing to the last card of the first huddle but one."""
    match = Match(set_up(default_seats(2), "full", None, "seats", without=["abilities"]))
    change(match)
    seat = seat_at(match, held=[0])
    for command in (READY, PASS, END, END):
        seat.send(command)
        seat._link._carry(*_as_answer(seat, match, command))
    assert match.game.waiting() == (0, 1) and match.view.full.act == "huddle"
    seat._link._carry(*_as_answer(seat, match, card))
    return seat._link.received


def _as_answer(seat, match, command):
    """What seat 0 is told when seat 1 plays."""
    match.play(command, 1)
    return seat.host._answer(), seat._link._answer


@pytest.mark.parametrize(
    "change", [move_tiles, change_seed, change_decks, lambda match: change_secret(match, 1)]
)
def test_what_a_seat_may_not_know_changes_no_byte_that_it_is_sent(change):
    assert bytes_to_seat_0(change) == bytes_to_seat_0()


def test_nor_does_the_card_that_another_seat_plays_face_down():
    assert bytes_to_seat_0(card=SKIM) == bytes_to_seat_0(card=STEADY)


def test_a_seats_own_secret_does_change_them():
    assert bytes_to_seat_0(lambda match: change_secret(match, 0)) != bytes_to_seat_0()


def test_a_shared_screen_gets_the_secrets_of_the_seats_that_it_holds():
    match = full_game(4, bots=1)
    assert seat_at(match).update.secrets == {n: match.secret(n) for n in range(3)}
    assert seat_at(match, held=[1]).update.secrets == {1: match.secret(1)}


@pytest.mark.parametrize("bots", [0, 1])
def test_json_names_a_face_down_card_only_to_the_one_person_who_played_it(bots):
    console = console_at(play_until(full_game(2, bots), "huddle"))
    told = report(console, console.play(SKIM))["events"]
    cards = {
        event["seat"]: event.get("card") for event in told if event["kind"] == "played_face_down"
    }
    assert cards == ({0: "skim", 1: None} if bots else {0: None})


@pytest.mark.parametrize("act", ["briefing", "huddle", "split"])
def test_seats_play_face_down_in_any_order_to_the_same_end(act):
    match = play_until(full_game(seed=seed_with_a_split()), act)
    before, made, seats = match.game.snapshot(), match.moves_made, match.game.waiting()
    assert len(seats) > 1
    endings = []
    for order in permutations(seats):
        match.game.restore(before)
        match.moves_made = made
        for number, seat in enumerate(order):
            assert match.game.waiting() == tuple(sorted(order[number:]))
            assert match.game.view(seat).seat == seat
            command = advised(match, seat)
            events = match.play(command, seat)
            if act != "briefing":
                assert events[0] == PlayedFaceDown(seat)
                assert match.game.disclose(seat).events[0].card == command.verb
            if number == 0:
                assert match.game.options(seat) == []
                with pytest.raises(Refused, match="not your move"):
                    match.play(command, seat)
        endings.append((match.game.snapshot(), events[1:]))
    assert all(ending == endings[0] for ending in endings)


def test_a_game_played_out_of_order_saves_records_and_verifies(tmp_path):
    match, in_order = full_game(seed=seed_with_a_split()), full_game(seed=seed_with_a_split())
    while not match.over:
        seat = match.game.waiting()[-1]
        match.play(advised(match, seat), seat)
        if len(match.senders) == 3 and not (tmp_path / "save").exists():
            keeping.save(match, tmp_path / "save")
            match = keeping.load(tmp_path / "save")
    assert match.game.snapshot() == play_until(in_order, "over").game.snapshot()
    replay = Replay(keeping.record(match, tmp_path / "recording"))
    replay.play_through()
    assert replay.verified and len(replay.recording.senders) > 3


def test_at_one_screen_a_person_waits_for_a_bot_in_an_earlier_seat():
    seats = default_seats(2)
    seat = seat_at(Match(set_up((replace(seats[0], bot="careful"), seats[1]), "full", None, "")))
    assert seat.acting.bot and not seat.options
    assert seat.poll() and [move.command for move in seat.options] == [READY]


def test_the_cards_for_sale_stay_on_show_while_a_bot_chooses():
    seat = seat_at(play_until(full_game(2, bots=1), "planning"))
    for_sale = seat.update.moves
    seat.send(PASS)
    assert not seat.options
    assert [move.command for move in seat.update.face_up_moves] == [m.command for m in for_sale]


def picture(ground):
    keys = ((x, y) for x in range(2, 10) for y in range(1, 10))
    return [pygame.image.tobytes(ground._draft(key)(), "RGB") for key in keys]


def test_the_board_pasted_room_by_room_is_the_picture_of_the_whole_board(app):
    match = Match(set_up(default_seats(2), "standard", None, "board"))
    seat = seat_at(match)
    board = Board(seat, app.settings)
    for room in list(match.view.building.rooms):
        match.game._table.reveal(room)
        board.show(match.game.view())
        if len(board.face_up) in (2, 9, 16):
            whole = Ground(Floors(match.premises), TileArt(match.premises.tiles), board._dressing())
            assert picture(board.ground) == picture(whole)


def test_a_save_draws_its_own_tiles():
    match = Match(set_up(default_seats(2), "standard", None, "board"))
    saved = match.to_save()
    layers = [
        replace(layer, gids=tuple(gid and 1029 for gid in layer.gids))
        if isinstance(layer, TileLayer)
        else layer
        for layer in saved.map.layers
    ]
    seat = seat_at(
        Match.from_save(replace(saved, map=replace(saved.map, layers=tuple(layers))), "")
    )
    seat.send(next(move.command for move in seat.options if move.command.verb == "move"))
    drawn = faces.assemble(seat.fixed.board, seat.view).tiles.layers
    assert {gid for x in drawn if isinstance(x, TileLayer) for gid in x.gids} == {0, 1029}


def test_a_view_made_from_another_seats_is_the_same_as_one_made_afresh():
    match = full_game(4)
    while not match.over:
        for seat in (2, None, 0, 1, 3):
            afresh = viewing.view(match.game._table, seat, match.game.waiting())
            assert match.game.view(seat) == afresh
        match.play(advised(match))
