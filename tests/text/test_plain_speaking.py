"""What a newcomer types is understood, and what they are told is enough to plan by."""

import pytest

from game.content import catalogue
from game.core.command import Command
from game.play.orders import Orders
from game.play.session import Session
from game.text.burglary import briefing, forecasts
from tools.rigging import console_at, live


def at_pikes(*lines):
    site = catalogue.site("pikes_pawnshop")
    orders = Orders(seed="7", security=2, thief="warrior", luck="best", kit=("meat", "acid", "mat"))
    console = console_at(Session.start(site, orders.fit_for(site.target)))
    for line in lines:
        assert console.submit(line).ok, line
    return console


INSIDE = ("sneak yard", "feed dog", "wait", "wait", "wait", "sneak back room")


@pytest.mark.parametrize(
    ("before", "line", "move"),
    [
        (INSIDE, "acid sea chest", "etch sea_chest"),
        (INSIDE, "acid on the sea chest", "etch sea_chest"),
        (INSIDE, "felt mat", "muffle"),
        (INSIDE[:1], "meat dog", "feed dog"),
        (INSIDE[:1], "throw the meat at the dog", "feed dog"),
        ((*INSIDE, "etch sea chest", "take steel key"), "unlock trunk", "use steel_key"),
        ((*INSIDE, "etch sea chest", "take steel key"), "open the trunk", "use steel_key"),
    ],
)
def test_a_gadgets_name_or_a_plain_word_plays_the_move_that_was_meant(before, line, move):
    assert live(at_pikes(*before, line).seat).commands[-1] == move


@pytest.mark.parametrize(
    ("line", "answer"),
    [("unlock trunk", "How?"), ("open strongbox", "thief-proof, and needs the silver key")],
)
def test_a_lock_is_not_opened_without_its_key_and_asking_is_free(line, answer):
    console = at_pikes(*INSIDE)
    reply = console.submit(line)
    assert not reply.ok and answer in reply.lines[0].text
    assert console.seat.view.turn == len(INSIDE)


def test_the_briefing_says_what_holds_each_goal_and_whether_it_is_thief_proof():
    seat = at_pikes().seat
    told = [briefing.goal_and_place(seat, goal) for goal in seat.view.goals]
    assert "Take the jeweller's lens, in the back room (sea chest)." in told
    assert "Take the forfeited deed, in the bedroom (thief-proof strongbox)." in told


def test_a_forecast_says_that_someone_about_to_leave_a_room_still_gets_a_look():
    def entering(turns):
        seat = at_pikes(*INSIDE[:turns]).seat
        return forecasts.weigh(seat, seat.weigh(Command("sneak", "back_room")))

    assert "comes into the back room" in entering(3)
    assert "still in the back room as you come in" in entering(4)
    assert "watchman" not in entering(5)


@pytest.mark.parametrize(("move", "warned"), [("pickpocket watchman", True), ("wait", False)])
def test_taking_back_a_gamble_warns_that_it_would_go_the_same_way(move, warned):
    console = at_pikes("sneak back room", "hide", "wait", move)
    told = " ".join(line.text for line in console.submit("rewind").lines)
    assert ("not thrown again" in told) == warned
