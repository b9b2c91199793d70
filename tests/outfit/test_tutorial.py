"""The sit-down and the first job, both ways, with one input device at a time."""

import pygame
import pytest

from tests.campaign.rig import begin, of, window
from tests.cli.driving import heist
from tests.outfit.county import FRANK, RULES, SID, TOWN, until

MOUSE = {pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP}
WAYS = {"quiet": f"hit {FRANK}", "loud": f"rampage {TOWN}"}
each_way = pytest.mark.parametrize("way", WAYS)


@each_way
def test_by_typing(way):
    typed = [f"choose {way}", WAYS[way], "fill", "start", "wait 4 days", "wait 5 days"]
    typed += ["spend cold_blood", f"hit {SID}"]
    ran = heist("campaign", "--json", "--seed", "test", "--dice", "worst", typed=typed)
    assert all(reply["ok"] for reply in ran.objects)
    views = [reply["view"] for reply in ran.objects]
    new, chosen, drafted, filled, started, waiting, fired, spent, second = views
    assert [view["respect"] for view in views[:7]] == [0, 25, 25, 25, 35, 35, 35]
    assert {view["cash"] for view in views} == {new["cash"]}
    assert [view["job"] for view in (new, chosen, drafted, filled, fired)] == [None] * 5
    job = started["job"]
    assert f"{job['kind']} {job['target']}" == WAYS[way] and len(set(job["crew"])) == 3
    assert (job["odds"], job["fires_in"], waiting["job"]["fires_in"]) == (1, 5, 1)
    assert started["nerve"] == new["nerve"] - RULES.of(job["kind"]).nerve

    assert [x["result"] for x in ran.objects[6]["events"] if x["kind"] == "job_fired"] == [
        "success"
    ]
    assert fired["day"] == new["day"] + 5 and fired["people"][FRANK]["condition"] == "dead"
    assert fired["tutorial"] == "self" and fired["next"]["command"].startswith("spend")
    assert spent["tutorial"] == "done" and spent["next"]["command"].startswith(("hit", "rampage"))
    assert fired["next"]["command"] == f"spend {'dead_eye' if way == 'quiet' else 'iron_fist'}"
    assert second["draft"]["fires_in"] == 45


@each_way
def test_with_the_mouse_alone(way):
    with window(tutorial=True) as player:
        career = player.career
        cash = career.view.city.standing.cash
        player.tap(f"The {way} way", "Go on")
        assert career.view.desk.chair.respect == 25
        player.tap("ACTION")
        assert career.view.desk.job is None
        if way == "quiet":
            player.tap("PEOPLE", "Diggers", "Frank Marr", "ACTION")
            assert career.view.desk.job is None
            player.tap("PEOPLE", "HIT")
        else:
            player.tap("RAMPAGE on Huntsville")
        player.tap("Seat 1")
        player.click_button("Lefty Quinn")
        player.tap("FILL", "START THE JOB")
        job = career.view.desk.job
        assert (job.crew[0], job.odds.percent, job.fires_in) == ("lefty_quinn", 100, 5)
        assert (career.view.desk.chair.respect, career.view.city.standing.cash) == (35, cash)

        player.tap("WAIT", "Wait for the next thing that needs you", "Go on")
        assert career.view.city.day == 6 and "a success" in str(career.journal)
        assert career.view.desk.people[FRANK].health.condition == "dead"
        player.tap("SELF")
        player.click_button("Cold blood")
        assert career.view.desk.chair.perks == ("cold_blood",)
        assert career.view.step.key in ("hit", "rampage")
        assert player.sent == MOUSE


@each_way
@pytest.mark.parametrize("seed", "abc")
def test_it_comes_off_with_no_crew_chosen_and_frank_never_survives(way, seed):
    rig = begin(luck="fair", seed=seed, calm=False, tutorial=True)
    events = rig.type(f"choose {way}", WAYS[way], "start", "wait")
    assert of(events, "job_fired")[0].result == "success"
    assert [x.how for x in of(events, "harmed") if x.person == FRANK] == ["killed"]
    assert rig.career.view.record.blows == 0


@each_way
def test_pulling_out_and_starting_again_keeps_its_terms_and_earns_nothing(way):
    rig = begin(luck="worst", calm=False, tutorial=True)
    rig.type(f"choose {way}", WAYS[way], "fill", "start")
    first = rig.career.view.desk
    assert "PULL OUT" in rig.refusal("skip tutorial")
    rig.type("pull out", WAYS[way], "fill", "start")
    assert rig.career.view.desk == first
    assert of(until(rig, "job_fired"), "job_fired")[0].result == "success"
    assert rig.career.view.desk.chair.respect == 35
    assert "over" in rig.refusal(f"choose {way}")


def test_only_the_chosen_job_is_arranged():
    rig = begin(tutorial=True)
    rig.type("choose quiet", WAYS["loud"], "fill")
    job = rig.career.view.desk.job
    assert job.fires_in == 45 and job.odds.percent < 100


@pytest.mark.parametrize(("first", "respect"), [((), 0), (("choose quiet", WAYS["quiet"]), 25)])
def test_skipping_earns_nothing_and_leaves_frank_an_ordinary_mark(first, respect):
    rig = begin(tutorial=True)
    rig.type(*first, "skip tutorial")
    view = rig.career.view
    assert (view.desk.job, view.desk.chair.respect, view.step.key) == (None, respect, "hit")
    rig.type(WAYS["quiet"], "fill")
    job = rig.career.view.desk.job
    assert job.fires_in == 45 and job.odds.percent < 100


def test_looking_at_the_desk_drafts_nothing():
    rig = begin()
    before = rig.state()
    rig.type("card frank", "action", "card huntsville", "members diggers", "towns", "self", "bank")
    assert rig.state() == before and rig.read("action") == "Nothing is under way."
