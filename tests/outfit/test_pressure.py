"""Wages, and the rival's grip."""

from dataclasses import replace

import pytest

from game.core.quotes import total
from game.rules.campaign import burglaries
from game.rules.campaign.components import STORY, Grip
from game.rules.city.components import Shelves, house_id
from game.rules.outfit import components as c
from game.rules.outfit import crews, orders, rivals, towns
from tests.campaign.rig import BOOK, OUT, begin, of
from tests.outfit.county import (
    CAMPAIGN,
    FRANK,
    JOEY,
    MAGS,
    RIVAL,
    RULES,
    SID,
    TOWN,
    YOURS,
    County,
    until,
)

GRIP = CAMPAIGN.grip
MANSE = "dugan_manse"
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
    (job,) = of(rig.type("wait 1 day"), "job_fired")
    return job.how, rig.career.view.record.blows, GRIP.takeover_at // 2 - rig.career.view.grip


def test_only_a_job_that_comes_off_against_the_rival_loosens_the_grip():
    assert fired(f"rampage {TOWN}", away=(FRANK, SID))[1:] == (1, GRIP.rampage + GRIP.town)
    assert fired(f"hit {SID}", "worst")[1:] == fired("hit wick_pardoe")[1:] == (0, 0)


def test_a_hit_that_only_wounds_loosens_it_by_half():
    hits, whole = set(), GRIP.hit["hitman"]
    for seed in range(20):
        hits.add(fired(f"hit {SID}", seed=str(seed)))
        if len(hits) == 2:
            break
    assert hits == {("hit.kill", 1, whole), ("hit.success", 1, whole // 2)}


def test_her_own_secret_out_of_her_own_house_is_one_blow():
    rig = begin()
    job = rig.go_in()
    rig.type(OUT, OUT)
    stock = [ware.id for ware in BOOK.houses[MANSE].stock.values()]
    hers = [s.evidence for s in BOOK.secrets.values() if s.owner == MAGS and s.evidence in stock]

    def steal(ids):
        outcome = replace(job.game.outcome(), loot=tuple(ids), worth=dict.fromkeys(ids, 10))
        burglaries.take_back(rig.story, MANSE, job.game.terms, outcome)
        return rig.story.record.blows, GRIP.starts - rig.story.grip

    rig.story.world.put(STORY, Grip(GRIP.starts))
    assert steal([id for id in stock if id not in hers]) == (0, 0)
    assert steal(hers) == (1, GRIP.boss_robbed)
    rig.city.world.put(house_id(MANSE), Shelves())
    assert steal(hers) == (1, GRIP.boss_robbed)


def test_a_firm_grip_starts_one_vendetta_for_which_they_drop_their_job():
    rig = begin(calm=False)
    desk = rig.story.desk
    orders.start(desk, RIVAL, crews.filled(desk, RIVAL, orders.drafted(desk, RIVAL, "hit", "otto")))
    assert not of(rig.days(7), "condemned")
    rig.story.world.put(STORY, Grip(GRIP.vendetta_from - 1))
    assert "want you dead" in rig.read("wait 7 days") + rig.read("wait 7 days")
    rivals.consider(desk, RIVAL)
    assert desk.job(RIVAL).target == JOEY
    rig.story.loosen(rig.story.grip - GRIP.vendetta_from + 1)
    assert not of(rig.days(7), "condemned") and rig.story.grip >= GRIP.vendetta_from
    assert not desk.chair(RIVAL).vendetta
