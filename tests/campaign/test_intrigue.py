"""The acts, the rival's plan and the informer."""

import pytest

from game.core.dice import Dice
from game.rules.campaign import informer
from game.rules.campaign.components import PLOT, Docket
from game.rules.campaign.scenario import Beginning
from game.rules.campaign.steps.outings import partying
from tests.campaign.rig import begin, of
from tests.outfit.county import EVIDENCE, MAGS

ANSWERS = ("spoil", "bargain", "fall")
SEEDS = {}
for n in range(12):
    SEEDS.setdefault(begin(seed=str(n)).story.plan, str(n))


def quiet(seed, days, *, as_dealt=False):
    """With money enough, no job by the rivals, no matters drawn, and no move in another's place."""
    rig = begin(seed=seed, calm=False, cash=5000)
    if not as_dealt:
        rig.story.dealt = lambda id: id
    rig.story.desk.world.process = lambda _: None
    rig.events = []
    for _ in range(days):
        rig.story.world.change(PLOT, Docket, next_day=999)
        rig.events += rig.days(1)
    return rig


def move(rig):
    return next(matter for matter in rig.career.view.story.matters if matter.of_the_plan)


def test_the_seed_picks_one_of_three_plans_that_is_hidden_at_first():
    assert len(SEEDS) == 3 and quiet("0", 3).career.view.story.plan is None


@pytest.mark.parametrize("plan", ["badge", "purse", "poach"])
def test_each_plan_is_spoilt_in_its_own_way(plan):
    rig = quiet(SEEDS[plan], 12)
    first, grip = move(rig), rig.career.view.grip
    assert rig.career.view.story.in_force and first.title in rig.read("plot")
    assert "It takes" in rig.refusal(str(first.answers[0].command))
    if plan == "badge":
        rig.holding(EVIDENCE["captain_thomas"])
    elif plan == "purse":
        rig.type("post otto to marl end", "post vera to marl end")
    else:
        rig.story.desk.sway(first.toward[0].object, "joey", 45)
    rig.set().type(str(first.answers[0].command))
    assert rig.career.view.grip < grip and "spoilt" in rig.read("plot")


def test_seeds_with_one_plan_are_dealt_different_moves():
    story, dealt = begin().story, set()
    for seed in range(40):
        story.beginning = Beginning("rogue", Dice(str(seed)))
        dealt.add(tuple(story.plan_moves))
    assert len(dealt) > 15
    for act, first in enumerate(story.script.rules.plans[story.plan].moves):
        ids = {moves[act] for moves in dealt}
        assert {story.script.matters[id].instead_of or id for id in ids} == {first}
        assert {tuple(story.script.matters[id].answers) for id in ids} == {ANSWERS}


def test_the_move_that_is_dealt_comes_up_and_a_save_keeps_the_one_that_it_had():
    rig = quiet("a", 12, as_dealt=True)
    first = rig.story.script.rules.plans[rig.story.plan].moves[0]
    assert move(rig).id == rig.story.plan_moves[0] and move(rig).title in rig.read("plot")
    for id, matter in rig.story.script.matters.items():
        if first in (id, matter.instead_of):
            rig.story.world.change(PLOT, Docket, raised={id: 13})
            assert rig.story.plan_moves[0] == id


def test_a_bargain_is_made_to_her_face():
    rig = quiet(SEEDS["badge"], 12)
    assert of(rig.type("answer bargain"), "visited")[0].person == MAGS
    assert "tribute" in rig.career.view.story.in_force


def test_an_ignored_move_is_recalled_then_falls_and_the_next_act_brings_another():
    rig = quiet(SEEDS["purse"], 41)
    kinds = [
        x.kind for x in rig.events if x.kind in ("matter_pressing", "matter_settled", "act_began")
    ]
    assert kinds == ["matter_pressing", "matter_settled", "act_began"]
    assert "purse_track" in rig.career.view.story.in_force and move(rig).id == "purse_creek"
    assert "Act II" in rig.read("status") and rig.console.as_json()[1]["act"] == 2


def test_the_leaks_do_harm_and_point_at_one_person_who_differs_by_seed():
    found = set()
    for seed in "abc":
        rig = quiet(seed, 53)
        leaks = rig.career.view.story.leaks
        assert of(rig.events, "leak_traced")[0].effects.grip > 0
        assert not leaks.informer and not rig.console.as_json()[1]["leaks"]["informer"]
        assert len(informer.consistent(leaks.suspects, leaks.clues[:1])) == 4
        (who,) = informer.consistent(leaks.suspects, leaks.clues)
        assert of(rig.type(f"accuse {who}"), "accused")[0].how == "rightly"
        rig.type("answer informer train")
        assert who not in rig.story.desk.underlings() and not of(rig.days(12), "leak_traced")
        found.add(who)
    assert len(found) > 1


def test_the_journal_stops_sending_you_after_an_informer_who_is_known():
    rig = quiet("a", 19)
    assert list(partying(rig.story, rig.career.view.desk))
    rig.type(f"accuse {rig.story.leaks.informer}")
    assert not list(partying(rig.story, rig.career.view.desk))


def test_a_false_story_tests_one_and_a_false_charge_loses_one():
    rig = quiet("a", 19)
    guilty = rig.story.leaks.informer
    innocent = next(id for id in rig.story.leaks.suspects if id != guilty)
    for person in (innocent, guilty):
        rig.type(f"bait {person}")
        assert "waiting to see" in rig.refusal(f"bait {guilty}")
        assert (
            of(rig.days(4), "leak_traced")[0].how
            == f"bait_{'leaked' if person == guilty else 'kept'}"
        )
    assert of(rig.type(f"accuse {innocent}"), "accused")[0].how == "wrongly"
    assert innocent not in rig.story.desk.underlings() and rig.story.leaks.open
