"""Answering a rival's job, and what prison and a second hit rule out."""

import pytest

from game.rules.outfit import components as c
from game.rules.outfit import crews, harm, orders, secrecy
from game.rules.outfit import events as e
from game.text.campaign.narrator import narrate
from tests.campaign.rig import begin, of, window
from tests.outfit.county import EVIDENCE, MAGS, RIVAL, RULES, SID, YOURS, until
from tools.rigging import show_changes

pytestmark = pytest.mark.usefixtures("no_rivals")


def order_a_hit(desk, *, known=True):
    orders.start(desk, RIVAL, crews.filled(desk, RIVAL, orders.drafted(desk, RIVAL, "hit", "otto")))
    if known:
        secrecy.expose(desk, RIVAL, desk.job(RIVAL), RULES.exposure.found_between[1])


def threatened(*held, known=True):
    rig = begin(calm=False, cash=5000).holding(*(EVIDENCE[id] for id in held))
    order_a_hit(rig.story.desk, known=known)
    return rig.set()


def test_protecting_lowers_the_odds_that_are_rolled_once_a_job():
    rig = threatened()
    before = rig.career.view.desk
    assert str(rig.career.view.step.command) == "protect otto"
    assert all("protect otto" in rig.read(line) for line in ("card otto", "action", "rivals"))
    rig.type("protect otto")
    after = rig.career.view.desk
    assert after.chair.nerve == before.chair.nerve - RULES.hit.protect_nerve
    assert after.theirs[0].odds.percent == before.theirs[0].odds.percent + RULES.hit.protected
    assert "already" in rig.refusal("protect otto")
    assert rig.offer("wait").quote.hours // 24 == RULES.orders.fuse - 1
    (fired,) = of(until(rig, "job_fired"), "job_fired")
    assert (fired.odds, rig.view.day) == (after.theirs[0].odds.percent, 1 + RULES.orders.fuse)


def test_protecting_with_the_mouse():
    with window() as player:
        game = player.career.game
        order_a_hit(game._story.desk)
        game.restore(game.snapshot())
        show_changes(player.app.console.seat)
        player.tap("PEOPLE", "Otto")
        assert player.button("PROTECT Otto")
        player.tap("Next step", "PROTECT Otto")
        assert player.career.view.desk.theirs[0].protected


def test_a_hidden_hit_cannot_be_answered_or_waited_for():
    rig = threatened(MAGS, known=False)
    assert "no hit" in rig.refusal("protect otto") and rig.offer("wait").quote.hours < 24
    rig.type("lean on mags")
    assert "no job" in rig.refusal("demand truce")


@pytest.mark.parametrize("person", [MAGS, "ruby_dugan"])
def test_a_boss_or_underboss_can_call_the_job_off(person):
    rig = threatened(person)
    for line in (f"lean on {person}", "demand truce"):
        assert str(rig.career.view.step.command) == line
        events = rig.type(line)
    assert of(events, "called_off") and not rig.story.desk.job(RIVAL)


def test_nobody_lower_can():
    rig = threatened(SID)
    rig.type("lean on sid")
    assert rig.refusal("demand truce")


def test_a_prisoner_cannot_be_met_or_recruited_until_released():
    rig = begin(calm=False).holding(EVIDENCE[SID])
    harm.jail(rig.story.desk, SID, 2)
    for verb in ("talk to", "lean on", "treat", "befriend"):
        assert rig.set().refusal(f"{verb} sid") == "Sid Marr is in prison."
    assert "back street" not in rig.read("people")
    rig.days(2)
    assert of(rig.squeeze(SID, "seat"), "joined")


def test_harm_from_a_job_elsewhere_names_that_job():
    events = [e.FiredElsewhere("ferrymen", SID, "hit.near"), e.Harmed(SID, "grazed")]
    events += [e.Harmed("sprat_li", "jailed"), e.Recovered("dot"), e.Harmed("dot", "jailed")]
    _, mark, crew, _, other = (line.text for line in narrate(begin().console.seat, events))
    assert "Ferrymen" in mark and "Ferrymen to hit Sid" in crew and "Ferrymen" not in other


def test_each_mark_is_one_blow():
    rig = begin(calm=False, cash=5000)
    for warned in (False, True):
        rig.story.desk.world.put(SID, c.Health("hurt", 60))
        rig.story.desk.gain(YOURS, nerve=100)
        rig.set().type("hit sid", "fill")
        assert ("second hit" in rig.read("action")) == warned
        rig.type("start")
        rig.story.desk.world.change(YOURS, c.Job, fires_in=1)
        assert of(until(rig.set(), "job_fired"), "job_fired")[0].result == "success"
        assert rig.career.view.record.blows == 1
