"""Nothing ends a campaign unannounced, every wait says why it stopped, and no story runs twice."""

import gzip
import importlib
from pathlib import Path

import pytest

from game.core.events import News
from game.rules.campaign.components import STORY, Grip
from game.rules.city import law
from game.rules.outfit import components as county
from game.rules.outfit import crews, orders
from game.text.campaign.narrator import front_page
from game.text.campaign.newspaper import lantern
from game.text.campaign.prose import prose
from tests.campaign.rig import LADY, begin, load, of
from tests.outfit.county import JOEY, RIVAL, YOURS

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures" / "played"


@pytest.fixture
def released(tmp_path):
    def opened(name):
        path = tmp_path / "old.json"
        path.write_bytes(gzip.decompress((FIXTURES / f"campaign_{name}_1.json.gz").read_bytes()))
        return load(path)

    return opened


def aimed(rig, kind, target, days):
    desk = rig.story.desk
    orders.start(desk, RIVAL, crews.filled(desk, RIVAL, orders.drafted(desk, RIVAL, kind, target)))
    desk.world.change(RIVAL, county.Job, fires_in=days)
    return rig.set()


@pytest.mark.parametrize("name", ["day31", "day102", "prebank"])
def test_a_released_save_opens_whole_and_every_wait_to_its_end_says_why(released, name):
    rig, pages = released(name), []
    assert len(rig.view.held) >= 10 and rig.career.journal
    while not rig.career.view.over:
        reply = rig.console.submit("serve" if rig.view.cell_days else "wait 45 days")
        assert reply.ok and all(x.why for x in of(reply.events, "waited"))
        assert "you stop waiting: " in reply.text or of(reply.events, "released")
        pages += filter(None, (front_page(rig.console.seat, reply.events, x) for x in reply.events))
    assert len({page.text for page in pages}) == len(pages) > 1


def test_day_102_points_at_the_idle_desk_and_warns_of_the_hit(released):
    rig = released("day102")
    assert rig.career.view.step.key in ("hit", "rampage")
    assert of(rig.type("wait 45 days"), "found_out")[0].target == JOEY
    assert not rig.offer("protect joey").blocked
    while rig.career.view.story.peril > 1:
        rig.type("wait 45 days")
    assert rig.career.view.step.key == "lie_low"
    rig.type("lie low")
    assert not of(rig.days(3), "job_fired") and not rig.career.view.over


def test_someone_who_has_struck_back_does_no_favours():
    rig = begin().holding("correspondence")
    assert "alibi" in rig.read("hit sid") + rig.read("fill")
    rig.city.mark_person(LADY, "struck")
    assert "alibi" not in rig.set().read("action")


@pytest.mark.parametrize("days", [1, 9, 20])
def test_a_hit_on_you_is_known_a_fortnight_ahead(days):
    rig = aimed(begin(calm=False, cash=5000), "hit", JOEY, days)
    assert "no job" in rig.refusal("lie low")
    events = rig.days(days + 14)
    assert of(events, "found_out")[0].days >= 14
    assert [x.days for x in of(events, "in_peril")] == [7, 1]


def test_the_last_town_can_be_saved_even_from_a_cell():
    rig = begin(calm=False)
    last, *lost = rig.story.desk.towns(YOURS)
    for town in lost:
        rig.story.desk.world.change(town, county.Turf, owner=RIVAL)
    law.arrest(rig.city, "caught", 0)
    reply = aimed(rig, "rampage", last, 2).console.submit("serve")
    assert "could finish you" in reply.text
    rig.type("lie low")
    assert rig.career.view.grip == 42 and not rig.career.view.desk.theirs


def test_the_takeover_is_foretold_a_week_ahead_and_can_be_put_off():
    rig = begin(calm=False, cash=1000)
    rig.story.world.put(STORY, Grip(99, vendetta=True))
    rig.story.desk.world.put("aunt_connie", county.Health("dead"))
    assert of(rig.set().days(7), "last_week")
    rig.type("answer last stand buy")
    rig.days(14)
    assert not rig.career.view.over


def test_every_kind_of_news_has_a_reason_for_stopping():
    for package in ("city", "outfit", "campaign"):
        module = importlib.import_module(f"game.rules.{package}.events")
        kinds = [x for x in vars(module).values() if isinstance(x, type) and issubclass(x, News)]
        assert {x.__struct_config__.tag for x in kinds if x is not News} <= prose().stops.keys()


def test_a_bare_wait_says_what_it_waited_for():
    assert "it is morning" in begin().read("wait")
    assert "best night at the Ashworth Villa" in begin().knowing().read("wait")


def test_the_newspaper_runs_out_before_it_repeats_itself():
    rig, pages = begin(), []
    for _ in range(5):
        events = rig.career.game._run(lambda: law.arrest(rig.city, "caught", 0))
        pages.append(front_page(rig.set().console.seat, events, events[0]))
    assert len({page.text for page in pages[:3]}) == 3 and pages[3:] == [None, None]
    texts = [page.text for stories in lantern().stories.values() for page in stories]
    assert len(set(texts)) == len(texts)


def test_the_log_has_no_dice_sums():
    reply = begin(luck="fair").console.submit("case villa")
    assert of(reply.events, "rolled") and "against" not in reply.text
