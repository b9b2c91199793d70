"""Until the end, no byte to a seat or a watcher depends on what they may not know.

Each test plays one whole game of four, and again with something hidden changed.
"""

import asyncio
import contextlib
from functools import cache

import pytest
from msgspec.structs import replace

from game.core.dice import Dice
from game.online import requests as asks
from game.online.replies import Reply, TableChanged
from game.online.server import telling
from game.online.server.serving import ServedTable
from game.rules.bank.components import TABLE, Decks, seat_id
from game.rules.bank.full.components import Cover, SecretCards
from game.rules.bank.verbs import CHEAT, SHARE, SKIM, STEADY
from game.seats import wire
from tools.online.offline import OfflineTable, token
from tools.online.packed import harbour, packed_table
from tools.online.players import eager_to_vote, new_table

SEED = "night 8"
"""Its game has every act, and no hidden role."""
OTHERS = (1, 2, 3)
RETURNS = 40
"""After so many moves, seat 0 comes back as a new window, and is sent everything again."""


def sent(moves=None, at_the_deal=lambda match: None, packed=False):
    """The moves, and the bytes that reach seat 0 and the watcher until the end."""

    async def play():
        table, played, heard = OfflineTable(), [], []
        opens = (packed_table if packed else new_table)(4, seed=SEED)
        await table.seat_everyone(opens, harbour() if packed else b"")
        state = table.state
        at_the_deal(state.match)
        forget(state)
        while state.choices and len(played) < len(moves or range(1000)):
            if len(played) % RETURNS == 0:
                heard += table.peers[0].received
                await table.arrive(token=token(0))
                table.peers[0] = table.peers.pop()
            seat = max(state.choices)
            played.append(
                moves[len(played)] if moves else (seat, eager_to_vote(telling.update(state, seat)))
            )
            await table.ask(0, asks.MakeMove(1, CHEAT, 0))
            await table.move(*played[-1])
            assert state.match.moves_made == len(played)
        mine, watched = heard + table.peers[0].received, table.peers[-1].received
        last = -1 if state.match.over else None
        return played, (mine[:last], watched[:last])

    return asyncio.run(play())


def forget(state, board=True):
    """Whatever was worked out from the game as it was."""
    state._disclosed, state.match._view, state.match.game._offers = {}, None, {}
    state.constants = None
    if board:
        telling._board.cache_clear()
        vars(state.match).pop("premises", None)


@cache
def usual():
    return sent()


def updates(messages):
    told = (wire.decode(data, Reply) for data in messages)
    return [one.update for one in told if isinstance(one, TableChanged) and one.update]


def change_cards(match, seats=OTHERS, role=True):
    world, agendas = match.game._table.world, list(match.game.box.full.agendas)
    for seat in seats:
        was = world.get(seat_id(seat), SecretCards)
        agenda = agendas[agendas.index(was.agenda) - 1]
        world.put(seat_id(seat), replace(was, agenda=agenda, pocket=was.pocket + 5))
        if role:
            hat = was.in_the_hat and ("rat" if was.in_the_hat != "rat" else "skim")
            cheats = None if was.cheats is None else not was.cheats
            flipped = {"traitor": not was.traitor, "in_the_hat": hat, "cheats": cheats}
            world.change(seat_id(seat), SecretCards, **flipped)
            cover = world.get(seat_id(seat), Cover)
            vote = None if cover.convicts is None else not cover.convicts
            world.put(seat_id(seat), Cover(not cover.cop, (0,), vote))


def move_tiles(match, rooms=None):
    """Each face-down tile goes to another room, and the vault with it. The doors stay."""
    layout, face_up = match.game.layout, match.game.view(None).rooms
    down = [room for room in rooms or layout.laid if room not in face_up]
    tiles = [layout.laid[room].tile for room in down]
    for room, tile in zip(down, tiles[1:] + tiles[:1], strict=True):
        layout.laid[room] = replace(layout.laid[room], tile=tile)
    vault = next(room for room, laid in layout.laid.items() if laid.tile.role == "vault")
    object.__setattr__(layout, "vault", vault)


def swap_with_the_box(match):
    """Each tile that was left in the box takes the place of one that is face down."""
    layout, face_up = match.game.layout, match.game.view(None).rooms
    laid = {one.tile.id for one in layout.laid.values()}
    left = [tile for id, tile in match.game.box.tiles.items() if id not in laid]
    down = [x for x in layout.laid if x not in face_up and x != layout.vault]
    assert len(left) == 5 and down
    for room, tile in zip(down, left, strict=False):
        layout.laid[room] = replace(layout.laid[room], tile=tile)


def change_seed(match):
    game, table = match.game, match.game._table
    game.setup = table.setup = replace(game.setup, seed="another")
    table.dice, table._shuffled = Dice("another"), {}
    counts = table.world.get(TABLE, Decks).counts
    table.world.put(TABLE, Decks({deck: count + 1 for deck, count in counts.items()}))


@contextlib.contextmanager
def disguised(state, change):
    game = state.match.game
    table, layout, world = game._table, game.layout, game.snapshot()
    laid, vault, setup, dice = dict(layout.laid), layout.vault, game.setup, table.dice
    change(state.match)
    forget(state, board=state.match.moves_made % RETURNS == 0)
    yield
    layout.laid.update(laid)
    object.__setattr__(layout, "vault", vault)
    game.setup, table.setup, table.dice, table._shuffled = setup, setup, dice, {}
    table.world.restore(world)
    forget(state, board=False)


def sent_in_disguise(monkeypatch, change, moves, packed=False):
    """The game is played as usual, but the change is in force whenever anyone is told of it."""
    tell = ServedTable._tell

    def told(served, *args, **how):
        state = served._ledger.state
        with disguised(state, change) if state.match else contextlib.nullcontext():
            tell(served, *args, **how)

    monkeypatch.setattr(ServedTable, "_tell", told)
    return sent(moves, packed=packed)[1]


def test_the_game_has_every_act_and_never_spells_the_seed():
    moves, (mine, watched) = usual()
    acts = {update.view.full.act for update in updates(watched)}
    assert acts == {"briefing", "planning", "heist", "huddle", "vote", "getaway", "split"}
    assert len(watched) > len(moves) > 100
    assert not any(SEED.encode() in data for data in mine + watched)


def test_at_no_move_is_anything_told_from_what_is_hidden(monkeypatch):
    def change(match):
        change_cards(match)
        move_tiles(match)
        change_seed(match)

    moves, bytes = usual()
    assert sent_in_disguise(monkeypatch, change, moves) == bytes


def test_nor_with_a_pack_from_where_its_tiles_lie_or_which_were_left_in_the_box(monkeypatch):
    def change(match):
        change_cards(match)
        swap_with_the_box(match)
        move_tiles(match)
        change_seed(match)

    moves, bytes = sent(packed=True)
    assert len(moves) > RETURNS and any(b"annexe 7" in data for data in bytes[1])
    assert sent_in_disguise(monkeypatch, change, moves, packed=True) == bytes


def test_a_seats_own_cards_do_change_its_bytes_and_not_a_watchers(monkeypatch):
    moves = usual()[0][:6]
    mine, watched = sent(moves)[1]
    changed = sent_in_disguise(monkeypatch, lambda match: change_cards(match, [0]), moves)
    assert changed[0] != mine and changed[1] == watched


def test_other_agendas_and_unopened_rooms_change_no_event_from_the_deal_to_the_end():
    moves, bytes = usual()
    last = updates(bytes[1][-1:])[0].view
    unopened = last.building.rooms.keys() - last.rooms.keys()
    assert len(unopened) > 1

    def change(match):
        change_cards(match, role=False)
        move_tiles(match, sorted(unopened))
        match.game.setup = replace(match.game.setup, seed="another")

    assert sent(moves, change)[1] == bytes


@pytest.mark.parametrize("role", [(SecretCards, "traitor"), (Cover, "cop")], ids=lambda x: x[1])
def test_a_hidden_role_changes_nothing_until_somebody_looks_into_it(role):
    def change(match):
        match.game._table.world.change(seat_id(1), role[0], **{role[1]: True})

    moves, bytes = usual()
    quiet = next(n for n, (_, move) in enumerate(moves) if move.verb in ("frisk", "accuse"))
    mine, watched = sent(moves[:quiet], change)[1]
    assert quiet > 25 and (mine, watched) == (bytes[0][: len(mine)], bytes[1][: len(watched)])


def test_nor_does_which_card_another_seat_plays_face_down():
    moves, bytes = usual()
    opposite = {STEADY: SKIM, SKIM: STEADY, SHARE: CHEAT, CHEAT: SHARE}
    at = next(n for n, (seat, move) in enumerate(moves) if seat and move in opposite)
    split = [(seat, opposite[x] if seat and x in (SHARE, CHEAT) else x) for seat, x in moves]
    assert split != moves and sent(split)[1] == bytes
    mine, watched = sent([*moves[:at], (moves[at][0], opposite[moves[at][1]])])[1]
    assert (mine, watched) == (bytes[0][: len(mine)], bytes[1][: len(watched)])
