"""Wages, and the rival's grip."""

import pytest

from game.core.offers import total
from game.rules.campaign.components import STORY, Grip
from game.rules.outfit import components as c
from game.rules.outfit import towns
from tests.campaign.rig import begin, of
from tests.outfit.county import CAMPAIGN, FRANK, JOEY, RULES, SID, TOWN, YOURS, County, until

GRIP = CAMPAIGN.grip
pytestmark = pytest.mark.usefixtures("no_rivals")


def test_monday_brings_what_was_shown():
    rig = begin(calm=False)
    before, cash = rig.career.view, rig.cash
    assert not of(rig.days(6), "payday") and rig.career.view.grip == before.grip
    rig.days(1)
    assert rig.cash == cash + before.desk.takings - before.desk.wages
    assert rig.career.view.grip == before.grip + total(before.tightening)


def test_the_hurt_are_paid_and_prisoners_are_not():
    county, wage = County(), RULES.towns.wages["made_man"]
    whole = towns.wages(county, YOURS)
    assert towns.wages(county.befall("otto", "hurt", 9), YOURS) == whole
    assert towns.wages(county.befall("otto", "jailed", 9), YOURS) == whole - wage


def test_unpaid_people_sour_and_walk_out_one_a_week():
    rig = begin(calm=False, cash=0)
    desk = rig.story.desk
    for town in desk.towns(YOURS):
        desk.world.change(town, c.Turf, levels={})
    for person in ("otto", "vera"):
        desk.sway(person, JOEY, RULES.opinion.quits_below - desk.opinion(person, JOEY))
    opinion, events = desk.opinion("dot", JOEY), until(rig, "unpaid")
    assert rig.cash == 0 and desk.opinion("dot", JOEY) == opinion + RULES.opinion.unpaid
    (gone,) = of(events, "quit")
    assert {"otto", "vera"} - set(desk.members(YOURS)) == {gone.person}


def fired(line, luck="best", seed="test", away=()):
    rig = begin(luck=luck, seed=seed, calm=False)
    for person in away:
        rig.story.desk.world.put(person, c.Health("jailed"))
    rig.story.world.put(STORY, Grip(GRIP.takeover_at // 2))
    rig.type(line, "fill", "start")
    rig.story.desk.world.change(YOURS, c.Job, fires_in=1)
    rig.type("wait 1 day")
    return rig.career.view.record.blows, GRIP.takeover_at // 2 - rig.career.view.grip


def test_only_a_job_that_comes_off_against_the_rival_loosens_the_grip():
    assert fired(f"hit {SID}") == (1, GRIP.hit["hitman"])
    assert fired(f"rampage {TOWN}", away=(FRANK, SID)) == (1, GRIP.rampage + GRIP.town)
    assert fired(f"hit {SID}", "worst") == fired("hit wick_pardoe") == (0, 0)
