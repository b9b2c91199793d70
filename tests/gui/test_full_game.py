"""The full bank game through the window, with six people at one screen."""

import pygame

from game.bots import BOTS
from game.content.bank.box import shipped_box
from game.gui.bank.ending import BankEnding
from game.gui.bank.full.acts import Acts
from game.gui.bank.full.crew_sheet import CrewSheet, Peek
from game.gui.bank.full.reveal import Reveal
from game.gui.bank.scene import Scene
from game.gui.screens.dialog import Dialog
from game.play.match import default_seats, open_bank, set_up
from game.play.players import ask
from game.rules.bank.full.components import SecretCards
from game.rules.bank.verbs import EXTRAS
from game.text.bank import describe
from tests.helpers import at_most
from tools.rigging import bots_move, live, resume, show_changes

SEED = "evening"
ACTS = ["briefing", "planning", "heist", "huddle", "getaway", "split"]


def seed_that_is_won():
    """By six careful players, so that it reaches the split."""
    for seed in map(str, range(50)):
        game, moves = open_bank(shipped_box(), set_up(default_seats(6), "full", None, seed)), 0
        still = at_most(2000)
        while still((seat := game.to_act()) is not None):
            game.apply(ask(BOTS["careful"], game, seat, moves))
            moves += 1
        if game.view().won:
            return seed
    raise AssertionError("no game was won")


def deal(player, people=6, seed=SEED, off=()):
    player.app.settings.animation_speed = 10
    player.click_button("The bank job")
    for number in range(6):
        screen = player.app.screen
        wanted = "Player" if number < people else "Out"
        player.click([b for b in screen.buttons if b.label == wanted][number].rect.center)
    player.click_button("Full")
    if off:
        player.click_button("Parts")
        for part in (*off, "Done"):
            player.click_button(part)
    player.app.screen.seed.text = seed
    player.click_button("Deal")
    player.settle()
    return player.app.console.seat


def play_a_move(player):
    """As the careful bot would, but by clicking."""
    match, screen = player.app.console.seat, player.app.screen
    labels = [button.label for button in screen.buttons]
    if isinstance(screen, Scene | Acts) and (len(labels) == 1 and "read" not in labels[0]):
        player.click_button(labels[0])
        return
    command = bots_move(match)
    if isinstance(screen, Acts) and command.verb.capitalize() in labels:
        player.click_button(command.verb.capitalize())
    elif isinstance(screen, Acts):
        index = [move.command for move in match.options].index(command)
        player.click(screen.buttons[index].rect.center)
    elif command.verb in EXTRAS:
        player.click(screen.crew_button.rect.center)
        player.click_button(describe.action_name(match, command))
        if isinstance(player.app.screen, Dialog):
            player.click_button("anyway")
    else:
        player.choose(command)


def catch_up(player):
    """Without drawing, which the next click does."""
    for _ in range(3):
        player.app.screen.hurry()
        player.app.screen.update(0.1)


def test_six_seats_play_from_planning_to_the_split_saved_and_loaded_in_each_act(player):
    deal(player, seed=seed_that_is_won())
    loaded_in = []
    for _ in range(1000):
        if isinstance(player.app.screen, Reveal):
            break
        match = player.app.console.seat
        act = match.view.full.act
        if act not in (*loaded_in, "over") and match.moves_made:
            loaded_in.append(act)
            before = live(match).game.snapshot()
            player.press(pygame.K_ESCAPE)
            for label in ("Title screen", "Continue"):
                player.click_button(label)
            catch_up(player)
            assert player.app.console.seat is not match
            assert live(player.app.console.seat).game.snapshot() == before
        play_a_move(player)
        catch_up(player)
    assert [act for act in loaded_in if act != "vote"] == ACTS
    takes = player.app.screen.takes
    assert len(takes) == 6 and any(take.total for take in takes)
    player.click_button("Go on")
    assert isinstance(player.app.screen, BankEnding)


def picture(player):
    player.app.screen.build()
    player.send()
    return pygame.image.tobytes(player.app.surface, "RGB")


def swap_secret(match, seat):
    """For one that differs in every way."""
    world, was = live(match).game.snapshot(), live(match).secret(seat)
    agenda = next(id for id in live(match).game.box.full.agendas if id != was.agenda)
    other = SecretCards(agenda, not was.traitor, pocket=7)
    id = f"@seat {seat}"
    world[id] = tuple(other if isinstance(part, SecretCards) else part for part in world[id])
    live(match).game.restore(world)
    show_changes(match)


def test_nothing_secret_shows_until_the_screen_is_handed_over_or_after_a_pause(player):
    match = deal(player, people=2)
    covered = picture(player)
    swap_secret(match, 0)
    assert picture(player) == covered
    player.click_button("I am Vera")
    uncovered = picture(player)
    swap_secret(match, 1)
    assert picture(player) == uncovered
    swap_secret(match, 0)
    assert picture(player) != uncovered
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)
    assert [button.label for button in player.app.screen.buttons] == ["I am Vera: show me"]


def test_cards_can_be_looked_at_again_behind_the_hand_over_and_never_reach_the_story(player):
    match = deal(player, people=2, off=("Planning",))
    for name in ("Vera", "Otto"):
        player.click_button(f"I am {name}")
        player.click_button("I have read")
    player.settle()
    player.type("tcards")
    player.press(pygame.K_RETURN)
    assert isinstance(player.app.screen, CrewSheet)
    player.click_button("Otto's cards")
    assert isinstance(player.app.screen, Peek) and player.app.screen.covered
    title = live(match).game.box.full.agendas[live(match).secret(1).agenda].title
    assert all(title not in line.text for line in match.story)


def test_every_part_can_be_switched_off_at_set_up(player):
    parts = ("Planning", "Abilities", "Conditions", "Agendas", "Traitor", "Getaway", "Split")
    match = deal(player, people=2, off=parts)
    assert live(match).game.setup.levers.parts == ()
    assert player.table.moves


def test_space_never_lifts_the_hand_over_or_plays_a_card_and_f1_gives_the_rules(player):
    match = deal(player, people=2)
    player.press(pygame.K_SPACE)
    assert player.app.screen.covered
    player.click_button("I am Vera")
    player.press(pygame.K_SPACE)
    assert match.moves_made == 0
    player.press(pygame.K_F1)
    assert player.app.screen.mode == "full"


def test_the_huddle_cards_change_places_so_that_the_pointer_tells_nothing(player):
    deal(player, off=("Planning",))
    orders = set()
    for _ in range(400):
        labels = tuple(button.label for button in player.app.screen.buttons)
        orders |= {labels} if "Steady" in labels else set()
        if len(orders) > 1:
            break
        match = player.app.console.seat
        if isinstance(player.app.screen, Acts):
            play_a_move(player)
        else:
            # The table need not act out the heist that leads to the huddle.
            still = at_most(2000)
            while still(match.view.full.act == "heist"):
                match.send(
                    ask(BOTS["careful"], live(match).game, match.view.seat, match.moves_made)
                )
            resume(player.app, live(match))
        catch_up(player)
    assert len(orders) > 1


def test_the_table_and_its_clues_look_the_same_whoever_holds_what(player):
    player.app.settings.reduced_motion = True
    match = deal(player, people=2, off=("Planning",))
    for name in ("Vera", "Otto"):
        player.click_button(f"I am {name}")
        player.click_button("I have read")
    player.settle()
    for _ in ("the table", "the crew's sheet"):
        before = picture(player)
        for seat in (0, 1):
            swap_secret(match, seat)
        assert picture(player) == before
        player.press(pygame.K_m)
    assert isinstance(player.app.screen, CrewSheet)
