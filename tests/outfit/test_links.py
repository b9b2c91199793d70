"""How the city, the desk and the bank feed each other."""

from game.core.dice import Stream
from game.core.quotes import total
from game.rules.campaign import links
from game.rules.outfit import components as c
from game.rules.outfit import firing
from tests.campaign.rig import OUT, SMUDGE, begin, of
from tests.campaign.rig import RULES as CITY
from tests.outfit.county import (
    CAMPAIGN,
    EVIDENCE,
    FINALE,
    SID,
    YOURS,
    chair,
    ready_for_the_bank,
)

LINKS = CAMPAIGN.links


def test_holds_add_to_the_odds_up_to_a_limit():
    def worth(mark, *held):
        rig = begin()
        rig.type(f"hit {mark}", "fill")
        before = total(rig.career.view.desk.job.odds.factors)
        rig.holding(*(EVIDENCE[person] for person in held))
        return total(rig.career.view.desk.job.odds.factors) - before

    assert worth("bram", "bram") == LINKS.over_the_mark
    assert worth(SID, "whisper", "bram") == LINKS.odds["whisper"]
    everything = LINKS.over_the_mark + sum(LINKS.odds.values())
    assert worth("bram", "bram", *LINKS.odds) == min(everything, LINKS.most_from_holds)


def test_a_hold_on_the_editor_slows_exposure():
    rig = begin()
    rig.type(f"hit {SID}", "fill")
    before = rig.career.view.desk.job
    after = rig.holding(EVIDENCE[SMUDGE]).career.view.desk.job
    assert total(after.leaks) == total(before.leaks) + LINKS.hush[SMUDGE]
    assert after.risk < before.risk


def test_a_hold_buys_a_seat_on_a_job_and_at_the_bank():
    rig = ready_for_the_bank(begin())
    assert of(rig.squeeze("bram", "seat"), "joined")
    rig.type(f"hit {SID}", "seat bram", "excuse mina", "bring bram", "/heist start bank")
    names = [seat.name for seat in rig.job.game.setup.seats]
    crew = [id for id in ("joey", *FINALE.usual_crew, "bram") if id != "mina"]
    assert names == [rig.story.desk.name(id) for id in crew]


def test_someone_killed_in_a_burglary_is_dead_at_the_desk():
    rig = begin()
    links.murdered(rig.story, "bram")
    assert "dead" in rig.set().refusal("hit bram")


def test_a_hit_ends_a_hold_on_its_mark_and_a_conversation_with_them(no_rivals, monkeypatch):
    monkeypatch.setattr(Stream, "below", lambda *_: 0)
    rig = begin(calm=False).holding(EVIDENCE["bram"])
    rig.type("hit bram", "fill", "start", f"wait until {CITY.clock.dawn - 1}")
    rig.story.desk.world.change(YOURS, c.Job, fires_in=1)
    assert of(rig.type("lean on bram"), "hold_lost")
    assert rig.view.visit is None and "dead" in rig.refusal("talk to bram")


def test_a_blown_hit_puts_a_bounty_on_you(no_rivals, monkeypatch):
    monkeypatch.setattr(firing, "_miss", lambda *_: "blown")
    rig = begin(luck="worst", calm=False)
    rig.type(f"hit {SID}", "fill", "start")
    rig.story.desk.world.change(YOURS, c.Job, fires_in=1)
    assert of(rig.type("wait 1 day"), "named") and rig.standing.bounty == LINKS.blown_bounty


def test_heat_and_bounty_shorten_a_cadence_but_only_so_far():
    rig = begin()
    cadence = rig.as_planned().cadence
    assert chair(rig, heat=LINKS.heat_per_turn).as_planned().cadence == cadence - 1
    assert rig.set(bounty=CITY.law.bounty_per_turn).as_planned().cadence == cadence - 2
    assert rig.set(bounty=10**6).as_planned().cadence == cadence * LINKS.least_cadence // 100


def test_heat_and_bounty_raise_the_banks_tension_and_spare_holds_lower_it():
    def tension(heat=0, bounty=0, spare=0):
        rig = chair(ready_for_the_bank(begin(), spare), heat=heat).set(bounty=bounty)
        shown = total(rig.career.view.bank.tension)
        rig.type("/heist start bank")
        return shown, rig.job.view.tension

    _, plain = tension()
    hot = 2 * FINALE.heat_per_tension, FINALE.bounty_per_tension
    assert tension(*hot) == (3, plain + 3)
    assert tension(*hot, spare=FINALE.holds_per_tension) == (2, plain + 2)


def test_only_the_fit_go_to_the_bank():
    rig, (first, *rest) = begin(), FINALE.usual_crew
    rig.story.desk.world.put(first, c.Health("hurt", 9))
    bank = rig.set().career.view.bank
    assert list(bank.crew) == rest and not {first, "nipper", "joey"} & set(bank.able)


def test_a_hit_on_somebody_you_trade_with_warns_first():
    rig = begin()
    rig.type("hit ida_crake", "fill")
    assert "Nobody else in the city" in rig.offer("start").quote.warning


def test_waiting_in_the_street_for_the_watch_wipes_the_intel():
    rig, events = begin().knowing(), []
    rig.go_in()
    while rig.job:
        events += rig.type("wait")
    assert of(events, "never_went_in") and not rig.villa.facts
    rig.knowing().rob(OUT, OUT)
    assert rig.villa.ready
