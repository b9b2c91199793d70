"""Matters come up, wait, are answered or take their default, and lead on to others."""

import re
import tomllib
from itertools import combinations, pairwise
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.content.campaign.scenario import shipped_scenario
from game.content.campaign.story_references import StoryCheck
from game.content.flaws import Spot
from game.core.errors import FileFault
from game.rules.campaign import conditions, matters
from game.rules.campaign.components import PLOT, STORY, Docket, Grip, OpenMatter
from game.rules.campaign.script import Answer, Matter
from game.rules.campaign.subjects import SUBJECTS
from game.rules.city import voices
from game.saves import format
from tests.campaign.rig import BOOK, LADY, begin, load, of, said, window
from tests.outfit.county import LEDGER
from tools import matters as audit

SCRIPT = shipped_scenario().script


def faults(matter):
    check = StoryCheck(SCRIPT, LEDGER.people, LEDGER.county.towns, {}, (), BOOK.houses)
    return map(str, check.matter(Spot("matters"), matter))


def facing(id, *, job="", calm=True, **standing):
    rig = begin(calm=calm, **standing)
    if job:
        rig.type(job, "fill", "start")
    matters.bring_up(rig.story, id)
    return rig.set()


def odds(rig):
    return rig.career.view.desk.job.odds.percent


def test_there_are_plenty_and_some_come_back():
    chains = {a.then for matter in SCRIPT.matters.values() for a in matter.answers.values()} - {""}
    assert len(SCRIPT.matters) >= 75 and len(chains) >= 10
    rules = SCRIPT.rules
    raised = {rules.informer.unmasked, rules.warnings.last_stand, *chains}
    raised |= {id for plan in rules.plans.values() for id in plan.moves}
    others = {id: matter.instead_of for id, matter in SCRIPT.matters.items() if matter.instead_of}
    assert set(others.values()) == raised - chains - {rules.warnings.last_stand}
    assert {id for id, m in SCRIPT.matters.items() if not m.weight} == raised | set(others)


def test_no_answer_is_as_good_as_another_in_every_way():
    assert [id for id, m in SCRIPT.matters.items() if any(audit.dominated(SCRIPT, m))] == []
    cheap, dear = (Answer(label="", says="", cash=cash) for cash in (-10, -20))
    rigged = Matter("", "dot", "", {"dear": dear, "cheap": cheap})
    assert list(audit.dominated(SCRIPT, rigged)) == [("dear", "cheap")]


def test_the_bot_picks_every_answer_in_some_state():
    assert audit.never_chosen() == []
    assert audit.never_chosen(1)


def test_every_condition_can_come_about():
    story = begin().story
    answers = [answer for matter in SCRIPT.matters.values() for answer in matter.answers.values()]
    marks = {mark for answer in answers for mark in answer.sets}
    marks |= {f"robbed:{id}" for id in BOOK.houses} | voices.story_marks(story.city)
    ids = {"", *SUBJECTS, *LEDGER.people, *LEDGER.county.towns, *SCRIPT.rules.plans}
    written = [when for matter in SCRIPT.matters.values() for when in matter.when]
    written += [need for answer in answers for need in answer.needs]
    for term in (term for condition in written for term in condition.split("|")):
        word = conditions.TERM.fullmatch(term)[2]
        name, _, about = word.partition(":")
        assert about in ids if name in conditions.FIGURES else word in marks, term
    assert {mark for answer in answers for mark in answer.clears} <= SCRIPT.rules.burdens.keys()


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"by": "dott"}, "nobody called dott"),
        ({"when": ("cash>>3",)}, "not a condition"),
        ({"when": ()}, "needs `job`"),
        ({"text": "{dot} is late."}, "only a subject"),
        ({"answers": {}}, "two or three"),
        ({"answers": dict(reversed(SCRIPT.matters["gearbox"].answers.items()))}, "default"),
    ],
)
def test_a_writers_mistake_is_named(change, fault):
    matter = replace(SCRIPT.matters["gearbox"], **change)
    assert fault in " ".join(faults(matter))


def test_the_json_has_its_id_text_day_and_open_answers():
    rig = facing("gearbox", job="hit sid", cash=100)
    (matter,) = rig.console.as_json()[1]["matters"]
    assert (matter["id"], matter["due"], matter["default"]) == (
        "gearbox",
        6,
        "answer gearbox coast",
    )
    assert "second gear" in matter["text"] and "She can coast" in matter["text"]
    assert matter["answers"] == ["answer gearbox steal", "answer gearbox coast"]
    assert "110 coin" in rig.refusal("answer gearbox garage")
    before = odds(rig)
    assert "+9 Heat" in rig.read("forecast answer steal")
    rig.type(matter["answers"][0])
    assert rig.career.view.desk.chair.heat == 9 and odds(rig) == before + 2 - 9 // 4
    assert rig.console.as_json()[1]["matters"] == [] and "No matter" in rig.refusal("answer 1")


def test_one_left_waiting_blocks_nothing_and_takes_its_default_on_its_day():
    plain = begin(calm=False)
    plain.type("hit sid", "fill", "start")
    rig = facing("gearbox", job="hit sid", calm=False)
    assert set(plain.open()) < set(rig.open())
    assert not of(rig.days(4), "matter_settled")
    (settled,) = of(rig.days(1), "matter_settled")
    assert (settled.how, rig.view.day) == ("default", 6) and odds(rig) == odds(plain) - 5
    assert "The gearbox: -5" in rig.read("action")


def test_one_about_a_job_goes_with_the_job():
    rig = facing("gearbox", job="hit sid")
    assert of(rig.type("pull out"), "matter_settled")[0].how == "overtaken"
    assert not rig.career.view.story.matters


def test_an_answer_comes_back_with_the_same_subject():
    rig = facing("the_till", calm=False, cash=5000)
    thief = rig.story.docket.waiting[0].subjects["crew"]
    rig.type("answer the till forgive")
    while "the_mother" not in (waiting := {m.id: m for m in rig.career.view.story.matters}):
        rig.type("wait 7 days")
        assert rig.view.day < 30
    assert waiting["the_mother"].by == thief and rig.view.day > 16
    assert "good turn" in said(rig.type(f"talk to {thief}"))


def test_a_burden_is_paid_each_monday_and_an_empty_purse_is_no_escape():
    rig = facing("soup_kitchen", calm=False, cash=60)
    rig.type("answer 1")
    assert of(rig.days(7), "unpaid")[0].short == 50 + 35 - 60


def test_giving_up_a_hold():
    rig = begin().holding("correspondence")
    rig.type("hit sid", "fill", "start")
    matters.bring_up(rig.story, "spare_tongue")
    assert of(rig.set().type("answer trade"), "hold_lost")[0].person == LADY
    assert "correspondence" not in rig.stash


def test_no_answer_ends_the_campaign():
    rig = facing("flood")
    rig.story.world.put(STORY, Grip(98))
    rig.set().type("answer salvage")
    assert (rig.career.view.grip, rig.career.view.over) == (99, False)


def test_a_fuse_brings_five_no_week_is_empty_and_seeds_differ():
    seen = []
    for seed in "abc":
        rig = begin(luck="fair", seed=seed, calm=False, cash=3000)
        rig.type("hit sid", "fill", "start")
        during = of(rig.days(45), "matter_raised")
        idle = of(rig.days(28), "matter_raised")
        days = [8, *(x.due - SCRIPT.matters[x.matter].days for x in (*during, *idle)), 74]
        assert len(during) >= 5 and max(b - a for a, b in pairwise(days)) <= 7
        seen.append({event.matter for event in (*during, *idle)})
    assert all(len(a & b) <= min(len(a), len(b)) / 2 for a, b in combinations(seen, 2))


def test_none_comes_in_the_first_week():
    rig = begin(calm=False, tutorial=True)
    assert not of([*rig.type("quiet", "hit frank", "start"), *rig.days(6)], "matter_raised")


def test_your_people_and_your_rivals_can_be_called_on_and_ask_for_things():
    rig = begin(cash=500)
    for person in rig.story.desk.underlings():
        if rig.story.desk.adult(person):
            assert "stranger" not in voices.marks(rig.city, person)
            assert "heard the name" not in said(rig.type(f"talk to {person}"))
    assert of(rig.type("talk to lefty", "sound out"), "matter_raised")[0].matter == "leftys_hand"
    rig.type("answer surgeon")
    assert "nothing to ask" in rig.refusal("sound out lefty")
    assert of(rig.type("talk to marguerite", "sound out"), "matter_raised")


def test_being_robbed_is_brought_up_once_and_can_come_back():
    rig = begin().knowing()
    assert matters.possible(rig.story, "reward", {}) is None
    rig.rob()
    assert matters.possible(rig.story, "reward", {}) == {"robbed": LADY}
    rig.city.mark_person("mags_dugan", "burgled")
    assert "in my house" in said(rig.set().type("talk to mags"))
    assert "in my house" not in said(rig.type("leave", "talk to mags"))


def test_a_save_keeps_a_matter_and_refuses_one_that_has_lost_its_subjects(tmp_path):
    rig, path = facing("a_rise"), tmp_path / "save.json"
    path.write_bytes(format.encode(rig.career.to_save()))
    assert load(path).career.view.story.matters == rig.career.view.story.matters
    rig.story.world.put(PLOT, Docket((OpenMatter("a_rise", 6),)))
    path.write_bytes(format.encode(rig.career.to_save()))
    with pytest.raises(FileFault, match="lost its subjects"):
        load(path)


def test_in_the_window_a_wait_opens_it_and_it_can_be_put_off():
    with window() as player:
        player.tap("WAIT", "Wait 7 days")
        (matter,) = player.career.view.story.matters
        player.tap("Decide later", "Matters", matter.answers[-1].label, "Go on")
        assert not player.career.view.story.matters
        assert player.app.screen.controls.showing == "city"


def test_the_writers_page_has_a_sound_example_and_every_word():
    page = (Path(__file__).parents[2] / "docs" / "matters.md").read_text("utf-8")
    example = tomllib.loads(re.findall("```toml\n(.*?)```", page, re.DOTALL)[0])
    for matter in msgspec.convert(example, dict[str, Matter]).values():
        assert list(faults(matter)) == []
    words = (*SUBJECTS, *conditions.FIGURES, *Answer.__struct_fields__, *Matter.__struct_fields__)
    assert [word for word in words if not re.search(f"`{word}[`:]", page)] == []
