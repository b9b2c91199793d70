"""Opening the rival's closed ranks in the last act."""

import pytest

from game.bots.campaign import secrets
from game.bots.campaign.office import Office
from game.rules.campaign.components import PLOT, SECRETS, STORY, Arc, Docket, Record, Scandals
from tests.campaign.rig import RULES, Rig, begin, of, window
from tests.outfit.county import EVIDENCE
from tools.rigging import show_changes


def close_ranks(rig, days=28, act=3):
    story = rig.story
    story.world.change(STORY, Record, blows=act + 1)
    story.world.change(PLOT, Arc, act=act, moves=act)
    story.world.change(PLOT, Docket, next_day=999)
    story.world.change(SECRETS, Scandals, quiet_until=story.city.day + days)
    return rig.set(cash=2000)


def test_it_is_only_for_the_last_act_and_for_ranks_that_would_stay_closed():
    assert "open already" in begin().refusal("divide bribe")
    assert "act 3" in close_ranks(begin(), act=2).refusal("divide bribe")
    assert "open on day 8" in close_ranks(begin(), days=7).refusal("divide bribe")
    assert "costs" in close_ranks(begin()).set(cash=5).refusal("divide bribe")


def test_a_week_later_a_disgrace_is_a_blow_and_the_wait_says_so():
    rig = close_ranks(begin(calm=False)).holding(EVIDENCE["tiny_malone"])
    assert "`divide brawl`" in rig.read("pinboard")
    price = rig.offer("divide bribe").quote.cash
    rig.type("divide bribe")
    assert rig.cash == 2000 + price < 2000
    assert of(rig.type("wait 20 days"), "waited")[0].why == "ranks_opened" and rig.view.day == 8
    rig.type(f"publish {rig.view.people['tiny_malone'].secrets[0]}")
    assert rig.career.view.record.blows == 5


def test_each_way_has_its_own_price_which_falls_with_time_and_rises_with_use():
    rig = close_ranks(begin())
    first, grip = rig.offer("divide bribe").quote.cash, rig.career.view.grip
    rig.days(7)
    assert first < rig.offer("divide bribe").quote.cash < 0
    rig.type("divide truckle")
    assert rig.career.view.grip > grip and rig.cash == 2000
    assert close_ranks(rig).offer("divide bribe").quote.cash == 2 * first
    heat = rig.offer("divide brawl").quote.heat
    rig.type("divide brawl")
    assert rig.career.view.desk.chair.heat == heat > 0


def test_in_the_window():
    with window() as player:
        close_ranks(Rig(player.career))
        show_changes(player.app.console.seat)
        player.tap("PINBOARD", "Divide the Diggers", "Pay one of them too well")
        assert player.career.view.story.closed_for == 7


def test_the_bot_pays_for_one_when_only_a_blow_is_lacking():
    rig = close_ranks(begin())
    office = Office(rig.career, "bloodless")
    assert not secrets.divide(office)
    rig.holding(*(EVIDENCE[id] for id in list(RULES.clout)[:11]))
    assert secrets.divide(Office(rig.career, "bloodless"))
    assert rig.career.view.story.closed_for == 7


@pytest.mark.parametrize("first", ["wait until 14", "wait until 2"])
def test_a_bare_wait_goes_to_the_day_that_the_ranks_open(first):
    rig = close_ranks(begin(), days=4, act=1)
    rig.type(first, "wait")
    assert (rig.career.view.story.closed_for, rig.career.view.city.day) == (0, 5)
