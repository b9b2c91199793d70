"""Online play in the window. Every server is one that a test starts, on 127.0.0.1."""

import os
import socket
import time
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from game.core.errors import Refused
from game.gui import keys
from game.gui.bank.full.crew_sheet import Peek
from game.gui.bank.scene import Scene
from game.gui.online import chat_key, clipboard, routes, sitting_down
from game.gui.online.acts import OnlineActs
from game.gui.online.company import CompanySheet
from game.gui.online.connecting import Connecting
from game.gui.online.ending import OnlineEnding
from game.gui.online.feed import FASTEST, SKIPPED_FROM
from game.gui.online.hosting import Hosting
from game.gui.online.inviting import typed_address
from game.gui.online.joining import Joining
from game.gui.online.lobby import Lobby
from game.gui.online.requests import HostOnline, JoinOnline
from game.gui.online.status import status
from game.gui.online.table import TYPING_SECONDS, OnlineTable
from game.gui.online.visit import Visit
from game.gui.online.words import plain
from game.gui.screens.dialog import Dialog
from game.online import keyring
from game.online import requests as asks
from game.online.invitation import Invitation, new_secret
from game.online.link import LinkDown
from game.online.own_server import EVERYWHERE, THIS_MACHINE, OwnServer
from game.online.sitting import Sitting
from game.play.seating import default_seats, set_up
from tools.online_tour import PATIENCE, Party


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with patch.dict(os.environ, HEIST_HOME=str(tmp_path_factory.mktemp("server"))):
        own = OwnServer(THIS_MACHINE, lambda: None, port=0)
        # Restoring the environment empties it first, which must not happen as the process starts.
        while not (own.port or own.fault):
            time.sleep(0.01)
    assert not own.fault
    yield own
    own.stop()
    assert own.process.wait(PATIENCE) == 0


@pytest.fixture
def party(launch):
    party = Party(launch((1024, 640)))
    party.window.settings.reduced_motion = True
    party.window.settings.animation_speed = 4
    party.sounds = []
    party.window.audio.play = lambda name, volume=1: party.sounds.append(name)
    yield party
    party.close()


def new_table(rules="standard", clock=0):
    setup = set_up(default_seats(2), rules, None, None, ["planning"] * (rules == "full"))
    return asks.NewTable(asks.TablePlan.of(setup, clock), seed="7")


def host(party, server, **table):
    routes.open_on(party.window, partial(Sitting.open, server.address, new_table(**table), "Ann"))
    party.until(lambda: party.shows(Lobby))
    return party.bring("Bob")


def begin(party):
    party.settle()
    party.click("Begin")
    party.until(lambda: party.visit.game)
    party.settle()


def labels(party):
    return [button.label for button in party.app.screen.buttons]


def test_a_full_game_from_the_lobby_to_a_rematch(party, server):
    bob, player = host(party, server, rules="full"), party.player
    party.click("The big door", "Character", "Otto")
    party.settle()
    assert bob.company.plan.mission != new_table().plan.mission
    assert party.window.notices.texts == ["Bob has chosen that character."]
    begin(party)

    # Bob's card does not disturb Ann, who sees no hand-over screen.
    assert labels(party) == ["I have read them"]
    assert party.sounds.count("ring") == 1
    party.click("I have read them")
    party.settle()
    assert status(party.visit).text == "Waiting for Bob"
    party.click("My cards")
    assert party.shows(Peek)
    assert labels(party) == ["Put them away"]
    party.click("Put them away")
    assert party.shows(OnlineActs)

    party.play_until(lambda: party.shows(OnlineEnding))
    party.click("Debrief")
    player.press(pygame.K_c)
    player.type("Again?")
    player.press(pygame.K_RETURN)
    party.settle()
    assert party.visit.talk[-1].line.text == "Ann: Again?"
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)
    party.click("Rematch", "Rematch")
    party.until(lambda: party.shows(Lobby) and bob.in_lobby)


def test_the_table_follows_the_others_and_rests_while_it_waits(party, server):
    bob, player = host(party, server, clock=3000), party.player
    before = time.monotonic()
    begin(party)
    table = party.app.screen
    assert status(party.visit).text == "Your turn"
    left = party.visit.whole_seconds_left
    assert 2999 - (time.monotonic() - before) <= left <= 3000

    party.click("End turn")
    assert not table.moves, "a second click must not send a second move"
    party.settle()
    party.until(lambda: not party.frame.animated)
    assert (table.moves, party.frame.busy) == ([], False)
    assert status(party.visit).text == "Waiting for Bob"

    room = next(iter(table.seat.view.building.rooms))
    bob.ask(asks.PointAt(room))
    party.until(lambda: any(effect.kind == "pointed by Bob" for effect in table.stage.effects))

    # Moves wait their turn behind a menu, and none of Ann's is offered until they are shown.
    player.press(pygame.K_ESCAPE)
    assert not {"Save", "Start over"} & {*labels(party)}
    rung = party.sounds.count("ring")
    bob.move(next(move.command for move in bob.seat.options if move.command.verb == "end"))
    party.until(lambda: table.feed.queue)
    assert party.sounds.count("ring") == rung + 1
    with pytest.raises(Refused):
        table.seat.send(party.visit.sitting.seat.options[-1].command)
    party.click("Back")
    party.settle()
    assert table.moves
    assert table.seat.view == party.visit.sitting.seat.view

    # A gamepad gives Bob's seat to a bot once he has gone.
    bob.close()
    party.friends.clear()
    party.until(lambda: not party.visit.sitting.company.members[1].here)
    player.pad(pygame.CONTROLLER_BUTTON_BACK)
    assert party.shows(CompanySheet)
    assert not party.frame.typing
    party.click("Give to a bot")
    party.settle()
    assert table.seat.crew[1].bot
    assert "Hand back: seat 2" in labels(party)
    party.click("Back")

    link = party.visit.sitting._link
    with patch.object(link, "send"):
        link.arrivals.put(LinkDown())
        party.click("End turn")
        assert status(party.visit).text == "Link down. Your move will be sent"

    # A view that passes every check, and still cannot be drawn.
    table.feed.queue.append(([], replace(table.seat.update, view=None)))
    party.until(lambda: party.shows(Dialog))
    assert "makes no sense" in party.app.screen.text
    assert isinstance(party.window.screens[0], Joining)


def test_a_refused_command_goes_to_the_chat_only_on_a_second_enter(party, server):
    host(party, server)
    begin(party)
    player, table = party.player, party.app.screen
    player.type("t")
    for line, enters in (("xyzzy", 1), ("nice hat, Bob", 3)):
        player.type(line)
        for _ in range(enters):
            player.press(pygame.K_RETURN)
    party.settle()
    said = [x.line.text for x in party.visit.talk if x.remark and x.remark.what == "said"]
    assert said == ["Ann: nice hat, Bob"]
    assert any("Press Enter to say it" in line.text for line in table.seat.story)


def test_the_others_moves_do_not_take_the_keyboard_in_mid_sentence(party, server):
    ann, player = party.open(server.address, new_table("full"), "Ann"), party.player
    routes.open_on(party.window, partial(Sitting.join, ann.key.invitation, "Bob"))
    party.until(lambda: party.shows(Lobby))
    party.click("Say something")
    player.type("wait")
    ann.ask(asks.Begin())
    party.until(lambda: party.visit.game)
    player.press(pygame.K_SPACE)
    player.type(" for me")
    assert party.shows(CompanySheet)
    assert party.visit.draft.text == "wait for me"

    # The briefing is due, and waits for a line that is being typed at the table.
    table = party.app.screens[0]
    table.panels.set_typing(True, "")
    table.handle(pygame.Event(pygame.TEXTINPUT, text="chat one"))
    party.app.pop()
    for _ in range(10):
        party.frame.update(TYPING_SECONDS / 12)
    assert party.app.screen is table
    party.until(lambda: party.shows(OnlineActs))
    assert table.panels.line.text == "chat one"


def test_the_offer_of_a_seat_goes_once_the_host_has_handed_it_back(party, server):
    ann = party.open(server.address, new_table(), "Ann")
    bob = party.bring("Bob", to=ann.key.invitation)
    ann.ask(asks.Begin())
    party.until(lambda: ann.seat and bob.seat)
    party.friends.pop().close()
    party.until(lambda: not ann.company.members[1].here)
    ann.ask(asks.Cover(1))
    party.until(lambda: ann.company.covered)
    routes.open_on(party.window, partial(Sitting, bob.key))
    party.until(lambda: party.shows(Dialog))
    assert labels(party) == ["Take it back", "Not yet"]
    ann.ask(asks.HandBack(1))
    party.until(lambda: party.shows(OnlineTable))
    assert not party.visit.sitting.company.covered


def test_a_lobby_shows_a_character_and_a_mission_that_this_copy_lacks(party, server):
    host(party, server)
    plan = party.visit.plan
    seats = (plan.seats[0], replace(plan.seats[1], character="zed"))
    strange = replace(plan, mission="moon", seats=seats)
    for is_host in (True, False):
        with patch.object(Visit, "plan", strange), patch.object(Sitting, "is_host", is_host):
            party.frame.build()
        assert party.shows(Lobby)


def test_the_chat_key_gives_way_to_a_players_own_binding(party):
    c, r = (pygame.Event(pygame.KEYDOWN, key=key, mod=0) for key in (pygame.K_c, pygame.K_r))
    assert (chat_key.label(), chat_key.pressed(c), chat_key.pressed(r)) == ("C", True, True)
    try:
        keys.bind({"zoom": "C"})
        assert (chat_key.label(), chat_key.pressed(c), chat_key.pressed(r)) == ("R", False, True)
        keys.bind({})
        keys.show_instead({"rewind": "Select"})
        assert chat_key.label() == "Select"
    finally:
        keys.bind({})
        keys.show_instead({})


def test_a_watcher_pastes_an_invitation_and_is_never_prompted(party, server, monkeypatch):
    ann = party.open(server.address, new_table(), "Ann\x1b[2J\n\u202e王")
    bob = party.bring("Bob", to=ann.key.invitation)
    party.window.ask(JoinOnline())
    party.click("Join")
    assert "not a whole invitation" in party.app.screen.fault
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: f"Come!\n{ann.key.invitation} ok?")
    party.player.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert party.app.screen.invitation.text == str(ann.key.invitation)
    party.click("Join")
    party.until(lambda: party.shows(Dialog))
    assert "Every seat is taken" in party.app.screen.text
    party.click("Watch")
    party.until(lambda: party.shows(Lobby))
    assert not {"Begin", "Off", "Remove: seat 2"} & {*labels(party)}
    monkeypatch.setattr(clipboard, "copy", (copied := []).append)
    party.click("Copy")
    assert copied == [str(ann.key.invitation)]

    ann.ask(asks.Begin())
    party.until(lambda: party.shows(OnlineTable) and ann.seat and bob.seat)
    table = party.app.screen
    assert table.seat.name(0).isprintable()
    while not ann.seat.view.over:
        party.settle()
        assert party.shows(OnlineEnding) or not (table.moves or table.buttons)
        for friend in (ann, bob):
            party.hurry_on(friend)
    party.until(lambda: party.shows(OnlineEnding))
    assert labels(party) == ["Chat", "Leave"]
    assert "ring" not in party.sounds


def test_a_window_that_is_far_behind_catches_up_in_a_few_frames(party, server):
    setup = set_up(default_seats(4, bots=3), "standard", None, None)
    table = asks.NewTable(asks.TablePlan.of(setup), starts_itself=True, seed="7")
    routes.open_on(party.window, partial(Sitting.open, server.address, table))
    party.until(lambda: party.shows(OnlineTable))
    party.window.settings.animation_speed, feed = 1, party.app.screen.feed
    party.player.press(pygame.K_ESCAPE)
    party.hurry_on(party.visit.sitting)
    party.until(lambda: party.visit.sitting.seat.view.over)
    behind = len(feed.queue)
    assert behind > 2 * SKIPPED_FROM
    party.click("Back")
    for _ in range(behind):
        party.frame.update(1 / 60)
        if isinstance(party.app.screen, Scene):
            party.app.pop()
    assert len(feed.queue) < SKIPPED_FROM
    assert feed.pace == FASTEST


def test_a_host_leaves_and_comes_back_to_the_same_address(party, monkeypatch):
    # The usual port could be taken meanwhile, by a test in another process.
    limits = SimpleNamespace(port=20_000 + os.getpid() % 10_000)
    monkeypatch.setattr("game.online.own_server.usual_limits", lambda: limits)
    # On a busy machine, the first server can be slow to give up its port.
    monkeypatch.setattr("game.online.own_server.PORT_PATIENCE", PATIENCE)
    party.click("The bank job", "Host online", "This machine only", "Open the table")
    assert party.shows(Connecting), "the frame must not wait for the server"
    party.until(lambda: party.shows(Lobby))
    first, key = party.visit.server, party.visit.sitting.key
    party.click("Leave")
    assert "seat is kept" in party.app.screen.text
    assert "waits until you are back" in party.app.screen.text
    party.click("Leave", "The bank job", "Join online", "Come back")
    party.until(lambda: party.shows(Lobby))
    assert first.process.wait(PATIENCE) == 0
    assert party.visit.sitting.key.invitation == key.invitation
    assert party.visit.sitting.is_host


def test_it_asks_before_listening_beyond_this_machine(party, server, monkeypatch):
    asked_for = []

    class Pretend:
        """It is really the tests' own server."""

        port, address, fault, comes_back = server.port, server.address, "", False

        def __init__(self, interface, wake, port):
            asked_for.append(interface)
            self.interface = interface

        def stop(self):
            pass

    monkeypatch.setattr(sitting_down, "OwnServer", Pretend)
    monkeypatch.setattr(sitting_down, "can_be_seen", lambda: True)
    for module in ("visit", "inviting"):
        monkeypatch.setattr(f"game.gui.online.{module}.machine_addresses", lambda: ["192.0.2.9"])
    party.window.ask(HostOnline())
    party.click("Open the table", "Not now")
    assert not asked_for
    party.click("Open the table", "Let them in")
    party.until(lambda: party.shows(Lobby))
    assert asked_for == [EVERYWHERE]
    assert party.visit.invitation.address == f"ws://192.0.2.9:{server.port}"
    party.click("Address", "Another address")
    party.player.type("bank.example")
    party.player.press(pygame.K_RETURN)
    assert party.visit.invitation.address == f"ws://bank.example:{server.port}"
    party.click("Leave", "Leave")
    party.window.ask(JoinOnline())
    party.click("Come back")
    assert party.shows(Dialog)
    assert asked_for == [EVERYWHERE]


def test_a_server_that_is_not_there_loses_nothing_that_was_typed(party):
    with socket.socket() as unheard:
        unheard.bind((THIS_MACHINE, 0))
        address = f"ws://{THIS_MACHINE}:{unheard.getsockname()[1]}"
        party.window.ask(HostOnline())
        party.click("Somebody else")
        party.player.type(address)
        party.click("Open the table")
        party.until(lambda: party.shows(Dialog))
    party.click("Back")
    assert party.shows(Hosting)
    assert party.app.screen.server.text == address


def test_a_seat_is_forgotten_only_after_asking(party):
    keyring.keep(keyring.SeatKey(Invitation.new("ws://127.0.0.1:1"), new_secret(), admitted=True))
    party.window.ask(JoinOnline())
    party.click("delete", "Keep it")
    assert keyring.held_keys()
    party.click("delete", "Forget it")
    assert not keyring.held_keys()


def test_a_typed_address_gets_the_servers_port_unless_it_has_its_own():
    assert typed_address(" Bank.example ", 7420) == "ws://bank.example:7420"
    assert typed_address("192.0.2.9:80", 7420) == "ws://192.0.2.9:80"
    assert typed_address("wss://bank.example/heist", 7420) == "wss://bank.example/heist"
    for bad in ("", "two words", "http://bank.example", "bank.example:99999"):
        with pytest.raises(Refused):
            typed_address(bad, 7420)


def test_other_peoples_words_become_one_line_of_text():
    assert plain("a\x00\x1b\u202e\ud800b\n\tЗоя 王") == "ab Зоя 王"
    assert plain("x" * 300, 10) == "xxxxxxxxx…"
