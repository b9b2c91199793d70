import random
from dataclasses import replace

import pygame
import pytest
from pygame import Event

from game.content import catalogue
from game.gui.burglary import choices
from game.gui.burglary.job import JobScreen
from game.gui.burglary.result import ResultScreen
from game.gui.screens.dialog import Dialog
from game.gui.screens.pause import Pause
from game.play.orders import Orders
from game.play.session import Session
from game.rules.burglary.components import THIEF
from tests.gui.reading import words_on
from tests.helpers import SAFE_RUN
from tools.rigging import resume


def test_pointing_at_a_verb_shows_its_forecast_and_plays_nothing(inside):
    inside.command("sneak study")
    inside.click(inside.spot("desk_drawer"))
    inside.hover(inside.row_spot("bash desk_drawer"))
    assert inside.job.marks.forecast.carries == {"study": 40, "foyer": 10}
    assert inside.job.seat.view.turn == 3


def test_a_grey_row_stays_says_why_and_does_nothing(inside):
    inside.command("sneak study")
    inside.click(inside.spot("desk_drawer"))
    inside.click(inside.row_spot("magic_open desk_drawer"))
    menu = inside.job.menu
    assert "no mana" in menu.rows[menu.focus].move.blocked
    assert inside.job.seat.view.turn == 3


def test_a_long_row_takes_two_lines_rather_than_be_cut(inside, monkeypatch):
    shown = choices.about_me(inside.job.seat)
    long = "Slip through the parlour window on the left"
    rows = [replace(shown.rows[0], label=long)]
    inside.job.open_menu(replace(shown, rows=rows), inside.job.actions["more"].rect)
    assert long in " ".join(one.text for one in words_on(inside, monkeypatch))


@pytest.mark.parametrize(("answer", "alarm"), [("Think again", False), ("anyway", True)])
def test_a_move_sure_to_raise_the_alarm_asks_first(inside, answer, alarm):
    for line in ("sneak foyer", "dance", "dance", "dance", "dance"):
        inside.command(line)
    inside.click(inside.spot("house_key"))
    inside.click(inside.row_spot("take house_key"))
    assert isinstance(inside.app.screen, Dialog)
    assert "butler will wake" in inside.app.screen.text
    inside.click_button(answer)
    assert inside.job.seat.view.alarm is alarm


def test_clicking_the_floor_to_shut_a_menu_costs_no_turn(inside):
    inside.click(inside.spot("dresser"))
    floor = inside.job.stage.camera.frame(inside.job.stage.rect_of("foyer"))
    spots = [(floor.centerx, y) for y in range(floor.bottom - 20, floor.top, -20)]
    inside.click(next(spot for spot in spots if not inside.job.menu.covers(spot)))
    assert inside.job.menu is None
    assert inside.job.seat.view.turn == 1


def test_no_animation_blocks_input(inside):
    inside.click(inside.spot("study"))
    assert inside.job.director.busy
    inside.press(pygame.K_w)
    assert inside.job.seat.view.turn == 4
    assert inside.job.stage.thief.room == "study"


def test_escape_goes_back_one_step_at_a_time(inside):
    inside.press(pygame.K_g)
    inside.press(pygame.K_ESCAPE)
    assert inside.job.menu is None
    inside.press(pygame.K_ESCAPE)
    assert isinstance(inside.app.screen, Pause)
    inside.press(pygame.K_ESCAPE)
    assert isinstance(inside.app.screen, JobScreen)


def test_the_command_line_completes_and_recalls(inside):
    inside.type("tsneak stu")
    inside.press(pygame.K_TAB)
    assert inside.job.line.text == "sneak study"
    inside.press(pygame.K_RETURN)
    inside.press(pygame.K_UP)
    assert (inside.job.seat.view.room, inside.job.line.text) == ("study", "sneak study")


def test_rewinding_puts_the_picture_back(inside):
    stage, ground = inside.job.stage, inside.app.surface.copy()

    def drawer():
        stage.ground.chunks.draw(ground, stage.camera)
        area = stage.camera.frame(stage.rect_of("desk_drawer"))
        return pygame.image.tobytes(ground.subsurface(area), "RGB")

    inside.command("sneak study")
    shut = drawer()
    inside.command("lockpick desk_drawer")
    assert drawer() != shut
    inside.press(pygame.K_r)
    inside.settle()
    assert drawer() == shut


@pytest.mark.parametrize("typed", [False, True])
def test_a_rewind_names_the_move_in_words(inside, typed):
    inside.command("sneak study")
    inside.command("lockpick desk_drawer")
    inside.command("undo") if typed else inside.press(pygame.K_r)
    assert inside.job.seat.story[-1].text == "You take back `Lockpick desk drawer`. 2 rewinds left."


def test_every_open_move_can_be_reached_without_typing(inside):
    for line in SAFE_RUN[1:-1]:
        inside.command(line)
        session, view = inside.job.seat, inside.job.seat.view
        subjects = [THIEF, *view.rooms, *view.things, *view.people]
        menus = [choices.about(session, id) for id in subjects] + [choices.ways_out(session)]
        shown = {row.move.command for menu in menus for row in menu.rows}
        assert {option.command for option in session.options if option.forecast} <= shown


def test_the_keyboard_reaches_every_verb_on_a_far_room(inside):
    inside.press(pygame.K_m)
    assert "distract study" in [str(row.move.command) for row in inside.job.menu.rows]


def test_the_choices_when_caught_keep_their_numbers(inside):
    while not inside.job.seat.view.thief.held_by:
        inside.command("wait")
    before = [row.move.command for row in inside.job.menu.rows]
    inside.click(inside.row_spot("attack watch"))
    inside.settle()
    assert [row.move.command for row in inside.job.menu.rows] == before


def test_being_caught_opens_its_choices_and_a_cell_can_be_rewound(inside):
    while not inside.job.seat.view.thief.held_by:
        inside.command("wait")
    verbs = {row.move.command.verb for row in inside.job.menu.rows}
    assert {"attack", "persuade", "submit", "walk"} <= verbs
    inside.click(inside.row_spot("submit"))
    inside.click_button("anyway")
    inside.settle()
    assert isinstance(inside.app.screen, ResultScreen)
    assert inside.app.screen.outcome.kind == "caught"
    inside.click_button("Rewind")
    assert inside.job.seat.view.thief.held_by == "watch"


def test_random_input_and_resizing_never_break_the_window(launch):
    chance, player = random.Random(1), launch()
    player.app.quit = lambda: None
    for label in ("Rob", chance.choice(["Mage", "Warrior", "Bard"]), "Mon", "Start"):
        player.click_button(label)
    keys = [
        getattr(pygame, f"K_{name}")
        for name in ["RETURN", "ESCAPE", "TAB", "UP", "DOWN", "LEFT", "PAGEUP"]
    ]
    keys += [pygame.K_RETURN, pygame.K_RETURN, *map(ord, "ghwmroz")]
    turns = set()
    for _ in range(350):
        width, height = player.app.surface.get_size()
        at, kind = (chance.randrange(width), chance.randrange(height)), chance.random()
        if kind < 0.4:
            player.click(at, chance.choice([1, 1, 3]))
        elif kind < 0.9:
            player.press(chance.choice(keys), chance.choice([0, 0, pygame.KSCAN_1, pygame.KSCAN_2]))
        elif kind < 0.94:
            player.type(chance.choice(["t\0é😀́", "/heist", "x"]))
        elif kind < 0.985:
            player.send(Event(pygame.MOUSEWHEEL, x=0, y=chance.choice([-1, 1])))
        else:
            player.app.window.size = chance.randint(1024, 1500), chance.randint(640, 1000)
        if player.app.console:
            turns.add(player.app.console.seat.view.turn)
    assert len(turns) > 3


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_moves_can_be_acted_out_and_rewound(player, seed):
    chance = random.Random(seed)
    orders = Orders(
        thief=chance.choice(list(catalogue.rulebook().classes)),
        cased=seed % 3 > 0,
        night=chance.choice(["thu", "thu", "sun", "mon"]),
        seed=str(seed),
        difficulty="easy",
    )
    session = Session.start(catalogue.site("ashworth_villa"), orders)
    resume(player.app, session)
    for _ in range(45):
        by_verb = {}
        for option in session.options:
            if option.forecast and option not in session.exits():
                by_verb.setdefault(option.command.verb, []).append(str(option.command))
        verbs = sorted(by_verb.keys() - {"/heist abort", "submit"})
        moving = [verb for verb in ("sneak", "take", "lockpick", "climb") if verb in by_verb]
        line = chance.choice(by_verb[chance.choice(verbs + 3 * moving)])
        player.command("rewind" if chance.random() < 0.1 else line)
        if session.view.over:
            break
        stage = player.job.stage
        assert stage.floors.floor[session.view.room].collidepoint(stage.thief.place)
        player.press(pygame.K_TAB)
        player.press(pygame.K_RETURN)
    assert session.begun
