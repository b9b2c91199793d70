"""What can be arranged while a fuse burns, and what it does to the job."""

import pytest

from game.bots.campaign.office import burgle
from game.rules.city import components as town
from game.rules.outfit import components as county
from game.rules.outfit import groundwork
from tests.campaign.rig import LADY, begin, of, window
from tests.outfit.county import EVIDENCE, YOURS, County, outcomes


def ordered(order="hit sid", **how):
    rig = begin(cash=1000, **how)
    rig.type(order, "fill", "start")
    return rig


def odds(rig):
    return rig.career.view.desk.job.odds.percent


def test_only_a_real_job_under_way_can_be_prepared():
    rig = begin(tutorial=True)
    rig.type("quiet", "hit frank", "start")
    assert "No job" in rig.refusal("arrange rehearsal")


def test_each_is_made_once_at_its_price_and_stays_with_the_target():
    rig = ordered()
    before = odds(rig)
    rig.type("prepare rehearsal")
    assert (odds(rig), rig.career.view.desk.chair.nerve) == (before + 6, 90 - 40 - 12)
    assert "already" in rig.refusal("arrange rehearsal")
    rig.type("pull out", "hit sid", "fill")
    assert odds(rig) == before + 6
    rig.type("hit moss", "fill")
    assert "Rehearsed" not in rig.read("action")


def test_a_word_is_a_demand_and_an_insider_knows_more():
    rig = ordered().holding("correspondence", EVIDENCE["moss_tully"])
    words = {c.command.object: c.effects.odds for c in rig.career.view.story.preparations}
    assert (words[f"word {LADY}"], words["word moss_tully"]) == (6, 12)
    before = odds(rig)
    rig.type("arrange word moss")
    assert odds(rig) == before + 12 and rig.view.people["moss_tully"].pressure == 1


@pytest.mark.parametrize(
    ("order", "what", "house"),
    [("hit sid", "diary", "sid_marr_study"), ("rampage huntsville", "roster", "mags_dugan_office")],
)
def test_papers_count_only_once_they_are_stolen(order, what, house):
    rig = ordered(order, seed="papers")
    before = odds(rig)
    rig.type(f"arrange {what}")
    assert odds(rig) == before and rig.cash == 960
    rig.change(town.BOSS, town.Craft, ranks=dict.fromkeys(rig.city.sheet.bonuses, 8))
    rig.city.change_dossier(house, facts=tuple(rig.city.houses[house].leads))
    rig.set().type(f"wait for {house}", f"/heist start {house}")
    burgle(rig.job)
    assert of(rig.career.come_back(), "arranged")
    assert odds(rig) == before + 15 and not rig.view.held and f"job_{what}" not in rig.stash


def test_a_house_of_papers_closes_when_the_job_is_off():
    rig = ordered(calm=False)
    rig.type("arrange diary", "pull out", "/heist start sid_marr_study friday")
    assert not rig.job and "sid_marr_study" not in rig.view.targets
    rig.type("hit sid", "fill", "start", "arrange diary")


def test_it_is_too_late_for_a_burglary_in_the_last_week():
    rig = ordered()
    rig.story.desk.world.change(YOURS, county.Job, fires_in=7)
    assert "8 days" in rig.set().refusal("arrange diary")


def again(how, *covers):
    """The same job, on a seed where it ended that way unprepared."""
    (plain,) = outcomes("hit", "sid_marr", how, 1)
    desk = County(plain.dice.seed, plain.dice.luck)
    desk.order("hit", "sid_marr")
    for cover in covers:
        groundwork.add(desk, desk.job(YOURS), "", 0, cover)
    return desk.fire().result, desk.told("harmed")


def test_an_alibi_and_a_second_car_change_the_result():
    assert again("blown")[0] == "blown" and again("blown", "alibi")[0] == "botch"
    assert again("botch")[1] and again("botch", "second_car") == ("botch", [])


def fired(order, luck, seed, *arranged):
    rig = ordered(order, luck=luck, seed=seed, calm=False)
    rig.type(*(f"arrange {what}" for what in arranged))
    rig.story.desk.world.change(YOURS, county.Job, fires_in=1)
    return rig, rig.set().console.submit("wait")


def test_a_near_miss_says_that_it_was_no_blow_unless_it_was_signed():
    seed = outcomes("hit", "sid_marr", "near", 1)[0].dice.seed
    rig, reply = fired("hit sid", "worst", seed)
    assert "no blow" in reply.text and rig.career.view.record.blows == 0
    rig, reply = fired("hit sid", "worst", seed, "card")
    assert "counts as a blow" in reply.text and rig.career.view.record.blows == 1
    assert "no blow" in fired("hit sprat", "best", seed)[1].text


def test_carts_bring_loot_home():
    rig, _ = fired("rampage huntsville", "best", "test", "carts")
    assert rig.cash == 1000 + rig.story.script.rules.carts


def test_with_the_mouse():
    with window() as player:
        for line in ("hit sid", "fill", "start"):
            player.app.screen.controls.line.submit(line)
        player.tap("PREPARE", "Rehearse it", "Park a second car", "Done")
        assert player.career.view.story.arranged == ("rehearsal", "car")
