"""The scenes as jobs, what is brought to the bank, and the fates."""

import gzip
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from game.bots.campaign.office import play_scene
from game.content.bank.finale import finale_cards
from game.core.quotes import total
from game.play import scene_maps
from game.rules.campaign import components as c
from game.rules.campaign import fates, windfalls
from game.rules.city import houses
from game.rules.outfit import harm
from game.rules.scenes.components import Finished
from game.saves import shelf
from game.text.campaign import epilogue
from tests.campaign.rig import BOOK, LADY, VILLA, Rig, begin, load, of, window
from tests.outfit.county import CAMPAIGN, FINALE, RIVAL, ready_for_the_bank
from tests.outfit.test_finale import BANK, struck

DAY = CAMPAIGN.outings["mutual_by_day"]


def in_act_two(rig):
    rig.story.world.change(c.PLOT, c.Arc, act=2)
    return rig.set()


def ends(rig, ending, *, won=False):
    events = rig.career.game.take_back_outing(ending, won=won)
    rig.career.job = rig.console.job = None
    rig.set()
    return events


def test_every_ending_of_every_scene_has_a_row_and_every_advantage_a_source():
    for id, row in CAMPAIGN.outings.items():
        assert row.endings.keys() == scene_maps.site(id, "test").book.endings.keys()
    offered = {one for row in CAMPAIGN.outings.values() for one in row.advantages}
    assert offered == finale_cards().advantages.keys() == set(get_args(c.Edge))


def test_the_bank_by_day_survives_a_save_and_changes_the_finale():
    assert "too soon" in begin().refusal("recce by day")
    rig = in_act_two(ready_for_the_bank(begin()))
    assert rig.career.view.step.key == "mutual_by_day"
    assert "You lay out 40 coin" in rig.read("recce by day")
    rig.type("slot 1")
    rig = load(shelf.slot(1))
    job = rig.job
    play_scene(job)
    rig.console.come_back()
    assert job.view.ending.takings and rig.view.hour == DAY.hour + DAY.hours
    assert set(rig.console.as_json()[1]["advantages"]) == set(job.view.ending.takings)
    hand, plan = rig.career.view.bank.hand, rig.read("bank")
    rig.type(BANK)
    cards = rig.job.view.finale.cards
    assert set(cards.advantages) == set(job.view.ending.takings)
    assert set(cards.favours) == set(hand) == set(rig.view.held)
    assert f"The goal is {rig.job.view.goal} loot" in plan
    assert len(rig.job.view.robbers) == len(FINALE.usual_crew) + 1


def test_being_found_out_costs_and_the_bank_can_be_tried_again_later():
    rig = in_act_two(begin(cash=500))
    rig.type("recce by day")
    first = rig.job.seed
    ends(rig, Finished("unmasked"))
    assert (rig.cash, rig.standing.bounty) == (500 - DAY.price, 150)
    assert "Not again" in rig.refusal("recce by day")
    rig.days(DAY.again_after)
    rig.type("recce by day")
    assert rig.job.seed != first


def test_the_undercroft_pays_its_haul():
    rig = in_act_two(begin(cash=30))
    rig.type("/heist start undercroft")
    ends(rig, Finished("wall", 0, 210, ("vault_wall",)), won=True)
    assert (rig.cash, rig.career.view.bank.advantages) == (210, ("vault_wall",))
    assert "all that there is" in rig.refusal("recce undercroft")


@pytest.mark.parametrize("won", [True, False])
def test_only_a_party_that_is_won_helps_the_job_and_yields_a_secret(won):
    rig = begin(cash=500)
    rig.type("hit sid_marr", "fill", "start")
    before = rig.career.view.desk.job.odds.percent
    rig.type("arrange party")
    ends(rig, Finished("named" if won else "carriages"), won=won)
    assert (rig.career.view.desk.job.odds.percent > before) == bool(rig.view.held) == won


@pytest.mark.parametrize(
    ("person", "more"), [("ida_crake", 2), ("bram", 1), ("sid_marr", 1), ("dot", 0)]
)
def test_only_a_main_persons_or_a_diggers_secret_comes_with_a_peers(person, more):
    rig = begin(cash=500)
    rig.city.mark(f"robbed:{VILLA}")
    rig.set().type(f"scout {person}")
    (contract,) = rig.city.contracts()
    windfalls.folded_inside(rig.story, contract.id, [houses.evidence_of(rig.city, contract.secret)])
    clouts = [BOOK.clout(id) for id in rig.city.holds()]
    assert len(clouts) == more and person not in rig.city.holds()
    assert all(min(1, BOOK.clout(person)) <= clout <= BOOK.clout(person) for clout in clouts)


def test_a_failed_try_pays_for_its_loot_and_puts_an_arrested_boss_in_the_cell():
    rig = ready_for_the_bank(begin())
    rig.type(BANK)
    seen, cash = rig.job.view, rig.cash

    class Short:
        finale, won, loot, loot_out = seen.finale, False, 50, 50

        def seats(self, _):
            return [0]

    assert of(rig.career.game.take_back_bank(Short()), "loot_fenced")
    assert rig.city.standing.cash == cash + 50 * FINALE.coin_per_loot - FINALE.boss_fine
    assert rig.city.jailed and not rig.story.desk.in_prison(rig.story.desk.you)


def test_the_ending_names_the_killer_and_gives_every_fate():
    rigs = (struck(begin(luck="worst", seed=str(n), calm=False), "hit", "joey") for n in range(20))
    rig = next(rig for rig in rigs if rig.career.view.over)
    boss, gun, *_ = rig.career.view.record.shot_by
    assert boss == rig.story.desk.chair(RIVAL).boss
    assert f"{rig.city.name(gun)} killed you" in rig.console.opening().text
    told = rig.console.as_json()[1]["fates"]
    assert told.keys() == BOOK.rules.clout.keys() == epilogue.written().people.keys()


def test_a_fate_follows_the_state_and_dead_staff_count():
    rig = begin().holding("correspondence")
    assert fates.fate(rig.story, LADY) == "spared"
    harm.kill(rig.story.desk, LADY, "")
    rig.city.change_dossier(VILLA, dead=("night_porter",))
    rig.story.end("taken_over")
    seat = rig.set().console.seat
    assert epilogue.fates(seat)[LADY].endswith(epilogue.written().people[LADY].dead)
    assert epilogue.deaths(seat) == 1 and "Nobody died" not in " ".join(epilogue.deeds(seat))


def test_the_diggers_fight_back_harder_after_blows():
    rig = begin()
    before = total(rig.career.view.tightening)
    rig.story.note(blows=9)
    assert total(rig.set().career.view.tightening) == before + CAMPAIGN.grip.by_blows["normal"][-1]


@pytest.mark.parametrize(
    ("scene", "too_late"),
    [("mutual_by_day", "locked_in"), ("undercroft", "drowned"), ("ashworth_soiree", "carriages")],
)
def test_giving_a_scene_up_costs_what_running_out_of_time_does(scene, too_late):
    endings = CAMPAIGN.outings[scene].endings
    assert replace(endings["abandoned"], says=endings[too_late].says) == endings[too_late]


def test_giving_up_in_the_undercroft_is_no_free_way_home():
    rig = in_act_two(begin(cash=500))
    rig.type("recce undercroft")
    day = rig.city.day
    rig.type("/heist abort")
    assert not rig.job and rig.city.day >= day + 3


def test_in_the_window_a_scene_leads_back_to_the_city():
    with window() as player:
        rig = in_act_two(Rig(player.career))
        player.app.console.seat.refresh()
        player.app.rebuild()
        player.tap("Mutual by day", "Do it anyway")
        player.settle()
        player.command("/heist abort")
        player.tap("Back to the city", "Go on")
        assert not rig.job and player.button("Mutual by day")
        assert "Not again" in rig.offer("recce mutual_by_day").blocked


def test_a_released_save_at_the_bank_takes_its_crew_in_with_joey(tmp_path):
    packed = Path(__file__).parents[1] / "saves/fixtures/played/campaign_prebank_1.json.gz"
    (tmp_path / "save.json").write_bytes(gzip.decompress(packed.read_bytes()))
    rig = load(tmp_path / "save.json")
    six = tuple(rig.career.view.bank.able[:6])
    rig.story.world.change(c.STORY, c.BankPlan, crew=six)
    rig.set().type(BANK)
    assert len(six) == len(rig.job.view.robbers) == 6
    assert rig.job.view.goal == finale_cards().goals[-1]
