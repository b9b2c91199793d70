"""The job screen shows what is coming: rounds, the strip, and how safe each move is."""

from dataclasses import replace

import pygame
import pytest

from game.core.command import Command
from game.gui import colours, text_size
from game.gui.burglary import choices, safety, tokens
from game.gui.screens.dialog import Dialog
from tests.gui.reading import words_on
from tests.gui.test_access import collisions, faint
from tests.gui.test_colour_blindness import EYES, least_gap
from tools import gestures
from tools.rigging import live


@pytest.fixture
def temple(rob):
    """As released, with a gadget to bring in the newer verbs."""
    player = rob("temple_vault", rank=5, luck="best", kit=("smoke",))
    player.command("sneak nave")
    return player


def wait_for(player, wanted):
    """Lets turns pass until `wanted` finds something, and returns that."""
    for _ in range(12):
        if found := wanted(player.job.seat):
            return found
        player.job.attempt(Command("wait"))
        player.job.hurry()
        player.send()
    raise AssertionError("it never came up")


def risky(seat):
    moves = (safety.safest_way(seat, room) for room in seat.view.rooms)
    return next((m for m in moves if m and m.forecast and m.forecast.unseen_odds < 1), None)


@pytest.mark.parametrize("eyes", EYES)
def test_peoples_colours_stay_apart(eyes):
    assert least_gap(tokens.COLOURS, eyes) > 20


@pytest.mark.parametrize("security", [1, 2])
def test_a_ghost_moves_on_with_its_round_to_the_stop_that_was_numbered_1(rob, security):
    player = rob("temple_vault", security=security)
    job, rooms = player.job, set()
    for _ in range(4):
        player.send()
        trail = job.marks.rounds.trails["cloister_guard"]
        promised = next(halt.where for halt in trail.halts if halt.first <= 1 <= halt.last)
        job.attempt(Command("wait"))
        job.hurry()
        ghost = job.stage.figure("cloister_guard")
        assert (
            ghost.room == promised.room == live(job.seat).game.thief.job.room_of("cloister_guard")
        )
        assert ghost.place.distance_to(promised.point) < 30
        rooms.add(ghost.room)
    assert len(rooms) > 1


def test_pointing_at_a_row_of_the_strip_shows_the_whole_round_and_goes_to_look(temple):
    job = temple.job
    assert job.marks.rounds.trails["crypt_guard"].halts[-1].last == 3
    temple.hover(next(z for z in job.panels.zones() if z.subject == "crypt_guard").rect.center)
    temple.wait(2)
    round = job.seat.view.people["crypt_guard"].round
    assert job.marks.rounds.trails["crypt_guard"].halts[-1].last == len(round) - 1
    assert job.stage.camera.visible().contains(job.stage.rect_of("crypt_guard"))


def test_pointing_at_a_room_shows_the_chance_of_going_unseen_and_the_meeting(temple, monkeypatch):
    move, job = wait_for(temple, risky), temple.job
    temple.hover(job.panels.slots()[move.command.object].center)
    assert job.card.move is move
    words, colour = safety.figure(job.seat.view, move.forecast)
    assert colour != colours.GREEN and words != "100%"
    meeting = move.forecast.best.meetings[0]
    assert job.marks.preview.room_on(meeting.turn) == meeting.room


def test_a_sure_alarm_is_never_green_though_nobody_sees_it(inside):
    seat = inside.job.seat
    loud = seat.weigh(Command("wait")).forecast
    loud = replace(loud, branches=tuple(replace(branch, alarm=True) for branch in loud.branches))
    assert loud.unseen_odds == 1
    assert safety.figure(seat.view, loud) == ("alarm", colours.RED)


def test_a_double_click_on_a_room_goes_round_the_guard_once(temple):
    def detour(seat):
        return next(
            (m for m in seat.moves.values() if m.command.verb == "skirt" and m.forecast), None
        )

    move = wait_for(temple, detour)
    assert move.command in [row.move.command for row in choices.places(temple.job.seat).rows]
    with gestures.moves_played(temple.app) as moves:
        gestures.double_click(temple, temple.job.panels.slots()[move.command.object].center)
    assert moves == [str(move.command)]
    assert not temple.job.seat.view.alarm


def test_a_move_sure_to_be_seen_asks_first(temple):
    def seen(seat):
        open_now = (move for move in seat.options if move.forecast)
        return next(
            (m for m in open_now if not (m.forecast.unseen_odds or m.forecast.sure_alarm)), None
        )

    move, job = wait_for(temple, seen), temple.job
    turn = job.seat.view.turn
    job.attempt(move.command)
    assert isinstance(temple.app.screen, Dialog) and "seen" in temple.app.screen.title
    temple.press(pygame.K_RETURN)
    assert job.seat.view.turn == turn


@pytest.mark.parametrize("size", ["normal", "largest"])
def test_seven_people_awake_fit_the_smallest_window_and_leave_the_map_room(
    temple, monkeypatch, size
):
    text_size.choose(size)
    seat = temple.job.seat
    guard = seat.view.people["cloister_guard"]
    ids = [*seat.view.people, "p7"][:7]
    people = {id: replace(guard, label=f"Guest {n}", number=n) for n, id in enumerate(ids)}
    seat.view = replace(seat.view, people=people)
    words = words_on(temple, monkeypatch)
    assert [*collisions(words), *faint(words)] == []
    assert {zone.subject for zone in temple.job.panels.strip.zones} >= people.keys()
    assert temple.job.panels.viewport.height > 320


def test_the_panels_are_not_painted_again_while_nothing_changes(temple, monkeypatch):
    temple.hover(temple.job.panels.slots()["north_walk"].center)
    monkeypatch.setattr(temple.job.panels, "paint_dials", None)
    monkeypatch.setattr(temple.job.stage.household, "leg", None)
    temple.wait(0.5)
