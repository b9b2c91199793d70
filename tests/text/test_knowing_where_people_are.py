"""What the thief is told of people who are out of sight."""

from game.content import catalogue
from game.contracts.brief import Brief
from game.contracts.offer import offer
from game.core.command import Command
from game.play.orders import Orders
from game.play.session import Session
from game.text.burglary import forecasts
from game.text.burglary.errands import Errands
from tools.rigging import console_at, live


def villa(*lines, night=None):
    orders = Orders(luck="best", night=night)
    console = console_at(Session.start(catalogue.site("ashworth_villa"), orders))
    for line in lines:
        assert console.submit(line).ok
    return console.seat


def test_a_move_warns_of_someone_known_to_be_up_along_the_way():
    session = villa(night="sat")
    told = forecasts.weigh(session, session.weigh(Command("sneak", "study")))
    assert "Lord Ashworth is in the study on the third turn, and misses you" in told
    quiet = villa()
    assert "you" not in forecasts.weigh(quiet, quiet.weigh(Command("sneak", "study")))


def test_nobody_is_still_placed_in_a_room_seen_to_be_empty():
    session = villa("climb garden_wall", "hide", night="sat")
    for line in (*["wait"] * 3, "slip_through parlour_window", "sneak foyer", "sneak study"):
        session.send(Command.parse(line))
        here = [p for p in session.view.people.values() if p.room == session.view.room]
        assert all(person.in_view or person.lost for person in here)


def test_with_no_way_on_foot_the_hint_points_at_the_obstacle():
    far, near = villa("climb garden_wall", "sneak glasshouse"), villa("climb garden_wall")
    assert Errands(far).way_to("study")[:2] == ("via", "garden")
    assert Errands(near).way_to("study")[:2] == ("through", "parlour_window")


def test_asking_where_you_are_is_free():
    console = console_at(live(villa()))
    assert "Coin Street" in console.submit("where am I?").text
    console.submit("what do I do")
    assert console.seat.view.turn == 0


def test_a_street_with_no_name_takes_an_article():
    session = Session.start(offer(Brief("test", 1)), Orders(luck="best"))
    assert console_at(session).seat.where("street") == "on the street"
