"""The figures on the desk are true, over many seeds."""

from math import sqrt

import pytest

from game.core.dice import Dice
from game.core.quotes import total
from game.rules.outfit import components as c
from game.rules.outfit import odds, orders, secrecy
from tests.outfit.county import FRANK, JOEY, MAGS, RIVAL, RULES, SID, TOWN, YOURS, County

JOBS = 500


def over_seeds(county, trial, count=JOBS):
    """The same moment, with other dice each time."""
    moment, results = county.world.snapshot(), []
    for seed in range(count):
        county.world.restore(moment)
        county.dice = Dice(str(seed))
        county.events.clear()
        results.append(trial())
    return results


def assert_rate(results, expected):
    """Within three and a half standard errors."""
    error = sqrt(expected * (1 - expected) / len(results))
    assert sum(results) / len(results) == pytest.approx(expected, abs=3.5 * error)


@pytest.mark.parametrize(
    ("outfit", "kind", "target"),
    [(YOURS, "hit", FRANK), (YOURS, "hit", MAGS), (YOURS, "rampage", TOWN), (RIVAL, "hit", JOEY)],
)
def test_jobs_succeed_as_often_as_shown_and_seven_successful_hits_in_ten_kill(outfit, kind, target):
    county = County()
    shown = county.order(kind, target, outfit)
    assert outfit != YOURS or county.seen.job.odds.percent == shown
    jobs = over_seeds(county, lambda: (county.fire(outfit), county.told("harmed")), 300)
    assert {job.odds for job, _ in jobs} == {shown}
    assert {job.result for job, _ in jobs} <= {"success", *RULES.of(kind).misses}
    assert_rate([job.result == "success" for job, _ in jobs], shown / 100)
    if kind == "hit":
        assert_rate([harm[0].how == "killed" for job, harm in jobs if job.result == "success"], 0.7)


def test_the_breakdown_adds_up_to_the_odds():
    figure = County().do(f"hit {MAGS}", "fill").seen.job.odds
    assert figure.percent == total(figure.factors) < figure.ceiling


def test_discovery_halves_the_ceiling():
    county = County(luck="worst")
    secret = county.order("hit", FRANK)
    job = county.sleep(RULES.orders.fuse - 1).seen.job
    assert job.discovered and len(county.told("discovered")) == 1
    assert job.odds.percent == job.odds.ceiling == RULES.orders.ceiling // 2 < secret
    assert county.sleep().told("job_fired")[0].odds == job.odds.percent


@pytest.mark.parametrize("loyalty", [0, -30])
def test_the_risk_of_discovery_is_as_shown(loyalty):
    county = County(luck="best")
    county.order("hit", FRANK)
    for person in county.job(YOURS).seated:
        county.sway(person, JOEY, loyalty)
    job, shown = county.job(YOURS), county.seen.job
    by_the_eve = total(odds.leaks(county, YOURS, job)) * (job.fires_in - 1)

    def found():
        secrecy.expose(county, YOURS, job, by_the_eve)
        return bool(county.told("discovered"))

    assert_rate(over_seeds(county, found), shown.risk)
    county = County(luck="best")
    county.order("hit", FRANK)
    for person in job.seated:
        county.sway(person, JOEY, loyalty)
    assert county.sleep(job.fires_in - 1).world.get(YOURS, c.Exposure).marks[FRANK] == by_the_eve


def test_a_rampage_has_no_secret_to_keep():
    county = County(luck="worst")
    county.order("rampage", TOWN)
    job = county.sleep(RULES.orders.fuse - 1).seen.job
    assert (job.exposure, job.risk, job.discovered) == (0, 0, False)


def test_heat_and_a_frightened_mark_lower_the_odds():
    county = County().do(f"hit {SID}", "fill")
    calm = total(county.seen.job.odds.factors)
    county.gain(YOURS, heat=3 * RULES.orders.heat_per_point)
    county.world.change(SID, c.Health, frightened=1)
    assert total(county.seen.job.odds.factors) == calm - 3 + RULES.hit.frightened


def test_a_rampage_harms_neither_a_boss_nor_a_minor():
    county = County()
    county.world.change(MAGS, c.Member, town=TOWN)
    county.world.put("posy_dugan", c.Member(RIVAL, "made_man", TOWN))
    county.order("rampage", TOWN)
    crew = county.job(YOURS).seated
    harms = over_seeds(county, lambda: county.fire() and county.told("harmed"), 100)
    assert {FRANK, SID} <= {x.person for harm in harms for x in harm} <= {FRANK, SID, *crew}


@pytest.mark.parametrize("draft", [f"hit {SID}", f"rampage {TOWN}"])
def test_each_seat_quotes_the_odds_that_it_brings(draft):
    county = County().do(draft, "seat vera 1", "seat dot 3").befall("vera", "hurt", 9)
    moment = county.world.snapshot()
    for offer in list(orders.offers(county)):
        if offer.command.verb in ("seat", "unseat", "fill") and not offer.blocked:
            offer.play()
            assert offer.quote.odds == odds.odds(county, YOURS, county.job(YOURS)).percent / 100
            county.world.restore(moment)


def test_the_best_crew_has_hopeful_odds():
    assert 60 <= County().order("hit", "moss_tully") <= 80
    assert 60 <= County().order("rampage", "pitfield") <= 80
