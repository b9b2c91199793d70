"""What outlasts a job."""

import pytest

from game.rules.city.components import Regard
from tests.campaign.rig import (
    BOOK,
    LADY,
    OUT,
    RULES,
    THE_LETTERS,
    TO_THE_DESK,
    VILLA,
    begin,
    of,
)

MURDER = (OUT, "draw", "sneak foyer", "attack butler")
THE_PURSE = (OUT, "search pantry", "take housekeeping", OUT)


def get_out(rig):
    while rig.job:
        held = rig.job.view.thief.held_by
        rig.type("submit" if held else OUT)


def test_coin_goes_in_the_purse_and_loot_in_the_stash():
    rig = begin(cash=0)
    events = rig.rob(*THE_PURSE[:-1], *TO_THE_DESK[1:], "take ledger", OUT)
    assert rig.cash == of(events, "pocketed")[0].cash == 50
    assert rig.stash == {"ledger"} and not rig.view.held


def test_the_guild_likes_a_job_and_likes_no_trace_better():
    silent, loud = begin(), begin("warrior")
    silent.rob(*THE_LETTERS, OUT)
    loud.rob(*(line.replace("lockpick", "force") for line in THE_LETTERS), OUT)
    assert silent.standing.guild > loud.standing.guild > 0
    assert silent.standing.guard == loud.standing.guard == 0


def test_going_back_for_the_rest_is_the_same_robbery():
    rig = begin()
    rig.rob(*THE_LETTERS, OUT)
    guild = rig.standing.guild
    rig.rob(*THE_PURSE)
    assert (rig.standing.guild, rig.villa.robberies) == (guild, 1)


def test_dropped_evidence_is_back_where_it_was():
    rig = begin()
    rig.rob(*THE_LETTERS, "sneak foyer", "drop correspondence", OUT)
    assert not rig.view.held
    rig.rob(*THE_LETTERS, OUT)
    assert rig.view.held == [LADY]


def test_seized_evidence_is_back_where_it_was():
    rig = begin()
    rig.get_caught()
    assert not rig.stash
    rig.type("serve")
    rig.rob(*THE_LETTERS, OUT)
    assert rig.view.held == [LADY]


def test_a_robbed_house_has_gaps_then_new_things_and_better_locks():
    rig = begin().knowing()
    was = rig.as_planned()
    rig.rob()
    bare = rig.as_planned()
    assert was.items.keys() - bare.items.keys() == rig.stash
    assert bare.spots["desk_drawer"].tier == was.spots["desk_drawer"].tier + 1
    assert bare.building.doorways["servant_entrance"].tier == 0
    assert not of(rig.days(RULES.houses.restock_days - 1), "restocked")
    assert of(rig.days(1), "restocked")
    new = {id: item for id, item in rig.as_planned().items.items() if id not in bare.items}
    assert 0 < new.pop("new_ledger").value < was.items["ledger"].value
    assert len(new) == 2 and new.keys() <= BOOK.proves.keys() - rig.stash
    assert all(item.inside != "floorboard" for item in new.values())


def test_the_households_suspicion_carries_over_and_fades():
    rig = begin()
    rig.go_in("monday")
    rig.type(OUT, "sneak foyer", "walk parlour", "wait", "/heist abort")

    def footman():
        return rig.career.plan(VILLA, "mon").game.terms.suspicion.get("footman", 0)

    points = footman()
    assert points >= RULES.standing.wary
    rig.days(3)
    assert footman() == points - 3 * RULES.standing.suspicion_fades
    rig.days(50)
    assert footman() == 0


def test_someone_alarmed_will_not_see_you_unless_you_hold_them():
    rig = begin().change(LADY, Regard, suspicion=RULES.standing.alarmed)
    assert "call the guard" in rig.refusal("talk to lady")
    rig.days(1)
    rig.type("talk to lady")
    held = begin().holding("correspondence").change(LADY, Regard, suspicion=100)
    held.type("talk to lady")


def test_being_seen_in_her_bedroom_leaves_her_cold_for_good():
    rig = begin(luck="worst")
    trust = rig.trust(LADY)
    rig.go_in("monday")
    rig.type(OUT, "sneak foyer", "walk bedroom")
    for _ in range(8):
        if not rig.job.view.alarm:
            rig.type("dance")
    get_out(rig)
    her = rig.view.people[LADY]
    assert her.suspicion == "hostile" and "cold" in her.marks
    rig.type(*rig.open("serve"))
    rig.set(bounty=0).days(60)
    her = rig.view.people[LADY]
    assert (her.suspicion, her.trust) == ("clear", trust - RULES.trust.cold)
    assert "cold" in her.marks


def test_being_caught_costs_a_fine_a_bounty_standing_and_days():
    rig = begin(cash=500)
    cadence = rig.as_planned().cadence
    (arrest,) = of(rig.get_caught(), "arrested")
    assert rig.cash == 500 - arrest.cash < 500
    assert rig.standing.bounty > 0 > rig.standing.guard and rig.standing.guild == 0
    assert rig.view.cell_days == RULES.law.cell_days
    assert sorted(rig.open()) == ["bribe", "serve"]
    for line in ("talk to bram", "wait 2 days", "rest", "case villa", "rob villa", "buy jemmy"):
        assert "cell" in rig.refusal(line)
    day = rig.view.day
    rig.type("serve")
    assert (rig.view.cell_days, rig.view.day) == (None, day + RULES.law.cell_days)
    assert rig.as_planned().cadence < cadence


def test_a_fine_that_cannot_be_paid_joins_the_bounty():
    rich, poor = begin(cash=500), begin(cash=0)
    (arrest,) = of(rich.get_caught(), "arrested")
    poor.get_caught()
    assert (poor.cash, poor.standing.bounty) == (0, rich.standing.bounty + arrest.cash)
    assert "costs" in poor.refusal("bribe")


def test_a_bribe_or_a_pardon_opens_the_cell():
    briber, leaner = begin(cash=500), begin().holding("warren_ledger")
    for rig in (briber, leaner):
        rig.get_caught()
    briber.type("bribe")
    assert briber.view.cell_days is None and briber.standing.bounty
    leaner.type("lean on smudge")
    assert "cell" in leaner.refusal("demand money")
    leaner.type("demand pardon")
    assert (leaner.view.cell_days, leaner.standing.bounty) == (None, 0)


def test_a_bounty_fades_and_can_be_paid_in_part():
    rig = begin(cash=30, bounty=100, guard=-25)
    rig.days(7)
    left = 100 - 7 * RULES.standing.bounty_fades
    assert (rig.standing.bounty, rig.standing.guard) == (left, -25 + RULES.standing.guard_mends)
    rig.type("pay bounty")
    assert (rig.cash, rig.standing.bounty) == (0, left - 30)
    rig.set(cash=500).type("pay bounty")
    assert (rig.cash, rig.standing.bounty) == (500 - left + 30, 0)
    assert "no bounty" in rig.refusal("pay bounty")


def test_no_heat_makes_a_house_impossible():
    assert begin().as_planned().cadence > begin(bounty=9000).as_planned().cadence >= 15


@pytest.mark.parametrize(("bounty", "jailed"), [(-1, False), (50, True)])
def test_a_high_bounty_brings_the_watch_to_the_door(bounty, jailed):
    rig = begin(luck="worst", cash=100, bounty=RULES.law.hunted_from + bounty)
    rig.type(f"/heist start {VILLA} friday")
    assert (rig.view.cell_days is not None, rig.job is None) == (jailed, jailed)
    assert rig.cash == (0 if jailed else 100)


def test_a_murder_charge_stops_the_bounty_fading_until_it_is_bought_off():
    rig = begin(cash=RULES.law.blood_money, bounty=50)
    rig.rob(*MURDER, OUT)
    was = rig.standing
    assert (was.charges, was.notoriety, was.hostile_days) == (("butler",), 25, 7)
    assert rig.view.hunted and "butler" not in rig.knowing().career.plan(VILLA, "thu").view.people
    rig.days(7)
    assert not rig.view.hunted and rig.standing.bounty == was.bounty
    rig.type("pay charge", "rest")
    assert (rig.cash, rig.standing.charges, rig.standing.notoriety) == (0, (), 25)
    assert rig.standing.bounty < was.bounty


def test_a_murder_charge_lengthens_the_sentence_which_settles_it():
    rig = begin()
    rig.get_caught(*MURDER, "sneak scullery")
    assert rig.view.cell_days == RULES.law.cell_days + RULES.law.murder_days
    rig.type("serve")
    assert (rig.view.cell_days, rig.standing.charges) == (None, ())


def test_the_dead_cannot_be_leaned_on():
    rig = begin().holding("correspondence")
    rig.go_in("monday")
    rig.type(OUT, "draw", "sneak foyer", "sneak bedroom", f"attack {LADY}")
    get_out(rig)
    rig.type(*rig.open("serve"))
    assert not rig.view.held and "dead" in rig.refusal("lean on lady")
