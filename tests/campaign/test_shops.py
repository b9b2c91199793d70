"""What coin buys, and that it comes along on the job."""

from game.rules.city.components import BOSS, Craft
from tests.campaign.rig import OUT, RULES, begin


def rank(rig, skill):
    return rig.career.view.thief.ranks.get(skill, 0)


def test_sell_loot_keeps_evidence_and_keepsakes():
    rig = begin(cash=0).holding("gold_watch", "ledger", "correspondence", "telescope")
    rig.type("sell loot")
    assert rig.stash == {"correspondence", "telescope"}
    assert rig.cash == (160 + 60) * RULES.trade.fence_pays // 100
    assert "no plain loot" in rig.refusal("sell loot")


def test_the_fence_pays_more_with_guild_standing_but_never_over_the_value():
    rigs = [begin(guild=guild).holding("gold_watch") for guild in (0, 20, 100)]
    low, middling, high = (rig.offer("sell loot").quote.cash for rig in rigs)
    assert low < middling < high == 160


def test_nothing_is_sold_on_credit():
    rig = begin("mage", cash=5).holding("gold_watch")
    for line in ("buy draught", "buy jemmy", "train strength", "treat bram"):
        assert "you have 5" in rig.refusal(line)


def test_a_tool_adds_a_rank_while_it_is_packed():
    rig = begin(cash=1000)
    bare = rank(rig, "lockpicking")
    rig.type("buy fine picks", "unpack picks")
    assert rank(rig, "lockpicking") == bare and "already" in rig.refusal("buy fine picks")
    rig.type("pack picks")
    assert rig.go_in().game.terms.thief.ranks["lockpicking"] == bare + 1


def test_the_kit_holds_two_things_until_the_guild_thinks_well_of_you():
    rig = begin(cash=1000)
    rig.type("buy jemmy", "buy silk rope", "buy felt soles")
    assert "holds 2" in rig.refusal("pack felt soles")
    rig.set(guild=30).type("pack felt soles")


def test_a_keepsake_is_a_tool_until_it_is_sold():
    rig = begin().holding("telescope")
    bare = rank(rig, "perception")
    rig.type("pack telescope")
    assert rank(rig, "perception") == bare + 1
    rig.type("sell telescope")
    assert (rank(rig, "perception"), rig.view.craft.packed) == (bare, ())


def test_ranks_cost_more_as_they_rise_and_need_guild_standing():
    rig = begin(cash=5000)
    now = rig.city.now
    rig.type("train stealth")
    assert (rank(rig, "stealth"), rig.cash) == (4, 5000 - 4 * RULES.trade.rank_price)
    assert rig.city.now == now + RULES.trade.rank_hours
    assert "Guild standing 5" in rig.refusal("train stealth")
    rig.set(guild=100).type(*["train stealth"] * 6)
    assert "Nobody can teach" in rig.refusal("train stealth")
    assert rig.go_in().game.terms.thief.ranks["stealth"] == 10


def test_a_prepared_spell_needs_arcane_and_lasts_one_job():
    rig = begin(cash=500)
    assert "Arcane" in rig.refusal("prepare knock")
    rig.type("train arcane", "prepare knock")
    assert "prepared" in rig.refusal("prepare knock")
    thief = rig.go_in().game.terms.thief
    assert thief.prepared == ("knock",) and thief.mana > 0
    rig.type(OUT, OUT)
    assert not rig.view.prepared


def test_mana_spent_on_a_job_is_back_by_morning():
    rig = begin("mage")
    mana = rig.career.view.thief.mana
    rig.rob(OUT, "sneak foyer", "sneak study", "magic_open desk_drawer", OUT)
    assert rig.career.view.thief.mana < mana
    rig.type("wait until morning")
    assert rig.career.view.thief.mana == mana


def test_wounds_heal_a_point_a_night_or_all_at_once_with_rest():
    rig = begin()
    health = rig.career.view.thief.health
    rig.change(BOSS, Craft, wounds=3).days(1)
    assert rig.career.view.thief.health == health - 2
    rig.type("rest")
    assert rig.career.view.thief.health == health


def test_draughts_are_few_and_used_up():
    rig, most = begin(cash=500), RULES.trade.draughts_most
    rig.type(*["buy draught"] * most)
    assert "do not keep" in rig.refusal("buy draught")
    rig.rob(OUT, "sneak foyer", "drug butler", OUT)
    assert rig.view.craft.draughts == most - 1


def test_a_draught_found_on_a_job_is_kept():
    rig = begin()
    rig.rob(OUT, "search dresser", "take sleeping_draught", OUT)
    assert (rig.view.craft.draughts, rig.stash) == (1, set())
