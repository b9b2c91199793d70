"""Nothing that can be repeated pays for ever."""

import pytest

from game.rules.city import houses
from tests.campaign.rig import BOOK, LADY, OUT, RULES, VILLA, begin, of


def trusts(rig):
    return {id: person.trust for id, person in rig.view.people.items()}


@pytest.mark.parametrize("calm", [True, False])
def test_waiting_earns_nothing_but_the_towns_takings(calm):
    rig = begin(calm=calm)
    standing, trust = rig.standing, trusts(rig)
    paydays = []
    for _ in range(12):
        if not rig.career.view.over:
            paydays += of(rig.console.submit("wait 30 days").events, "payday")
    profit = sum(max(0, payday.takings - payday.wages) for payday in paydays)
    assert rig.cash <= standing.cash + profit and trusts(rig) == trust
    assert rig.standing.guild <= standing.guild and rig.standing.guard <= standing.guard


@pytest.mark.parametrize("person", ["beggar_tom", "old_latch"])
def test_talk_topics_and_showing_run_dry(person):
    rig = begin().knowing()
    rig.rob()

    def chat():
        for _ in range(5):
            rig.type(f"talk to {person}")
            rig.type(*rig.open("ask about"), *rig.open("show"), "leave")
        return rig.city.regard(person).rests_at, rig.standing

    assert chat() == chat()
    rig.type(f"talk to {person}")
    assert not rig.open("ask about")


def test_only_a_line_said_once_can_add_trust():
    lines = [line for voice in BOOK.voices.values() for line in voice.lines]
    assert [line for line in lines if line.trust > 0 and not line.once] == []


def test_drinks_buy_only_so_much_and_it_wears_off():
    rig = begin(cash=1000)
    rests_at = rig.trust("bram")
    rig.type("treat bram")
    assert "today" in rig.refusal("treat bram")
    for _ in range(20):
        rig.type("rest", "treat bram")
    assert rig.trust("bram") == RULES.trust.gifts_up_to
    rig.days(20)
    assert rig.trust("bram") == rests_at


def test_a_secret_runs_dry_even_if_it_is_sold_and_bought_back():
    rig = begin(cash=1000).holding("correspondence")
    paid = []
    for _ in range(12):
        rig.type("sell correspondence", "buy correspondence", f"lean on {LADY}")
        if "demand money" in rig.open():
            paid.append(rig.offer("demand money").quote.cash)
            rig.type("demand money")
        rig.days(RULES.leaning.eases_in)
    assert 1 < len(paid) < 12 and sum(paid) < 2 * paid[0]


@pytest.mark.parametrize("guild", [0, 100])
@pytest.mark.parametrize("id", ["warren_ledger", "telescope"])
def test_selling_and_buying_back_loses_money(id, guild):
    rig = begin(cash=1000, guild=guild).holding(id)
    rig.type(f"sell {id}", f"buy {id}")
    assert rig.cash < 1000 and rig.standing.guild == guild


def test_going_in_and_out_earns_nothing():
    rig = begin()
    before = rig.standing
    rig.rob(OUT, OUT)
    assert (rig.standing, rig.villa.robberies) == (before, 0)


def test_a_house_robbed_again_and_again_runs_out():
    rig, takings = begin(), []
    for _ in range(len(RULES.houses.restocks) + 2):
        cash, guild = rig.cash, rig.standing.guild
        purse = houses.stock(rig.city, BOOK.houses[VILLA])["housekeeping"]
        rig.rob(OUT, "search pantry", *([f"take {purse.id}"] if purse else []), OUT)
        takings.append((rig.cash - cash, rig.standing.guild - guild))
        rig.days(RULES.houses.restock_days)
    coin = [cash for cash, _ in takings]
    assert coin == sorted(set(coin), reverse=True) and takings[-1] == (0, 0)
