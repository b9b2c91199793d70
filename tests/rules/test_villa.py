"""The Ashworth villa, on each rail."""

import pytest

from game.rules.burglary.target import NIGHTS
from game.testing import forecast, play, start
from tests.helpers import EVIDENCE, SAFE_RUN, kinds, villa


def on_rail(verb):
    return [line.replace("lockpick", verb) for line in SAFE_RUN]


def test_the_safe_run_with_the_best_dice():
    game = start(villa())
    play(game, *SAFE_RUN)
    view = game.view()
    assert (view.outcome, view.turn) == ("clean", 22)
    assert {room: n for room, n in view.noise.items() if n} == {"study": 19, "bedroom": 18}
    assert 350 <= view.haul <= 500
    assert {item.id: item.secret_of for item in game.outcome().evidence} == {
        "correspondence": "Lady Ashworth",
        "warren_ledger": "Editor Smudge",
        "officer_pin": "Beggar Tom",
    }
    assert "ledger" in view.carrying and villa().items["ledger"].sensitivity == 2


@pytest.mark.parametrize(("luck", "seeds"), [("worst", 1), ("fair", 100)])
def test_the_safe_run_ends_clean_whatever_the_dice(luck, seeds):
    for seed in range(seeds):
        game = start(villa(), luck=luck, seed=str(seed))
        events = play(game, *SAFE_RUN)
        view = game.view()
        assert (view.outcome, set(view.evidence)) == ("clean", EVIDENCE)
        assert 22 <= view.turn <= 24
        assert "stirred" not in kinds(events), "the watchman is out of earshot"


def test_a_mage_gets_the_evidence_out_with_spells():
    game = start(villa(), "mage")
    play(game, *on_rail("magic_open"))
    view = game.view()
    assert (view.outcome, set(view.evidence), view.turn) == ("clean", EVIDENCE, 18)
    assert view.thief.mana < game.terms.thief.mana


def test_a_warrior_gets_it_out_by_force_with_one_noise_to_spare():
    game = start(villa(), "warrior")
    play(game, *on_rail("force"))
    view = game.view()
    assert (view.outcome, set(view.evidence)) == ("clean", EVIDENCE)
    assert view.noise["study"] == 69 and view.people["butler"].sign == "asleep"


@pytest.mark.parametrize(("thief", "verb"), [("mage", "magic_open"), ("warrior", "force")])
def test_leaving_no_trace_pays_in_standing_and_score(thief, verb):
    silent, other = start(villa()), start(villa(), thief)
    play(silent, *SAFE_RUN)
    play(other, *on_rail(verb))
    assert (silent.outcome().traces, other.outcome().traces) == (0, 2)
    assert silent.outcome().guild_standing > other.outcome().guild_standing > 0
    assert silent.outcome().score > other.outcome().score


@pytest.mark.parametrize("thief", ["rogue", "mage", "warrior", "wanderer", "ranger", "bard"])
def test_anyone_can_pry_the_floorboard(thief):
    game = start(villa(), thief, rank=0)
    play(game, "sneak bedroom")
    assert forecast(game, "pry floorboard").odds == 1


def test_the_layout():
    target = villa()
    assert (target.tier, target.cadence, target.watch_enters) == (1, 30, "foyer")
    assert {"scullery", "study", "bedroom"} <= target.building.within("foyer", 1)
    assert {"garden", "parlour", "cellar", "balcony"} <= set(target.building.rooms)
    assert target.building.rooms["bedroom"].floor == 1
    exits = {id for id, thing in start(target).view().things.items() if thing.exit}
    assert exits == {"servant_entrance", "front_door", "garden_wall"}


@pytest.mark.parametrize("night", NIGHTS)
def test_the_household_is_out_on_thursdays_only(night):
    people = start(villa(), night=night).view().people
    family = set() if night == "thu" else {"lord_ashworth", "lady_ashworth", "footman"}
    assert set(people) == {"butler", "watchman"} | family
    assert (people["butler"].room, people["butler"].sign) == ("foyer", "asleep")


def test_on_a_wrong_night_the_study_is_no_place_to_be():
    game = start(villa(), night="mon", luck="worst")
    play(game, "sneak study")
    play(game, "wait", "wait")
    assert game.view().alarm


def test_the_phases_follow_the_job():
    game, phases = start(villa()), []
    for line in SAFE_RUN:
        phases.append(game.view().phase)
        play(game, line)
    assert phases == ["plan", *["execute"] * 12, "escape"]
