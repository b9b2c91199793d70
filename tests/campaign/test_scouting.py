"""Paying Whisper for a house with somebody's secret in it."""

from dataclasses import replace

import pytest

from game.rules.city import houses, scouting
from game.rules.city.book import Address
from game.saves import shelf
from tests.campaign.rig import BOOK, RULES, VILLA, begin, load, of

OWNER, HOUSE = "bram", "bram_house"


def proven():
    rig = begin(cash=1000)
    rig.city.mark(f"robbed:{RULES.scouting.after}")
    return rig.set()


@pytest.fixture
def scouted():
    """Always the same house, which is generated once."""
    rig = proven()
    rig.type(f"scout {OWNER}")
    return rig


def empty(rig, id, *, evidence=True):
    """Carry off what is there, and return what it was worth."""
    house = rig.city.houses[id]
    wares = filter(None, houses.stock(rig.city, house).values())
    worth = {ware.id: ware.value for ware in wares if evidence or not ware.evidence}
    houses.carry_off(rig.city, house, worth)
    rig.set()
    return sum(worth.values())


def test_it_takes_a_robbery_and_the_price():
    assert "a job to their name" in begin().refusal(f"scout {OWNER}")
    assert "costs" in proven().set(cash=RULES.scouting.price - 1).refusal(f"scout {OWNER}")


def test_the_house_is_theirs_and_holds_the_evidence(scouted):
    game = scouted.career.game
    secret = BOOK.secrets[game.contract(HOUSE).secret]
    assert scouted.cash == 1000 - RULES.scouting.price and HOUSE in scouted.view.targets
    assert game.houses[HOUSE].address.owner == secret.owner == OWNER
    assert secret.evidence in scouted.career.plan(HOUSE, "mon").site.target.items
    assert "already" in scouted.refusal(f"scout {OWNER}")


def test_it_closes_once_robbed_and_the_hold_stays(scouted):
    empty(scouted, HOUSE)
    scouted.days(1)
    assert HOUSE not in scouted.view.targets and scouted.view.held == [OWNER]
    scouted.refusal(f"/heist start {HOUSE}")
    scouted.type("inventory", "pinboard", "journal", "sell loot")


def test_saving_and_loading_keeps_it(scouted):
    scouted.type(f"/heist case {HOUSE}", "slot 1")
    twin = load(shelf.slot(1))
    assert twin.state() == scouted.state() and twin.view == scouted.view
    assert twin.career.game.houses[HOUSE] == scouted.career.game.houses[HOUSE]
    assert of(twin.type(f"/heist start {HOUSE}"), "went_in")


def test_leaving_the_evidence_there_gives_no_endless_money(scouted):
    hauls = []
    for _ in range(len(RULES.houses.restocks) + 2):
        hauls.append(empty(scouted, HOUSE, evidence=False))
        scouted.days(RULES.houses.restock_days + 1)
    assert hauls == sorted(hauls, reverse=True) and hauls[0] and not hauls[-1]


def test_evidence_that_was_sold_cannot_be_scouted_again(scouted):
    secret = scouted.career.game.contract(HOUSE).secret
    empty(scouted, HOUSE)
    scouted.type(f"sell {BOOK.secrets[secret].evidence}", "rest")
    assert secret not in houses.unfound(scouted.city)


def test_every_secret_can_be_found_once_and_then_there_are_no_more():
    city = proven().set(cash=10**6).city
    placed = {
        ware.id for house in BOOK.houses.values() for ware in houses.stock(city, house).values()
    }
    found = [id for evidence in placed for id in BOOK.proves.get(evidence, ())]

    def bare(contract):
        ware = houses.evidence_of(city, contract.secret)
        stock = {ware.id: ware}
        return replace(BOOK.houses[VILLA], id=contract.id, address=Address(), stock=stock)

    city._build = bare
    while offer := next((offer for offer in scouting.offers(city) if not offer.blocked), None):
        offer.play()
        (contract,) = city.contracts()
        secret = BOOK.secrets[contract.secret]
        assert secret.owner == offer.command.object
        houses.carry_off(city, bare(contract), {secret.evidence: 0})
        scouting.close_finished(city)
        found += BOOK.proves[secret.evidence]
    assert sorted(found) == sorted(BOOK.secrets) and len(found) >= 162
