"""Who will sit, what is grey, and what an order costs."""

import pytest

from game.rules.outfit import components as c
from game.rules.outfit import crews, harm, schemes
from tests.outfit.county import FRANK, JOEY, RULES, SID, TOWN, YOURS, County

FUSE, LEFTY = RULES.orders.fuse, "lefty_quinn"


@pytest.mark.parametrize(
    ("mark", "person", "why"),
    [
        (FRANK, "nipper", "under 18"),
        (FRANK, JOEY, "The boss"),
        (LEFTY, LEFTY, "is the mark"),
        ("parson_grice", LEFTY, "is a friend of"),
        ("ruby_dugan", "felix", "thinks better of"),
    ],
)
def test_who_will_not_sit(mark, person, why):
    county = County().do(f"hit {mark}")
    assert why in county.grey(f"seat {person}") and why in county.grey(f"seat {person} 2")
    assert person not in county.do("fill").job(YOURS).crew


@pytest.mark.parametrize(("condition", "why"), [("hurt", "laid up"), ("jailed", "in prison")])
def test_only_the_active_sit(condition, why):
    county = County().befall(LEFTY, condition, 2).do(f"hit {FRANK}")
    assert why in county.grey(f"seat {LEFTY}")
    county.sleep(2).do(f"seat {LEFTY}")


def test_neither_the_dead_nor_outsiders_sit():
    county = County().befall(LEFTY, "dead").do(f"hit {FRANK}")
    job = county.job(YOURS)
    assert "is dead" in crews.refusal(county, YOURS, job, LEFTY)
    assert "not one of yours" in crews.refusal(county, YOURS, job, "lola_finch")


def test_thinking_just_as_well_of_the_mark_is_no_bar():
    county = County().do(f"hit {FRANK}")
    county.sway(LEFTY, FRANK, county.opinion(LEFTY, JOEY) - county.opinion(LEFTY, FRANK))
    assert not county.grey(f"seat {LEFTY}")
    county.sway(LEFTY, FRANK, 1)
    assert county.grey(f"seat {LEFTY}")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("hit posy_dugan", "child"),
        (f"hit {SID}", "is dead"),
        (f"hit {JOEY}", "retire"),
        (f"rampage {FRANK}", "needs a street"),
        ("rampage dockside", "is yours"),
        ("rampage blackstone", "no border"),
        ("befriend nipper", "child"),
        (f"insult {SID}", "is dead"),
        (f"insult {JOEY}", "That is you"),
        ("spend dead_eye", "Respect"),
        *((verb, "No job") for verb in ("fill", "start", "pull out")),
    ],
)
def test_a_grey_row_says_why(line, why):
    assert why in County().befall(SID, "dead").grey(line)


def test_one_job_and_one_scheme_at_a_time_and_neither_without_nerve():
    county = County().do(f"hit {FRANK}", "fill", "start", f"insult {SID}")
    assert "under way" in county.grey(f"hit {SID}") == county.grey(f"rampage {TOWN}")
    assert "hurried" in county.grey("start") and "Every seat" in county.grey("fill")
    assert "One scheme" in county.grey("befriend otto")
    county = County().do(f"hit {FRANK}")
    county.gain(YOURS, nerve=-county.nerve)
    assert "Nerve" in county.grey("start") and "Nerve" in county.grey("befriend otto")


@pytest.mark.parametrize(
    ("line", "price"),
    [
        (f"hit {FRANK}", RULES.hit.nerve),
        ("hit otto", RULES.hit.own_nerve),
        (f"rampage {TOWN}", RULES.rampage.nerve),
    ],
)
def test_the_price_is_nerve_and_pulling_out_returns_it(line, price):
    county = County().do(line, "fill")
    nerve = county.nerve
    assert county.offer("start").quote.nerve == -price
    assert county.do("start").nerve == nerve - price
    assert county.do("pull out").nerve == nerve and not county.job(YOURS)


def test_exposure_stays_with_the_mark_and_respect_is_paid_once_until_a_job_fires():
    county = County(luck="best").do(f"hit {FRANK}", "fill", "start").sleep(10)
    exposure = county.seen.job.exposure
    assert county.do("pull out", f"hit {SID}").seen.job.exposure == 0
    assert county.do(f"hit {FRANK}", "fill", "start").seen.job.exposure == exposure > 0
    assert county.chair(YOURS).respect == RULES.orders.respect
    county.fire()
    assert county.do(f"hit {SID}").offer("start").quote.respect == RULES.orders.respect


def test_a_job_with_nobody_seated_goes_stale():
    county = County().do(f"hit {FRANK}")
    assert "stale" in county.offer("start").quote.warning
    assert county.do("start").sleep(FUSE - 1).job(YOURS)
    nerve = county.nerve
    assert not county.sleep().job(YOURS) and not county.told("job_fired")
    assert county.told("came_to_nothing")[0].how == "stale"
    assert county.nerve <= nerve + RULES.boss.nerve_a_day


def test_a_job_whose_mark_has_died_ends_with_a_note():
    county = County()
    nerve = county.nerve
    county.order("hit", FRANK)
    harm.kill(county, FRANK, "")
    assert not county.sleep().job(YOURS) and county.told("came_to_nothing")[0].how == "hit"
    assert county.nerve >= nerve and not county.told("job_fired")


def test_seats_are_checked_on_the_day_and_a_part_filled_crew_goes_at_worse_odds():
    county = County()
    full = county.order("hit", SID)
    first, second, _ = county.job(YOURS).crew
    county.world.change(YOURS, c.Job, fires_in=1)
    county.befall(first, "hurt", 9).sway(second, SID, 200)
    shown = county.seen.job
    assert set(shown.refusing) == {first, second}
    assert county.sleep().told("job_fired")[0].odds == shown.odds.percent < full
    assert [x.person for x in county.told("unseated")] == [first, second]


def test_a_crew_that_has_all_walked_out_is_no_crew():
    county = County().do(f"hit {FRANK}", "seat felix", "start")
    county.sway("felix", JOEY, -200)
    schemes.walk_out(county)
    county.world.change(YOURS, c.Job, fires_in=1)
    assert county.sleep().told("came_to_nothing")[0].how == "stale"


def test_fill_keeps_those_chosen_by_hand_and_nobody_has_two_seats():
    county = County().do(f"hit {SID}", "seat silas 1", "seat silas 2", "fill")
    assert county.job(YOURS).crew == (LEFTY, "silas", "dot")
