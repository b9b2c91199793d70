"""The bank's ending says who did best."""

from game.bots.playtest.record import play
from game.content.bank.box import shipped_box
from game.gui.bank.ending import BankEnding
from game.play.match import Match, default_seats, set_up
from tests.gui.reading import words_on
from tests.gui.test_access import collisions
from tools.rigging import resume


def test_a_full_game_that_is_won_shows_what_each_takes_home(player, monkeypatch):
    setups = (set_up(default_seats(6, 6), "full", None, str(seed)) for seed in range(50))
    resume(player.app, Match(next(x for x in setups if play(shipped_box(), x).won)))
    while player.table.console.bot_move():
        pass
    player.app.show(ending := BankEnding(player.app, player.table.console))
    words = words_on(player, monkeypatch)
    paid = [
        f"Takes home {take.total}" for take in ending.view.full.takes if take.won and take.total
    ]
    assert paid
    assert [one.text for one in words if one.text.startswith("Takes home")] == paid
    assert not [*collisions(words)]
