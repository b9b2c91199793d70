"""What a newcomer is told is true, and what they type is understood."""

import pytest

from game.rules.campaign.components import PLOT, Arc, Docket
from game.rules.city import components as c
from game.text.campaign.prose import prose
from tests.campaign.rig import BOOK, LADY, OUT, RULES, VILLA, begin, of
from tests.outfit import county


def robbed_the_villa(**standing):
    """With a job under way, so that the journal turns to the city."""
    rig = begin(**standing).change(c.house_id(VILLA), c.Dossier, visits=1)
    rig.city.mark(f"robbed:{VILLA}")
    rig.set().type("hit sid", "fill", "start")
    return rig


def leaned_on_all(rig):
    for id in rig.view.held:
        rig.city.mark_person(id, "leaned")
    return rig.set()


def test_with_holds_enough_it_names_the_stake():
    rig = leaned_on_all(county.ready_for_the_bank(robbed_the_villa())).set(cash=0)
    while rig.career.view.step.key == "show":
        rig.type(str(rig.career.view.step.command))
    assert "stake" in rig.read("hint")


def test_with_no_coin_it_leans_on_the_richest():
    rig = robbed_the_villa(cash=0).holding("correspondence", county.EVIDENCE["bram"])
    step = leaned_on_all(rig).career.view.step
    assert (step.key, step.about) == ("lean_broke", LADY)


def test_it_turns_to_a_house_just_scouted_and_never_trains_with_the_wages():
    rig = robbed_the_villa(cash=5000)
    assert "is now a target" in rig.read("scout lady ashworth")
    assert rig.career.view.step.key == "train"
    price = -rig.career.game.offer(rig.career.view.step.command).quote.cash
    step = rig.set(cash=price).career.view.step
    assert (step.key, step.about) == ("case", rig.city.contracts()[0].id)


def test_long_odds_are_warned_of_and_not_advised():
    rig = begin()
    rig.type("kill mags", "add dot")
    assert "likely fail" in rig.offer("start").quote.warning
    assert "likely fail" in rig.read("start")
    rig.type("pull out", "hit ida", "fill")
    assert rig.career.view.step.about != "ida_crake"


@pytest.mark.parametrize(
    ("hour", "night", "hours"), [(2, "mon", 0), (3, "tue", 19), (5, "tue", 17)]
)
def test_from_three_tonight_is_the_coming_night(hour, night, hours):
    rig = begin().change(c.BOSS, c.Clock, hours=24 + hour)
    assert (f"{hours} hours" if hours else "goes in now") in rig.read("plan villa")
    rig.type("/heist start villa")
    assert (rig.job.game.terms.night, rig.city.now) == (night, 24 + hour + hours)


def test_a_house_left_in_the_small_hours_can_be_tried_the_coming_night():
    rig = begin().change(c.BOSS, c.Clock, hours=26)
    rig.type("/heist start villa", OUT, OUT, "/heist start villa")
    assert rig.job.game.terms.night == "tue"


def test_an_emptied_cache_is_off_the_plan():
    rig = begin().knowing()
    assert "floorboard" in rig.as_planned().spots and "empty" not in rig.read("plan villa")
    rig.holding("officer_pin").days(RULES.houses.restock_days)
    assert not [thing for thing in rig.as_planned().things.values() if thing.fact]
    assert "empty now" in rig.read("plan villa") and "pin under" not in rig.read("plan villa")
    assert len(rig.go_in().game.terms.cased) == len(BOOK.houses[VILLA].leads)


def test_help_explains_every_figure():
    rig = begin()
    for word, text in prose().explained.items():
        assert not word[0].isupper() or text in rig.read(f"help {word}")
    assert f"{county.RULES.orders.ceiling // 2}%" in rig.read("help exposure")
    assert "starts as usual" in rig.read("bank")


@pytest.mark.parametrize("way", ["quiet", "loud"])
def test_the_sit_down_tells_of_the_wages_and_the_first_job(way):
    rig = begin(tutorial=True)
    told = rig.read(f"{way}ly")
    assert rig.career.view.lesson.way == way and "loses money" in told and "not count" in told


def test_natural_words():
    rig = begin()
    rig.type("news", "rivals", "add big wen", "attack huntsville")
    assert "big_wen" in rig.career.view.bank.crew and rig.career.view.desk.job.kind == "rampage"
    rig.type("kill sid", "add big wen")
    job = rig.career.view.desk.job
    assert (job.kind, job.target) == ("hit", county.SID) and "big_wen" in job.crew
    assert "befriend" in rig.refusal("scheme")
    assert "made man" in rig.refusal("post dot to saltings")


def test_a_wait_totals_its_mondays():
    rig = begin(calm=False, cash=5000)
    rig.story.world.put(PLOT, Docket(next_day=99))
    rig.story.world.put(PLOT, Arc(moves=1))
    reply = rig.console.submit("wait 14 days")
    first, second = of(reply.events, "payday")
    assert "2 Mondays" in reply.text and f"cost {first.wages + second.wages}" in reply.text
