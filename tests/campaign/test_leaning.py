"""Holds, demands, and what people do about being squeezed."""

import pytest

from game.rules.campaign.components import SECRETS, Scandals
from tests.campaign.rig import BOOK, LADY, OUT, RULES, SMUDGE, TOM, VILLA, begin, of, window


def test_without_evidence_it_is_grey_and_says_why():
    rig = begin().holding("warren_ledger", "ledger")
    option = next(o for o in rig.career.options if o.command == ("lean on", LADY))
    assert option.blocked == rig.refusal("lean on lady") == "You hold no evidence on Lady Ashworth."
    assert rig.open("lean on") == [f"lean on {SMUDGE}"]
    rig.refusal("demand money")


def test_in_the_window_too():
    with window() as player:
        player.tap("PINBOARD")
        before = player.career.game.snapshot()
        assert "no evidence" in player.button("Lean on Lady Ashworth").tip
        player.tap("Lean on Lady Ashworth")
        assert player.career.game.snapshot() == before


def test_money_halves_each_time_and_there_is_one_demand_a_day():
    rig = begin(cash=0).holding("correspondence")
    trust = rig.trust(LADY)
    rig.squeeze(LADY)
    first = rig.cash
    assert first > 0 and rig.trust(LADY) == trust - RULES.leaning.trust
    assert "one day" in rig.refusal("lean on lady")
    rig.refusal("demand money")
    rig.type("rest")
    rig.squeeze(LADY)
    assert rig.cash == first + first // 2


def test_a_refusal_costs_the_same_and_gets_nothing():
    rig = begin(luck="worst", cash=0).holding("correspondence")
    trust = rig.trust(LADY)
    assert of(rig.squeeze(LADY), "defied")
    assert (rig.cash, rig.view.people[LADY].pressure) == (0, 2)
    assert not rig.career.view.desk.chair.heat
    assert rig.trust(LADY) == trust - RULES.leaning.trust


def test_money_brings_heat_and_leaves_no_patience_for_a_favour():
    rig = begin(cash=0).holding("correspondence")
    assert "counts as 2 demands" in rig.read("lean on lady")
    quote = rig.offer("demand money").quote
    assert f"+{quote.heat} Heat" in rig.read("forecast demand money")
    rig.type("demand money", "rest", "lean on lady")
    assert rig.career.view.desk.chair.heat == quote.heat > 0
    assert "strike back" in rig.offer("demand favour").quote.warning


def test_next_never_asks_for_money_that_would_be_avenged():
    rig = begin(cash=0).holding("rent_book")
    rig.type("lean on whisper")
    assert rig.career.view.step.command.verb == "back off"


def test_a_save_from_before_clout_keeps_its_price_for_money():
    rig = begin(cash=0).holding("correspondence")
    rig.story.world.change(SECRETS, Scandals, first_terms=True)
    rig.set().squeeze(LADY)
    weight = BOOK.secrets[rig.view.people[LADY].secrets[0]].weight
    assert rig.cash == 40 * weight * BOOK.people[LADY].wealth
    assert (rig.view.people[LADY].pressure, rig.career.view.desk.chair.heat) == (1, 0)


def test_backing_off_is_free():
    rig = begin().holding("correspondence")
    before = rig.view.people[LADY].trust, 0
    rig.type("lean on lady", "back off")
    assert (rig.trust(LADY), rig.view.people[LADY].pressure) == before
    rig.squeeze(LADY)


def test_a_fact():
    rig = begin().holding("warren_ledger")
    (learned,) = of(rig.squeeze(SMUDGE, f"fact {VILLA}"), "fact_learned")
    leads = BOOK.houses[VILLA].leads
    assert rig.villa.facts == (learned.fact,)
    assert leads[learned.fact].difficulty == max(lead.difficulty for lead in leads.values())


def test_nobody_helps_to_rob_their_own_house():
    rig = begin().holding("correspondence")
    rig.type("lean on lady")
    assert not [move for move in rig.open("demand") if VILLA in move]


def test_a_key_opens_the_doors_for_one_visit():
    rig = begin().holding("wage_book")
    rig.squeeze("bram", f"key {VILLA}")
    target = rig.go_in().site.target
    assert target.building.doorways["front_door"].tier == 0 < target.spots["desk_drawer"].tier
    rig.type("sneak front_door", "sneak front_door")
    assert rig.as_planned().building.doorways["front_door"].tier == 1


def test_a_guard_is_off_duty_for_one_visit():
    rig = begin().knowing().holding("warren_ledger")
    rig.squeeze(SMUDGE, f"guard {VILLA}")
    rig.type("rest", "lean on smudge")
    assert "already" in rig.refusal(f"demand guard {VILLA}")
    assert set(rig.go_in().view.people) == {"butler"}
    rig.type(OUT, OUT)
    assert set(rig.go_in().view.people) == {"butler", "watchman"}


def test_a_pardon():
    rig = begin().holding("correspondence")
    rig.type("lean on lady")
    assert "no bounty" in rig.refusal("demand pardon")
    rig.set(bounty=250).type("demand pardon")
    assert rig.standing.bounty == 0


@pytest.mark.parametrize(
    ("person", "evidence", "hurts"),
    [
        (LADY, "correspondence", "bounty"),
        (SMUDGE, "warren_ledger", "notoriety"),
        ("whisper", "rent_book", "cash"),
    ],
)
def test_one_demand_too_many_is_warned_of_and_avenged(person, evidence, hurts):
    rig = begin().holding(evidence)
    for _ in range(BOOK.people[person].patience // RULES.leaning.money.pressure):
        rig.type(f"lean on {person}")
        assert not rig.offer("demand money").quote.warning
        rig.type("demand money")
        assert not of(rig.days(RULES.leaning.strikes_in + 1), "struck_back")
    rig.type(f"lean on {person}")
    assert "strike back" in rig.offer("demand money").quote.warning
    rig.type("demand money")
    before = getattr(rig.standing, hurts)

    events = rig.type("wait 20 days")
    (blow,) = of(events, "struck_back")
    assert of(events, "waited")[0].how == "cut_short" and blow.amount > 0
    assert getattr(rig.standing, hurts) == before + blow.amount * (-1 if hurts == "cash" else 1)
    assert not of(rig.days(40), "struck_back")
    assert rig.trust(person) < BOOK.people[person].trust


def test_pressure_worsens_the_odds_and_eases_with_time():
    rig = begin().holding("correspondence")

    def odds():
        rig.type("lean on lady")
        return rig.offer("demand money").quote.odds

    fresh = odds()
    rig.type("demand money", "rest")
    assert odds() < fresh
    rig.days(RULES.leaning.eases_in * RULES.leaning.money.pressure)
    assert odds() == fresh


def test_selling_gives_up_the_hold_and_buying_back_restores_it():
    rig = begin(cash=500).holding("correspondence", "officer_pin")
    assert "gives up the hold" in rig.offer("sell correspondence").quote.warning
    assert [lost.person for lost in of(rig.type("sell correspondence"), "hold_lost")] == [LADY]
    assert rig.view.held == [TOM] and "no evidence" in rig.refusal("lean on lady")
    rig.type("buy correspondence", "lean on lady")
