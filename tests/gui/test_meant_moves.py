"""The window plays no move that the player did not mean."""

import pygame
import pytest
from pygame import Event

from game.core.command import Command
from game.gui import keyboard
from game.gui.bank.ending import BankEnding
from game.gui.bank.full.acts import Acts
from game.gui.burglary.result import ResultScreen
from game.gui.requests import NewGame
from game.play import contracts
from game.play.match import Match, default_seats, set_up
from game.play.orders import Orders
from game.play.session import Session
from tests.helpers import at_most
from tools import gestures
from tools.rigging import console_at, live, resume


@pytest.mark.parametrize("ticks", [0, 1, 3])
def test_a_double_click_on_a_verb_is_one_move(inside, ticks):
    inside.command("sneak study")
    inside.click(inside.spot("desk_drawer"))
    with gestures.moves_played(inside.app) as moves:
        gestures.double_click(inside, inside.row_spot("force desk_drawer"), ticks)
    assert moves == ["force desk_drawer"]
    assert not inside.job.menu


def test_two_clicks_with_a_pause_between_are_two_moves(inside):
    with gestures.moves_played(inside.app) as moves:
        gestures.double_click(inside, inside.job.actions["wait"].rect.center)
        assert moves == ["wait"]
        gestures.double_click(inside, inside.job.actions["wait"].rect.center, ticks=8)
    assert moves == ["wait"] * 3


def test_clicking_on_and_on_is_more_than_one_gesture(inside):
    with gestures.moves_played(inside.app) as moves:
        gestures.double_click(inside, inside.job.actions["wait"].rect.center, ticks=3, clicks=7)
    assert moves == ["wait"] * 3


def test_quick_taps_of_a_moves_own_key_all_count_and_holding_it_does_not(inside):
    with gestures.moves_played(inside.app) as moves:
        gestures.hurry(inside, pygame.K_w, taps=3, ticks=1)
        gestures.hold(inside, pygame.K_w)
    assert moves == ["wait"] * 4


@pytest.mark.parametrize("hurry", [pygame.K_SPACE, pygame.K_RETURN, "click"])
def test_hurrying_the_banks_last_turn_stops_at_its_result(player, hurry):
    match = Match(set_up(default_seats(2), "classic", None, "test"))
    match.play(Command("escape"))
    resume(player.app, match)
    player.settle()
    player.choose(Command("escape"))
    if hurry == "click":
        ending = BankEnding(player.app, player.table.console)
        ending.build()
        gestures.double_click(player, ending.buttons[0].rect.center, ticks=5, clicks=4)
    else:
        gestures.hurry(player, hurry, taps=4, ticks=5)
    assert isinstance(player.app.screen, BankEnding)
    player.press(pygame.K_SPACE)
    assert isinstance(player.app.screen, BankEnding)
    player.press(pygame.K_RETURN)
    assert not isinstance(player.app.screen, BankEnding)


def test_a_press_just_as_a_screen_comes_up_by_itself_chooses_nothing(inside):
    inside.job.attempt(Command("sneak", "servant_entrance"))
    while not isinstance(inside.app.screen, ResultScreen):
        inside.app.frame([], 0.1)
    inside.press_again(pygame.K_SPACE)
    assert isinstance(inside.app.screen, ResultScreen)


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI, pygame.KMOD_LALT])
def test_a_shortcut_meant_for_the_system_does_nothing(inside, mod):
    with gestures.moves_played(inside.app) as moves:
        for key in (pygame.K_w, pygame.K_h, pygame.K_r):
            inside.press(key, mod=mod)
        inside.send(Event(pygame.KEYDOWN, key=pygame.K_t, scancode=0, mod=mod))
        inside.type("t")
    assert not (moves or inside.job.typing)


def test_alt_enter_is_full_screen_and_chooses_no_row(inside):
    inside.press(pygame.K_g)
    inside.press(pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert inside.app.settings.full_screen
    assert live(inside.job.seat).commands == ["sneak servant_entrance"]


def test_the_keypad_is_arrows_without_num_lock_and_digits_with_it(inside, monkeypatch):
    monkeypatch.setattr(keyboard, "HAS_NUM_LOCK", True)
    inside.press(pygame.K_g)
    second = str(inside.job.menu.rows[1].move.command)
    with gestures.moves_played(inside.app) as moves:
        inside.press(pygame.K_KP_2, pygame.KSCAN_KP_2)
        assert (moves, inside.job.menu.focus) == ([], 1)
        inside.press(pygame.K_KP_2, pygame.KSCAN_KP_2, pygame.KMOD_NUM)
    assert moves == [second]


def test_keys_go_by_their_place_on_a_layout_of_another_script(inside):
    def tap(letter, scancode):
        key = {"key": ord(letter), "scancode": scancode, "mod": 0}
        text = Event(pygame.TEXTINPUT, text=letter)
        inside.send(Event(pygame.KEYDOWN, **key), text, Event(pygame.KEYUP, **key))

    tap("ц", pygame.KSCAN_W)
    assert live(inside.job.seat).commands[-1] == "wait"
    tap("е", pygame.KSCAN_T)
    tap("ц", pygame.KSCAN_W)
    assert (inside.job.typing, inside.job.line.text) == (True, "ц")


def test_a_digit_picks_a_getaway_cards_choice(player):
    match = Match(set_up(default_seats(2, 2), "full", None, "test"))
    console = console_at(match, in_window=True)
    still = at_most(2000)
    while still(match.view.full.act != "getaway"):
        console.bot_move()
    people = Match(set_up(default_seats(2), "full", None, "test"))
    people.game.restore(match.game.snapshot())
    people._refresh()
    resume(player.app, people)
    player.wait(1)
    assert isinstance(player.app.screen, Acts)
    last = [move for move in people.options if not move.blocked][-1].command
    player.press(ord(last.object), pygame.KSCAN_1 + int(last.object) - 1)
    assert people.commands == [str(last)]


def test_pasting_types_one_line_and_plays_nothing(inside, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "sneak\tstudy\r\n")
    inside.type("t")
    inside.press(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert inside.job.line.text == "sneak study"
    inside.app.ask(NewGame("bank"))
    inside.click_button("Seed")
    inside.press(pygame.K_v, mod=pygame.KMOD_LGUI)
    assert inside.app.screen.seed.text == "sneak study"


def test_get_out_leads_to_an_exit_that_takes_a_climb(player):
    site = contracts.seeded("b1", 3)
    session = Session.start(site, Orders(seed="b1", luck="best").fit_for(site.target))
    for _ in range(3):
        here = session.view.room
        onward = [
            option.command
            for option in session.options
            if option.forecast and option.forecast().route and option not in session.exits()
        ]
        session.play(max(onward, key=lambda command: command.verb != "sneak"))
        if session.view.room != here and not any(move.forecast for move in session.exits()):
            break
    assert not any(move.forecast for move in session.exits())
    resume(player.app, session)
    player.settle()
    player.press(pygame.K_o)
    for _ in range(5):
        if not session.view.over:
            player.press(pygame.K_RETURN)
            player.settle()
    assert session.view.outcome in ("clean", "seen")
