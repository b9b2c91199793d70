"""The boss's seat is sent plain data, and nothing that the boss has not found out."""

from dataclasses import replace

import msgspec
import pytest

from game.core.command import Command
from game.core.errors import Refused
from game.gui.campaign.ending import CampaignEnding
from game.hosts.host import Host
from game.play import contracts
from game.rules.outfit import crews, orders
from game.seats.opening import seat_at
from tests.campaign.rig import BOOK, LADY, VILLA, Rig, begin, window
from tests.helpers import SAFE_RUN
from tests.outfit.county import CAMPAIGN, FINALE, RIVAL, ready_for_the_bank
from tools.encoded import EncodedLink
from tools.rigging import show_changes

MOVES = [f"/heist case {VILLA}", "leave", "hit sid_marr", "fill", "start"]
MOVES += [f"talk to {LADY}", "wait 1 day", "rest"]
SCENARIO = contracts.scenario()
*_, LAST_FACT = BOOK.houses[VILLA].leads


@pytest.fixture(autouse=True)
def encoded(monkeypatch):
    monkeypatch.setattr(Host, "link", lambda host: EncodedLink(host))


def test_every_page_and_a_burglary_are_played_in_the_window_with_every_message_encoded():
    with window(tutorial=True) as player:
        seat = player.app.console.seat
        player.tap("The quiet way", "Go on", "Next step", "HIT", "FILL", "START THE JOB")
        assert seat.view.desk.job.started
        player.tap("CITY", f"Plan {BOOK.houses[VILLA].title}", "Start the job", "Do it anyway")
        player.job.attempt(Command("/heist abort"))
        player.tap("Abort anyway")
        player.settle()
        player.tap("Back to the city", "Go on")
        Rig(player.career).holding("correspondence")
        show_changes(seat)
        player.tap("STASH", "TOWNS", "JOURNAL", "SELF", "PINBOARD", "Lean on Lady Ashworth")
        player.tap("Demand money")
        assert seat.view.city.people[LADY].pressure == 2
        assert len(seat._link.received) > seat.moves_made


def test_the_bank_is_tried_in_the_window_with_every_message_encoded():
    with window() as player:
        rig = ready_for_the_bank(Rig(player.career))
        rig.story.note(bank_tries=FINALE.tries - 1)
        show_changes(player.app.console.seat)
        player.tap("Next step", "Play every seat myself", "Rob the bank", "Do it anyway")
        while not rig.job.view.over:
            player.settle()
            player.choose(next(o.command for o in rig.job.options if o.command.verb == "escape"))
        player.settle()
        player.click(player.app.screen.buttons[0].rect.center)
        assert isinstance(player.app.screen, CampaignEnding)


def test_a_robbery_a_sale_and_a_scouted_house_are_typed_with_every_message_encoded():
    rig = begin(calm=False, cash=1000).knowing()
    rig.rob(*SAFE_RUN)
    rig.type("sell correspondence", "scout bram", "/heist case bram_house", "wait 20 days")
    view = rig.console.seat.view
    assert view == rig.career.view and view.facts["bram_house"]


def test_a_refusal_crosses_as_its_key():
    with pytest.raises(Refused) as refusal:
        begin().console.seat.send(Command("lean on", LADY))
    assert refusal.value.args[0].key == "city.no_evidence"


def test_every_hold_that_helps_a_job_is_worded():
    rig = begin(calm=False)
    helpers = {*CAMPAIGN.links.odds, *CAMPAIGN.links.hush}
    rig.holding(*{s.evidence for s in BOOK.secrets.values() if s.owner in helpers})
    rig.city.mark("tom_past")
    rig.set().type("hit sid", "fill")
    assert helpers <= set(rig.view.held)
    assert "holds.hush_editor_smudge" in [leak.why.key for leak in rig.career.view.desk.job.leaks]


@pytest.fixture
def sent(monkeypatch):
    def bytes_sent(scenario=SCENARIO, seed="one", prepare=lambda rig: None):
        monkeypatch.setattr(contracts, "scenario", lambda own: scenario)
        rig = begin(seed=seed, calm=False)
        prepare(rig)
        seat = seat_at(rig.set().career)
        for line in MOVES:
            seat.send(next(move for move in seat.moves if str(move) == line))
        return seat._link.received

    return bytes_sent


def with_houses(*houses):
    changed = SCENARIO.book.houses | {house.id: house for house in houses}
    return replace(SCENARIO, book=replace(SCENARIO.book, houses=changed))


def with_fact_reworded(id):
    villa = SCENARIO.targets[VILLA]
    facts = villa.facts | {id: replace(villa.facts[id], text="Something else.")}
    targets = SCENARIO.targets | {VILLA: replace(villa, facts=facts)}
    return replace(SCENARIO, targets=targets)


def with_another_best_night():
    villa = BOOK.houses[VILLA]
    return with_houses(replace(villa, best_night=(villa.best_night + 1) % 7))


def with_evidence_swapped():
    one, other = BOOK.houses[VILLA], BOOK.houses["dugan_manse"]
    here, there = (next(p for p, ware in h.stock.items() if ware.evidence) for h in (one, other))
    return with_houses(
        replace(one, stock=one.stock | {here: other.stock[there]}),
        replace(other, stock=other.stock | {there: one.stock[here]}),
    )


def with_secrets_reworded():
    secrets = {id: msgspec.structs.replace(s, text="Another.") for id, s in BOOK.secrets.items()}
    return replace(SCENARIO, book=replace(SCENARIO.book, secrets=secrets))


def rival_orders(kind, target):
    def order(rig):
        desk = rig.story.desk
        job = orders.drafted(desk, RIVAL, kind, target or desk.towns(desk.yours)[0])
        orders.start(desk, RIVAL, crews.filled(desk, RIVAL, job))

    return order


def test_what_the_boss_may_not_know_changes_no_byte(sent):
    usual = sent()
    assert sent(seed="another") == usual
    assert sent(prepare=rival_orders("hit", "otto")) == usual
    assert sent(with_fact_reworded(LAST_FACT)) == usual
    assert sent(with_another_best_night()) == usual
    assert sent(with_evidence_swapped()) == usual
    assert sent(with_secrets_reworded()) == usual


def test_what_the_boss_may_know_changes_the_bytes(sent):
    assert sent(prepare=rival_orders("rampage", "")) != sent()
    for scenario, prepare in (
        (with_fact_reworded(LAST_FACT), lambda rig: rig.knowing(LAST_FACT)),
        (with_secrets_reworded(), lambda rig: rig.holding("correspondence")),
    ):
        assert sent(scenario, prepare=prepare) != sent(prepare=prepare)
