"""What NEXT and a job's hints advise, and what is said of a move afterwards."""

import re

import pytest

from game.rules.campaign import matters, thrift
from game.rules.campaign.components import PLOT, Arc
from game.rules.campaign.steps.outings import sizing_up
from game.rules.city import components as c
from game.rules.city import houses
from game.rules.city.book import DAYS
from tests.campaign.rig import BOOK, LADY, VILLA, begin, of, window
from tests.outfit.county import EVIDENCE

MANSE = "dugan_manse"


def before_a_harder_house(cash):
    rig = begin(cash=cash)
    rig.city.mark(f"robbed:{VILLA}")
    rig.story.desk.adjust(rig.story.desk.yours, nerve=-90)
    rig.set(cash=500).type("scout ida", "leave")
    return rig.set(cash=cash)


def step(rig):
    return rig.career.view.step


def test_next_buys_one_lesson_between_burglaries():
    rig = before_a_harder_house(2000)
    assert step(rig).key == "train"
    rig.type(str(step(rig).command))
    assert step(rig).key == "case"
    rig.go_in()
    rig.type("/heist abort")
    assert step(rig).key == "train"


def test_next_does_not_spend_on_a_lesson_what_was_leaned_for_as_wages():
    rig = before_a_harder_house(0).holding("correspondence")
    rig.squeeze(LADY)
    assert rig.set(cash=thrift.reserve(rig.story) + 500).career.view.step.key == "case"


def test_next_lets_a_scene_be_once_it_is_given_up():
    rig = begin(cash=500)
    rig.story.world.change(PLOT, Arc, act=2)

    def advised():
        return [one.key for one in sizing_up(rig.story, rig.career.view.desk)]

    assert "undercroft" in advised()
    rig.set().type("recce undercroft", "/heist abort")
    assert advised() == ["mutual_by_day"]


def test_next_gives_every_open_answer_to_a_matter():
    rig = begin(cash=500)
    matters.bring_up(rig.story, "purse_brewery")
    assert len(re.findall("`answer purse_brewery", rig.set().read("hint"))) == 3


def follow_hints_at_the_manse(robberies, *gadgets):
    rig, house = begin(), BOOK.houses[MANSE]
    rig.city.mark(f"robbed:{VILLA}")
    rig.change(c.house_id(MANSE), c.Dossier, facts=tuple(house.leads), robberies=robberies)
    ranks = rig.city.craft.ranks | {"lockpicking": 5, "stealth": 5}
    rig.change(c.BOSS, c.Craft, ranks=ranks, gadgets=gadgets, carried=gadgets)
    rig.type(f"/heist start {MANSE} {DAYS[house.best_night]}")
    told = []
    while rig.job and "put back too soon" not in "".join(told[-1:]):
        told.append(rig.read("hint"))
        rig.type(re.findall("`([^`]+)`", told[-1])[0])
        assert len(told) < 45
    return rig, told


def test_hints_go_for_the_prize_that_is_a_blow_and_then_leave():
    rig, told = follow_hints_at_the_manse(0)
    assert rig.career.view.record.boss_robbed and sum("`take" in hint for hint in told) == 1


def test_hints_give_up_on_a_switch_that_keeps_being_put_back():
    _, told = follow_hints_at_the_manse(1)
    assert sum("`flip" in hint for hint in told) == 2 and "glass cutter" in told[-1]


def test_and_use_the_cutter_instead():
    rig, told = follow_hints_at_the_manse(1, "cutter")
    assert rig.career.view.record.boss_robbed and not any("`flip" in hint for hint in told)


def test_the_first_haul_brings_one_line_of_targets_and_introduces_clout():
    rig = begin().knowing()
    rig.rob()
    told = [line.text for line in rig.console.seat.story]
    (targets,) = (text for text in told if "You hear of" in text)
    assert "Pike" in targets and "Manse" in targets
    assert sum("lends you their clout" in text for text in told) == 1


def test_a_favour_with_no_figures_says_what_it_did():
    rig = begin().holding(EVIDENCE["gideon_pike"])
    rig.type("lean on pike")
    assert "(one of every gadget)" in rig.read("demand favour")


def test_a_second_thing_of_one_name_is_sold_by_that_name():
    rig, house = begin(), BOOK.houses[VILLA]
    for _ in range(2):
        rig.city.world.put(c.house_id(VILLA), c.Shelves())
        houses.carry_off(rig.city, house, {"gold_watch": 50})
    assert len(of(rig.set().type("sell loot"), "sold")) == 2
    assert set(rig.view.labels.values()) == {"gold watch"}


@pytest.mark.parametrize("level", ["Easy", "Hard"])
def test_the_window_offers_a_difficulty(level):
    with window(difficulty=level) as player:
        assert player.career.game.beginning.difficulty == level.lower()
