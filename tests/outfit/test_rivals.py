"""Rivals play by the player's rules, and are hidden by them too."""

import pytest

from game.rules.outfit import components as c
from game.rules.outfit import crews, odds, orders, rivals
from tests.campaign.rig import begin, of
from tests.outfit.county import JOEY, LEDGER, RIVAL, RULES, SID, YOURS, County, until


@pytest.mark.parametrize("seed", range(2))
def test_they_order_as_you_must(seed, monkeypatch):
    county, start, ordered = County(seed, rivals=True), orders.start, []

    def checked(desk, outfit, job):
        nerve, price = desk.chair(outfit).nerve, odds.nerve(desk, outfit, job)
        assert desk.nights >= RULES.rivals.asleep_until and not desk.job(outfit)
        assert not orders.unfit_target(desk, outfit, job.kind, job.target) and job.seated
        assert not any(crews.refusal(desk, outfit, job, person) for person in job.seated)
        start(desk, outfit, job)
        assert desk.chair(outfit).nerve == nerve - price >= 0
        assert desk.job(outfit).fires_in == RULES.orders.fuse
        ordered.append(outfit)

    monkeypatch.setattr(orders, "start", checked)
    county.sleep(150)
    assert set(ordered) == LEDGER.county.outfits.keys() - {YOURS}
    assert county.told("job_fired") + county.told("fired_elsewhere")
    assert all(county.adult(harm.person) for harm in county.told("harmed"))


def test_a_vendetta_is_a_hit_on_you():
    county = County()
    county.world.change(RIVAL, c.Chair, vendetta=YOURS)
    rivals.consider(county, RIVAL)
    assert (county.job(RIVAL).target, county.chair(RIVAL).vendetta) == (JOEY, "")


def test_their_rampage_is_known_at_once():
    county = County()
    county.order("rampage", "marl_end", RIVAL)
    assert [job.target for job in county.seen.theirs] == ["marl_end"]


def test_a_scheme_on_one_of_theirs_gives_their_hit_away_sooner():
    def exposure(*lines):
        county = County().do(*lines)
        county.order("hit", "otto", RIVAL)
        county.sleep(RULES.schemes["insult"].days)
        return odds.exposure(county, RIVAL, county.job(RIVAL))

    assert exposure(f"insult {SID}") == exposure() + RULES.exposure.slip


def test_their_hit_shows_nowhere_until_it_is_found_out(no_rivals):
    rig, unthreatened = begin(calm=False), begin(calm=False)
    desk = rig.story.desk
    orders.start(desk, RIVAL, crews.filled(desk, RIVAL, orders.drafted(desk, RIVAL, "hit", "otto")))
    # The best dice find it out on the fourth dawn.
    for line in ("wait 2 days", "action", "card otto", "members diggers", "journal", "wait"):
        assert rig.console.submit(line) == unthreatened.console.submit(line)
    assert rig.career.view == unthreatened.career.view
    assert rig.console.as_json() == unthreatened.console.as_json()

    (news,) = of(until(rig, "found_out"), "found_out")
    (job,) = rig.console.as_json()[1]["rival_jobs"]
    assert (job["outfit"], job["target"], job["fires_in"]) == (RIVAL, "otto", news.days)
    assert job["ceiling"] == RULES.orders.ceiling // 2 / 100 and "HIT on Otto" in rig.read("action")


def test_posting_a_defender_costs_nerve():
    county, price, line = County(), RULES.towns.post_nerve, "post otto to saltings"
    before = county.nerve
    assert county.offer(line).quote.nerve == -price < 0
    assert county.do(line).nerve == before - price and "otto" in county.defenders("saltings")
    county.world.change(YOURS, c.Chair, nerve=price - 1)
    assert "Nerve" in county.grey("post otto to dockside")
