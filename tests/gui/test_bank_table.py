"""The bank job through the window. The three smoke runs leave pictures in screenshots/smoke."""

import random
from pathlib import Path

import pygame
import pytest

from game.bots import BOTS
from game.bots.playtest.conditions import condition
from game.bots.playtest.record import play
from game.content.bank.box import shipped_box
from game.core.command import Command
from game.gui.bank.ending import BankEnding
from game.gui.bank.setting_up import SettingUp
from game.gui.bank.table import TableScreen
from game.gui.bank.tray import Throw, TrayCard
from game.gui.screens.dialog import Dialog
from game.play.match import Match, default_seats, set_up
from game.play.players import ask
from tests.helpers import at_most
from tools.rigging import bots_move, live

PICTURES = Path(__file__).parents[2] / "screenshots" / "smoke"


def seed_for(wanted, rules, bot):
    """A seed on which two people who play like this bot meet a playtest condition."""
    meets, seats = condition(wanted, shipped_box()), default_seats(2, 2, bot)
    seeds = map(str, range(2000))
    return next(s for s in seeds if meets(play(shipped_box(), set_up(seats, rules, None, s))))


def photograph(player, name):
    PICTURES.mkdir(parents=True, exist_ok=True)
    player.send()
    pygame.image.save(player.app.surface, PICTURES / f"{name}.png")


def seat_button(player, seat, label):
    return [b for b in player.app.screen.buttons if b.label.endswith(label)][seat]


def sit_down(player, seed, rules="Standard"):
    """Two people, by mouse, with the seed typed in."""
    player.click_button("The bank job")
    player.click(seat_button(player, 1, "Player").rect.center)
    player.click(seat_button(player, 2, "Out").rect.center)
    player.click_button(rules)
    player.click_button("Seed")
    for _ in "window":
        player.press(pygame.K_BACKSPACE)
    player.type(seed)
    photograph(player, "set_up")
    player.click_button("Deal")
    player.settle()


def clicks(player, bot):
    """Click the moves that a bot would make, yielding each once it has played out."""
    still = at_most(2000)
    while still(isinstance(player.app.screen, TableScreen)):
        match = player.table.seat
        command, made = bots_move(match, bot), match.moves_made
        player.choose(command)
        player.settle()
        assert match.moves_made > made
        yield command


def cards(player):
    return [item for item in player.table.tray.items if isinstance(item, TrayCard)]


def test_smoke_an_opening_turn(player):
    def first_seat_busts(seed):
        match = Match(set_up(default_seats(2), "classic", None, seed))
        still = at_most(2000)
        while still(match.view.turn_of == 0 and match.view.round == 1):
            events = match.play(
                ask(BOTS["aggressive"], match.game, match.view.seat, match.moves_made)
            )
            if any(event.kind == "complication_drawn" for event in events):
                return True
        return False

    sit_down(player, next(filter(first_seat_busts, map(str, range(2000)))), "Classic")
    photograph(player, "opening_1_lobby")
    view, verbs, complications = player.table.seat.view, [], []
    assert (view.seat, view.action_points, view.tension_max, len(view.rooms)) == (0, 3, 14, 1)
    for command in clicks(player, "aggressive"):
        verbs.append(command.verb)
        if drawn := [card for card in cards(player) if "Complication" in card.deck]:
            assert isinstance(player.table.tray.items[0], Throw)
            complications += drawn
            photograph(player, "opening_2_complication")
        if player.table.seat.view.turn_of == 1:
            break
    photograph(player, "opening_3_next_player")
    assert verbs[0] == "move"
    assert "loot" in verbs
    assert complications
    assert player.table.stage.followed is player.table.stage.robbers[1]


def test_smoke_meeting_a_guard(player):
    sit_down(player, seed_for("wake@1", "standard", "careful"))
    moves = clicks(player, "careful")
    still = at_most(2000)
    while still(not player.table.seat.view.facing):
        next(moves)
    photograph(player, "guard_1_card")
    card = player.table.seat.view.card
    assert cards(player)[-1].title == card.title
    assert [button.label for button in player.table.buttons] == [c.label for c in card.choices]
    assert next(moves).verb == "choose"
    photograph(player, "guard_2_outcome")


def test_smoke_to_the_end_by_way_of_the_police(player):
    sit_down(player, seed_for("police,alarm@3", "classic", "aggressive"), "Classic")
    for _ in clicks(player, "aggressive"):
        if isinstance(player.app.screen, TableScreen) and player.table.seat.view.countdown:
            photograph(player, "police_1_alarm")
    photograph(player, "police_2_end")
    ending = player.app.screen
    assert isinstance(ending, BankEnding)
    assert ending.view.countdown == 0
    assert ending.view.seats("arrested")
    player.click_button("Same bank")
    assert live(player.table.seat).game.setup == ending.setup


def test_a_whole_game_beside_bots_by_keys_alone(player):
    for key in (*[pygame.K_DOWN] * 3, pygame.K_RETURN, pygame.K_RETURN):
        player.press(key)
    arrows = {
        (0, -1): pygame.K_UP,
        (1, 0): pygame.K_RIGHT,
        (0, 1): pygame.K_DOWN,
        (-1, 0): pygame.K_LEFT,
    }
    player.settle()
    still = at_most(2000)
    while still(isinstance(player.app.screen, TableScreen)):
        table, view = player.table, player.table.seat.view
        command, made = bots_move(table.seat), table.seat.moves_made
        if command.verb == "move":
            here, there = view.robbers[view.seat].room, command.object
            player.press(arrows[ord(there[0]) - ord(here[0]), int(there[1]) - int(here[1])])
        else:
            looking = at_most(30)
            while looking(table.focus < 0 or table.moves[table.focus].command != command):
                player.press(pygame.K_TAB)
            player.press(pygame.K_RETURN)
        if isinstance(player.app.screen, Dialog):
            player.press(pygame.K_RIGHT)
            player.press(pygame.K_RETURN)
        player.settle()
        assert table.seat.moves_made > made, f"the keys did not play {command}"
    assert isinstance(player.app.screen, BankEnding)
    assert player.sent == {pygame.KEYDOWN, pygame.KEYUP}
    # The window adds nothing to the rules: it ends as the same seed does among bots alone.
    setup = set_up(default_seats(3, 3), "standard", None, "window")
    assert player.app.screen.view.loot == play(shipped_box(), setup).loot


@pytest.mark.parametrize("choice", ["facing", "looting"])
def test_continue_comes_back_to_the_middle_of_a_choice(launch, choice):
    player = launch()
    sit_down(player, seed_for("wake@2", "standard", "careful"))
    moves = clicks(player, "careful")
    still = at_most(2000)
    while still(not getattr(player.table.seat.view, choice)):
        next(moves)
    before = [button.label for button in player.table.buttons], player.table.tray.items[-1]
    player = launch()
    player.click_button("Continue")
    player.settle()
    assert (
        [button.label for button in player.table.buttons],
        player.table.tray.items[-1],
    ) == before


def test_names_in_any_script_reach_the_table(player):
    player.click_button("The bank job")
    player.click_button("Vera")
    for _ in "Vera":
        player.press(pygame.K_BACKSPACE)
    player.type("Zoë <b> 李")
    player.press(pygame.K_RETURN)
    player.click_button("Deal")
    player.settle()
    assert player.table.seat.acting.name == "Zoë <b> 李"


def test_one_seat_is_not_enough(player):
    player.click_button("The bank job")
    for seat in (1, 2):
        player.click(seat_button(player, seat, "Out").rect.center)
    player.click_button("Seat at least 2")
    assert isinstance(player.app.screen, SettingUp)


def test_once_only_bots_are_inside_the_rest_can_be_skipped(player):
    for label in ("The bank job", "Deal"):
        player.click_button(label)
    player.settle()
    player.choose(Command("escape"))
    player.click(player.table.panels.rect("bar").center)
    assert player.app.console.seat.view.over
    player.settle()
    assert isinstance(player.app.screen, BankEnding)


def test_a_stray_space_or_enter_spends_no_action(player):
    sit_down(player, "1")
    for key in (pygame.K_SPACE, pygame.K_RETURN):
        player.press(key)
    assert player.table.seat.moves_made == 0


def test_random_input_and_resizing_never_break_the_table(player):
    chance, most = random.Random(0), 0
    player.app.quit = lambda: None
    player.click_button("The bank job")
    for seat in range(3, 6):
        player.click(seat_button(player, seat, "Player").rect.center)
    player.click_button("Deal")
    keys = [
        pygame.K_RETURN,
        pygame.K_TAB,
        pygame.K_SPACE,
        pygame.K_z,
        *range(pygame.K_RIGHT, pygame.K_UP + 1),
    ]
    for _ in range(260):
        width, height = player.app.surface.get_size()
        kind = chance.random()
        if kind < 0.3:
            player.click((chance.randrange(width), chance.randrange(height)))
        elif kind < 0.96:
            player.press(chance.choice(keys), chance.choice([0, 0, pygame.KSCAN_1, pygame.KSCAN_2]))
        elif kind < 0.99:
            player.type(chance.choice(["tloot", "tmap", "tend"]))
            player.press(pygame.K_RETURN)
            player.press(pygame.K_ESCAPE)
        else:
            player.app.window.size = chance.randint(1024, 1500), chance.randint(640, 1000)
        most = max(most, player.app.console.seat.moves_made if player.app.console else 0)
    assert most > 10
