"""Lists are short, and a label, a price or the ending leaves out nothing that matters."""

from game.core.command import Command
from game.rules.campaign.components import SECRETS, Scandals
from game.rules.campaign.script import Effects
from game.rules.campaign.story_view import Choice
from game.text.campaign import epilogue, story
from tests.campaign.rig import Rig, begin, window


def test_a_conversation_says_which_evidence_would_change_hands():
    with window() as player:
        Rig(player.career).holding("officer_pin", "warren_ledger")
        player.app.console.seat.refresh()
        player.command("talk to tom")
        assert player.button("Hand over Editor Smudge's secret")
        assert player.button("Give back the officer's pin")


def test_a_refusal_shared_by_many_moves_is_given_once():
    told = begin().read("options rampage")
    assert told.count("needs a street") == 1
    assert "rampage huntsville" in told and "Dockside is yours" in told


def test_a_bare_hit_suggests_the_rival_and_not_your_own():
    told = begin().refusal("hit")
    assert "mags_dugan" in told and "aunt_connie" not in told


def test_a_preparation_open_to_several_people_is_explained_once():
    rig = begin().holding("correspondence", "officer_pin")
    rig.type("hit sid", "fill", "start")
    told = rig.read("preparations")
    assert told.count("`arrange word ") == 2 and told.count("A word with someone") == 1


def test_an_answer_that_takes_away_one_of_the_crew_says_so():
    rig = begin()
    choice = Choice(Command("answer", "x"), "Let her go", Effects(away={"vera": 18}))
    assert "crew" not in story.cost(rig.console.seat, choice)
    rig.type("hit sid", "seat vera")
    assert "Vera is in your job's crew" in story.cost(rig.console.seat, choice)


def test_the_banks_plan_says_what_is_lacking_and_when_a_secret_is_a_blow_again():
    rig = begin()
    told = rig.read("bank")
    assert "The vault key (not yours yet" in told and "closed ranks" not in told
    rig.story.world.change(SECRETS, Scandals, quiet_until=20)
    assert "closed ranks" in rig.set().read("bank")


def test_the_grip_is_among_the_figures_after_a_move():
    rig = begin()
    assert f"Diggers' grip {rig.career.view.grip}." in rig.read("rest")


def test_the_ending_counts_a_haul_from_houses_that_are_no_longer_targets():
    rig = begin()
    assert "You never robbed a house." in epilogue.deeds(rig.console.seat)
    rig.story.note(haul=205, hits=2)
    told = " ".join(epilogue.deeds(rig.set().console.seat))
    assert "205 coin" in told and "never robbed" not in told
    assert "2 hits." in told and "rampage" not in told


def test_the_ending_remembers_houses_and_people_that_have_left_the_lists():
    rig = begin().holding("correspondence")
    rig.city.mark("robbed:sid_marr_house")
    rig.city.mark("robbed:ox_brannigan_house")
    for mark in ("leaned", "disgraced"):
        rig.city.mark_person("ruby_dugan", mark)
    rig.city.mark_person("sid_marr", "freed")
    rig.story.end("won")
    told = " ".join(epilogue.deeds(rig.set().console.seat))
    assert "ruby_dugan" not in rig.view.people
    assert "You robbed 2 houses." in told and "You leaned on Ruby Dugan." in told
    assert "You disgraced Ruby Dugan. You let Sid Marr off." in told
    assert "You held Lady Ashworth, and never made a demand." in told


def test_a_friendship_warns_of_a_defection_that_would_be_no_blow():
    rig = begin(calm=False)

    def warning(quiet_until):
        rig.story.world.change(SECRETS, Scandals, quiet_until=quiet_until)
        return rig.set().offer("befriend tiny_malone").forecast().warning

    assert not warning(30)
    rig.story.desk.sway("tiny_malone", rig.story.desk.you, 200)
    rig.story.desk.sway("tiny_malone", "mags_dugan", -200)
    assert "no blow" in warning(30) and "day 30" in warning(30)
    assert not warning(8)
    rig.type("befriend tiny_malone")
    rig.days(7)
    assert rig.story.record.blows == 1
