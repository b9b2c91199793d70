"""The searching bot: what it may know, and what its searches find."""

import pytest
from msgspec.structs import replace

from game.bots import BOTS
from game.bots.searching import guesses, pushes
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.core.dice import Dice
from game.play.players import ask
from game.rules.bank.game import Bank
from tests.bots.playing import trial


def test_it_plays_the_same_whatever_is_face_down():
    """Before each move, a twin game gets other dice, other decks and other face-down tiles."""
    setup, compared = trial(players=2, bot="searching").setup("peek"), 0
    game = Bank(shipped_box(), setup)
    while (seat := game.to_act()) is not None:
        twin = Bank(shipped_box(), setup)
        twin.restore(game.snapshot())
        twin.setup, twin._table.dice = replace(setup, seed="other"), Dice("other")
        laid = twin.layout.laid
        hidden = [room for room in laid if room not in game.view().rooms]
        tiles = [laid[room].tile for room in hidden]
        for room, tile in zip(hidden, reversed(tiles), strict=True):
            laid[room] = replace(laid[room], tile=tile)
        move = ask(BOTS["searching"], game, seat, compared)
        assert ask(BOTS["searching"], twin, seat, compared) == move
        game.apply(move)
        compared += 1
    assert compared > 40


@pytest.mark.parametrize("seed", "abcde")
def test_its_guesses_never_rule_out_the_truth_and_hold_one_vault(seed):
    game = Bank(shipped_box(), trial().setup(seed))
    prospects = guesses.prospects(game.view(), game.box)
    for room, possible in prospects.items():
        tile = game.layout.laid[room].tile
        assert not tile.chips or (tile.chips, tile.lock) in [(p.chips, p.lock) for _, p in possible]
    vaults = [odds for possible in prospects.values() for odds, p in possible if p.vault]
    assert sum(vaults) == pytest.approx(1, abs=0.15) and len(vaults) < len(prospects) / 2


@pytest.mark.parametrize(
    ("worth", "bust", "fall", "caught", "keeps_at"),
    [(1, 0, 0, 0, 3), (1, 2, 1, 0, 1), (3, 1, 0.8, 0, 2), (3, 1, 0.8, 1, 3), (1, 4, 1, 0, 0)],
)
def test_when_to_keep_turns_on_the_room_the_track_and_a_friend(worth, bust, fall, caught, keeps_at):
    falls = pushes.rolls(read_levers("standard"))
    stakes = pushes.Stakes(worth, 0, bust, fall, caught, most=12)
    assert sum(odds for odds, _, _ in falls) == pytest.approx(1)
    assert next(hand for hand in range(9) if not pushes.pays(falls, stakes, hand)) == keeps_at
