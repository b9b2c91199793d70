"""The one window for every kind of scene, played with a player's own events."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pygame
import pytest

from game import modes
from game.cli import main
from game.content import catalogue
from game.content.scenes import books
from game.core.command import Command
from game.gui.audio import LOOPS
from game.gui.requests import Play, ToTitle, Watch
from game.gui.scenes import choices, telling
from game.gui.scenes.briefing import SceneBriefing
from game.gui.scenes.debrief import SceneDebriefScreen
from game.gui.scenes.headline import Headline
from game.gui.scenes.manual import Manual
from game.gui.scenes.notebook import Notebook
from game.gui.scenes.playback import ScenePlayback
from game.gui.scenes.result import SceneResult
from game.gui.screens import saves
from game.gui.screens.dialog import Dialog
from game.hosts.scene import SceneHost
from game.play.orders import Orders
from game.rules.scenes.book import ABORT
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole
from tools import scene_tour

SCENES = list(books.shipped())
PARTY, CON, DELVE = "ashworth_soiree", "mutual_by_day", "undercroft"


@cache
def winning_run(scene):
    return scene_tour.begin(scene)[1]


def console_after(scene, moves=0):
    host = SceneHost.start(scene, Orders(seed=scene_tour.SEED, luck="best"))
    console = SceneConsole(SceneSeat(host), in_window=True)
    for command in winning_run(scene)[:moves] if moves else ():
        console.play(command)
    return console


@pytest.fixture
def enter(launch):
    def enter(scene, moves=0):
        player = launch((1024, 640))
        player.app.settings.reduced_motion = True
        player.app.ask(Play(console_after(scene, moves)))
        player.settle()
        return player

    return enter


def leaves(shown):
    for row in shown.rows:
        yield from leaves(row.opens) if row.opens else [row.move.command]


@pytest.mark.parametrize("scene", SCENES)
def test_every_move_is_under_all_moves_and_under_each_of_its_objects(scene):
    console = console_after(scene)
    for number, command in enumerate(winning_run(scene)):
        seat = console.seat
        if number % 6 == 0:
            listed = {move.command for move in seat.options}
            assert sorted(leaves(choices.everything(seat))) == sorted(listed)
            for id in {id for one in listed for id in one.object.split()}:
                taking_it = {one for one in listed if id in one.object.split()}
                assert taking_it <= set(leaves(choices.about(seat, id)))
        console.play(command)


@pytest.mark.parametrize("scene", SCENES)
def test_nobody_covers_anybody_and_the_stage_ends_as_the_view_does(enter, scene):
    screen = enter(scene).scene
    for command in winning_run(scene)[:16]:
        screen.attempt(command)
        screen.hurry()
        stage, view = screen.stage, screen.seat.view
        assert not [1 for a, b in combinations(stage.cast(), 2) if a.body.colliderect(b.body)]
        assert stage.floors.room_at(stage.player.place) == view.room
        solid = {id: f.room for id, f in stage.crowd.figures.items() if not f.wash}
        assert solid == {id: one.room for id, one in view.people.items() if one.in_view}


def test_a_click_on_a_room_is_forecast_and_goes_there_and_can_be_rewound(enter):
    player = enter(CON)
    screen, start, room = player.scene, player.scene.seat.view.room, winning_run(CON)[0].object
    player.hover(player.spot(room))
    assert screen.card.move.command == Command("go", room) and screen.marks.route
    player.click(player.spot(room))
    player.settle()
    assert screen.seat.view.room == screen.stage.player.room == room
    player.click_button("Rewind")
    assert screen.seat.view.room == screen.stage.player.room == start
    assert f"Go to {screen.seat.label(room)}" in screen.seat.story[-1].text


def test_a_pad_picks_a_verb_then_its_objects_goes_back_and_is_asked_first(enter):
    player = enter(PARTY, -1)
    screen, last = player.scene, winning_run(PARTY)[-1]

    def lead_on():
        rows = screen.menu.rows
        wanted = next(n for n, row in enumerate(rows) if last in leaves(replace(shown, rows=[row])))
        player.pad(
            *[pygame.CONTROLLER_BUTTON_DPAD_DOWN] * ((wanted - screen.menu.focus) % len(rows))
        )
        player.pad(pygame.CONTROLLER_BUTTON_A)

    player.pad(pygame.CONTROLLER_BUTTON_X)
    shown = screen.menu.choices
    lead_on()
    player.pad(pygame.CONTROLLER_BUTTON_B)
    assert (
        screen.menu.title == shown.title and screen.menu.rows[screen.menu.focus].verb == last.verb
    )
    for _ in range(3):
        lead_on()
    assert isinstance(player.app.screen, Dialog) and not screen.seat.view.over
    player.pad(pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A)
    player.settle()
    scene_tour.read_headlines(player)
    assert isinstance(player.app.screen, SceneResult) and screen.seat.view.won
    assert screen.seat.host.debrief().slip == 0


def test_a_move_that_would_end_it_badly_asks_first_even_when_typed(launch):
    player, console, wait = launch((1024, 640)), console_after(PARTY), Command("wait")
    while not console.seat.moves[wait].forecast.best.ends:
        console.play(wait)
    player.app.ask(Play(console))
    player.type("twait")
    player.press(pygame.K_RETURN)
    player.click_button("Think again")
    assert not console.seat.view.over


def test_when_the_player_cannot_wait_their_answers_come_up_once(launch):
    player, console = launch((1024, 640)), console_after(CON)
    seat = console.seat
    while not seat.weigh(Command("wait")).blocked:
        open = [move for move in seat.options if move.forecast and move.forecast.route]
        console.play(max(open, key=lambda move: len(move.forecast.best.happens)).command)
    player.app.ask(Play(console))
    player.settle()
    assert set(leaves(player.scene.menu.choices)) == {m.command for m in seat.options if m.forecast}
    player.press(pygame.K_ESCAPE)
    player.click_button("Notebook")
    player.click_button("Close")
    assert player.scene.menu is None


def test_the_notebook_opens_the_verbs_of_a_person(enter):
    player = enter(PARTY, 2)
    seat = player.scene.seat
    id = next(id for id, one in seat.view.people.items() if one.room == seat.view.room)
    player.press(pygame.K_o)
    assert isinstance(player.app.screen, Notebook)
    player.click_button(telling.name(seat, id))
    player.click_button("What can I do")
    assert player.scene.menu.title == telling.name(seat, id)


def test_a_spent_row_keeps_its_number_and_a_guest_can_be_introduced_to_anyone():
    seat, places = console_after(PARTY).seat, choices.Places()
    listen = next(m.command for m in seat.options if m.command.verb == "listen" and m.forecast)
    before = places.kept(seat, choices.about(seat, listen.object))
    away = {id for id, one in seat.view.people.items() if one.room != seat.view.room}
    assert {c.object.split()[1] for c in leaves(before) if c.verb == "introduce"} == away
    seat.send(listen)
    after = places.kept(seat, choices.about(seat, listen.object))
    assert [row.verb for row in after.rows[: len(before.rows)]] == [row.verb for row in before.rows]
    assert after.rows[0].verb == "listen" and not after.rows[0].usable


def test_in_a_delve_no_click_walks_past_a_tell_and_no_ghost_is_stale():
    console, tells, heard = console_after(DELVE), 0, 0
    for command in winning_run(DELVE)[:30]:
        console.play(command)
        seat, view = console.seat, console.seat.view
        for id, door in view.things.items():
            if view.room in door.rooms and "tell" in [mark.key for mark in door.marks]:
                (beyond,), tells = set(door.rooms) - {view.room}, tells + 1
                assert not choices.is_plain_walk(seat, choices.way_into(seat, beyond))
                assert choices.about(seat, id).rows[0].verb == "read"
                assert Command("read", id) in leaves(choices.about(seat, beyond))
        for id in view.rooms:
            for mark in telling.shown_as(seat, view, id, "ripple"):
                heard += not view.people[mark.values["person"]].in_view
                assert view.people[mark.values["person"]].room == id
    assert tells and heard


def test_the_notebook_has_a_button_to_name_the_pair(enter):
    player = enter(PARTY, -1)
    player.press(pygame.K_o)
    player.click_button("Name the pair")
    assert winning_run(PARTY)[-1] in leaves(player.scene.menu.choices)


def test_a_dial_shows_now_and_then_in_the_terms_that_it_is_read_in():
    seat = console_after(PARTY).seat
    (id, change), *_ = seat.moves[Command("wait")].forecast.best.dials.items()
    left = seat.view.dials[id].most - seat.view.dials[id].value
    assert telling.dial_figure(seat, id, change) == f"{left} → {left - 1} turns left"


def test_a_scene_plays_its_own_loop_and_no_rain_until_it_is_left(enter):
    player = enter(CON)
    audio, own = player.app.audio, len(LOOPS)
    assert audio.start()
    audio._loader.join()
    audio.update(10)
    heard = pygame.mixer.Channel(own).get_sound()
    assert heard is audio._sound(player.scene.seat.book.ambience.loop)
    assert pygame.mixer.Channel(own).get_volume()
    assert not pygame.mixer.Channel(LOOPS.index("rain")).get_volume()
    player.app.ask(ToTitle())
    audio.update(10)
    assert not pygame.mixer.Channel(own).get_volume()


def test_a_headline_waits_to_be_read(enter):
    run, console = winning_run(CON), console_after(CON)
    moves = next(
        number
        for number, command in enumerate(run)
        if any(wording.row_of(console.seat, e).headline for e in console.play(command).events)
    )
    player = enter(CON, moves)
    player.scene.attempt(run[moves])
    player.settle()
    player.wait(5)
    assert isinstance(player.app.screen, Headline)
    scene_tour.read_headlines(player)
    assert player.scene.seat.moves_made == moves + 1


def test_the_list_leads_to_a_scene_that_can_be_continued_given_up_and_watched(launch):
    player = launch((1024, 640))
    for label in ("Other jobs", "Other kinds", "Mutual", "Bard", "Level 3", "Begin", "Wait"):
        player.click_button(label)
    player = launch((1024, 640))
    player.click_button("Continue")
    seat = player.scene.seat
    assert (seat.fixed.visitor.id, seat.fixed.security, seat.view.turn) == ("bard", 3, 1)
    player.press(pygame.K_F1)
    assert isinstance(player.app.screen, Manual)
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_p)
    player.click_button(seat.book.verbs[ABORT].label)
    player.go_ahead()
    player.settle()
    player.click_button("Another go")
    assert isinstance(player.app.screen, SceneBriefing) and player.app.screen.orders.security == 3
    player.app.ask(Watch(seat.host.recording))
    assert isinstance(player.app.screen, ScenePlayback)
    player.settle()
    assert isinstance(player.app.screen, SceneDebriefScreen)
    player.press(pygame.K_UP)
    player.click_button("Take over")
    assert player.scene.seat.view.turn == 1 and player.scene.seat.host.practice


def test_the_load_screen_has_an_icon_for_a_save_of_every_mode():
    assert modes.MODES.keys() - {"campaign"} <= saves.ICONS.keys()


def test_a_designers_scene_is_listed_and_restarts_when_saved(launch, monkeypatch):
    catalogue.own_maps().mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(catalogue.own_maps())
    assert main(["new-map", "My Party", "--kind", "conversation"]) == 0
    file = next(iter(catalogue.own_files().values()))
    player = launch((1024, 640))
    for label in ("Other jobs", "Other kinds", "More targets", "My Party", "Begin", "Wait"):
        player.click_button(label)
    good = file.read_text(encoding="utf-8")
    file.write_text("<map", encoding="utf-8")
    player.app.poll()
    player.click_button("Back")
    assert player.scene.seat.view.turn == 1
    file.write_text(good.replace("My Party", "A Longer Party"), encoding="utf-8")
    player.app.poll()
    assert (player.scene.seat.fixed.title, player.scene.seat.view.turn) == ("A Longer Party", 0)
