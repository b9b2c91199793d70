"""Casing a house in one move, and the best nights that stop a wait."""

from math import prod

import pytest

from game.rules.city import components as c
from tests.campaign.rig import BOOK, VILLA, Rig, begin, of, window
from tools.rigging import show_changes

PIKE = "pikes_pawnshop"


def about_town(**how):
    rig = begin(**how)
    rig.city.mark(f"robbed:{VILLA}")
    return rig.set()


@pytest.mark.parametrize("hour", [9, 24 + 5])
@pytest.mark.parametrize("house", list(BOOK.houses))
def test_with_no_refusal_it_costs_what_it_says(house, hour):
    rig = about_town().change(c.BOSS, c.Clock, hours=hour)
    quote = rig.offer(f"/heist case {house} fully").quote
    events = rig.type(f"case {house} fully")
    rolls = of(events, "rolled")
    assert not rig.view.targets[house].sources and not rig.view.visit
    assert (rig.city.now - hour, -4 * len(rolls)) == (quote.hours, quote.trust)
    chances = (sum(n + x.bonus >= x.difficulty for n in range(1, 21)) / 20 for x in rolls)
    assert quote.odds == pytest.approx(prod(chances))
    assert "know all" in rig.refusal(f"case {house} fully")


def test_a_refusal_costs_a_night_and_the_dice_are_those_of_asking_by_hand():
    at_once, by_hand = (begin(luck="fair", seed="legwork") for _ in range(2))
    events = at_once.type("case villa fully")
    failed = [roll for roll in of(events, "rolled") if roll.how == "failed"]
    assert failed and of(events, "waited") and at_once.villa.ready
    assert by_hand.case() == len(of(events, "rolled")) and by_hand.view.day == at_once.view.day


def test_news_stops_it():
    rig = begin(luck="worst")
    rig.change("lady_ashworth", c.Pressure, level=3, eases_in=9, strikes_in=1)
    events = rig.type("case villa fully")
    assert of(events, "struck_back") and rig.view.day == 2 and of(events, "asked_around")[0].left


def test_a_scouted_house_is_one_step_and_one_click():
    with window() as player:
        rig = Rig(player.career)
        rig.city.mark(f"robbed:{VILLA}")
        rig.set(cash=500).type("scout bram", "leave")
        house = list(rig.view.targets)[-1]
        rig.story.desk.adjust(rig.story.desk.yours, nerve=-90)
        assert str(rig.set().career.view.step.command) == f"/heist case {house} fully"
        show_changes(player.app.console.seat)
        player.app.screen.controls.turn_to("plan", house)
        moves = player.career.moves_made
        player.tap("Ask around until done")
        assert rig.view.targets[house].ready and player.career.moves_made == moves + 1


def test_a_best_night_that_was_let_go_by_stops_no_more_waits():
    rig = about_town()
    rig.type(f"case {PIKE} fully")
    stops = [of(rig.type("wait"), "waited")[0].why for _ in range(12)]
    assert stops.count("night") == 1 and stops[0] == "night"
