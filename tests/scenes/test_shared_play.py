"""What every kind of scene gets from the shared rules and the console."""

import pytest

from game.core.command import Command
from game.hosts.scene import SceneHost
from game.play.orders import Orders
from game.scene.building import Building, Doorway, Room
from game.seats.scene import SceneSeat
from game.text.scenes import wording
from game.text.scenes.console import SceneConsole


def console_of(scene, *lines):
    console = SceneConsole(SceneSeat(SceneHost.start(scene, Orders(seed="7"))))
    for line in lines:
        assert console.submit(line).ok
    return console


def answer(console, line):
    return " ".join(one.text for one in console.submit(line).lines)


@pytest.mark.parametrize(("risky", "through"), [("b", "c"), ("c", "b")])
def test_of_two_equal_ways_the_safer_is_taken_but_never_a_longer_one(risky, through):
    doors = [Doorway(pair, pair, tuple(pair), 0) for pair in ("ab", "ac", "bd", "cd", "bc")]
    building = Building([Room(id, id) for id in "abcd"], doors)
    routes = building.routes("a", lambda step: True, lambda step: 9 * (step.end == risky))
    assert [step.end for step in routes["d"]] == [through, "d"]
    assert len(routes[risky]) == 1


def test_a_walk_that_will_be_stopped_says_where_and_ends_there():
    seat = console_of("mutual_by_day", "go banking hall").seat
    move = next(m for m in seat.options if m.forecast and m.forecast.stops_short)
    _, stop = move.forecast.route[move.forecast.best.walked - 1]
    assert f"You will stop {seat.where(stop)}" in wording.weigh(seat, move)
    seat.send(move.command)
    assert seat.view.room == stop != move.command.object


def test_the_con_walks_round_a_forbidden_room_when_that_is_no_further():
    seat = console_of("mutual_by_day", "go banking hall").seat
    route = seat.moves[Command("go", "cloakroom")].forecast.route
    assert [seat.label(room) for _, room in route] == ["the loans office", "the cloakroom"]


def test_a_price_does_not_tell_the_turn_twice():
    assert answer(console_of("ashworth_soiree"), "forecast wait") == "wait: 1 turn."


def test_typing_a_number_a_person_or_map_is_answered_and_takes_no_turn():
    console = console_of("ashworth_soiree")
    view = console.seat.view
    id, person = next(iter(view.people.items()))
    assert "no number" in answer(console, "wait 70")
    assert person.text in answer(console, f"examine {id}")
    assert f"{view.names[view.room][1:]} (you are here)" in answer(console, "map")
    assert console.seat.view.turn == 0


def test_a_move_can_be_typed_as_its_label_reads():
    console = console_of("ashworth_soiree")
    meant = Command("accuse", " ".join(list(console.seat.view.people)[:2]))
    assert console._read(wording.move_label(console.seat, meant)) == meant


def test_the_debrief_blames_no_move_for_the_clock():
    console = console_of("undercroft", "wait", "wait", "give up")
    assert console.seat.view.dials["water"].value == 2
    assert console.seat.host.debrief().slip == 0
