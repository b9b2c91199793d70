"""Asking around, and what stays hidden until you have."""

import dataclasses
import re

import pytest

from game.content.campaign.scenario import shipped_scenario
from game.rules.city.components import Regard
from game.text.campaign.parser import typing
from tests.campaign.rig import BOOK, OUT, RULES, THE_LETTERS, VILLA, begin, of, said

ASK_BRAM, ASK_WHISPER = (f"/heist case {VILLA} {id}" for id in ("bram", "whisper"))
CADENCE = 173
SECRETS = re.compile(rf"floorboard|officer.{{1,3}}pin|\b{CADENCE}\b|(30|thirty) turns", re.I)


@pytest.fixture
def odd_cadence(monkeypatch):
    """One that no Trust or price could be mistaken for."""
    targets = shipped_scenario().targets
    monkeypatch.setitem(targets, VILLA, dataclasses.replace(targets[VILLA], cadence=CADENCE))


def everything_shown(rig):
    moves = [str(option.command) for option in rig.career.options]
    lines = [verb for verb in typing().free if verb not in ("save", "slot", "quit")]
    lines += [f"plan {VILLA}", *(f"forecast {move}" for move in moves)]
    shown = [rig.career.view, rig.console.as_json(), rig.console.completions(""), moves]
    return "\n".join([*map(repr, shown), *map(rig.read, lines)])


def test_uncased_the_city_gives_nothing_away(odd_cadence):
    rig = begin()
    assert not SECRETS.findall(everything_shown(rig))
    shown = everything_shown(rig.knowing())
    assert "floorboard" in shown and str(CADENCE) in shown


def test_one_fact_does_not_give_away_another(odd_cadence):
    assert not SECRETS.findall(everything_shown(begin().knowing("layout", "thursdays")))


def test_uncased_nobody_lets_it_slip_before_or_after_a_robbery(odd_cadence):
    rig = begin(luck="worst", cash=1000)

    def do_the_rounds():
        for person in rig.view.people:
            rig.type(f"talk to {person}", "leave", f"talk to {person}")
            rig.type(*rig.open("ask about", "treat", "show"))

    do_the_rounds()
    assert of(rig.set(notoriety=500).type(*[f"/heist case {VILLA}"] * 3), "said")
    rig.rob(*THE_LETTERS, OUT)
    do_the_rounds()
    assert not rig.villa.facts
    assert not SECRETS.findall(repr(rig.career.story) + everything_shown(rig))


def test_uncased_a_lucky_guess_is_refused_like_any_other():
    rig = begin()
    rig.type("talk to tom")
    for verb in ("ask about", "case", "case villa", "show", "buy", "sell", "pack", "plan", "wait"):
        for guess in ("floorboard", "floorbord", "floorboard_cache", "officer_pin", "patrol"):
            assert rig.refusal(f"{verb} {guess}") == rig.refusal(f"{verb} unicorn")


def test_uncased_the_job_gives_nothing_away(odd_cadence):
    rig = begin()
    shown = [rig.read(f"/heist start {VILLA} thursday")]
    for line in (OUT, "sneak foyer", "sneak bedroom", "look", "status", "search wardrobe"):
        shown += [rig.read(line), rig.console.as_json(), rig.console.completions("")]
    assert rig.job.view.room == "bedroom"
    shown += [rig.refusal("pry floorbord"), rig.read(OUT)]
    assert not SECRETS.findall(repr(shown))


def test_the_pin_counts_as_evidence_to_be_had_once_the_floorboard_is_cased():
    blind = begin().villa.evidence_left
    assert begin().knowing("layout", "patrol", "thursdays").villa.evidence_left == blind
    assert begin().knowing("floorboard_cache").villa.evidence_left == blind + 1


def test_the_best_night_must_be_cased():
    rig = begin()
    assert rig.villa.best_night is None and "Thursday" not in rig.read(f"plan {VILLA}")
    assert "not found out" in rig.refusal("wait for the villa")
    assert "not finished casing" in rig.offer(f"/heist start {VILLA} thursday").quote.warning
    rig.knowing()
    assert "not its best night" in rig.offer(f"/heist start {VILLA} monday").quote.warning
    assert not rig.offer(f"/heist start {VILLA} thursday").quote.warning


def test_abort_wipes_the_intel_and_it_can_be_had_again():
    rig = begin()
    rig.case()
    rig.rob(*THE_LETTERS, "/heist abort")
    assert (rig.villa.facts, rig.villa.best_night, rig.stash) == ((), None, set())
    assert (rig.villa.robberies, rig.standing.guild) == (0, 0)
    assert "floorboard" not in rig.read(f"plan {VILLA}")
    assert rig.case() == 4


def test_a_try_costs_an_hour_and_some_trust():
    rig = begin()
    now, trust = rig.city.now, rig.trust("bram")
    assert of(rig.type(ASK_BRAM), "fact_learned")[0].fact == "layout"
    assert (rig.city.now, rig.trust("bram")) == (now + 1, trust - RULES.casing.trust)
    assert "knows nothing" in rig.refusal(ASK_BRAM)


def test_a_failure_ends_the_day_with_that_source_and_the_second_try_is_easier():
    rig = begin(luck="worst")
    first = rig.offer(ASK_WHISPER).quote.odds
    events = rig.type(ASK_WHISPER)
    voice = BOOK.voices["whisper"].lines
    assert any(x in said(events) for line in voice if line.on == "consolation" for x in line.says)
    assert not rig.villa.facts
    rig.type("leave", "wait 5 hours")
    assert "enough for one day" in rig.refusal(ASK_WHISPER)
    assert ASK_BRAM in rig.open()
    rig.type("rest")
    assert rig.offer(ASK_WHISPER).quote.odds > first


def test_even_a_willing_source_has_a_limit_each_day():
    rig = begin()
    rig.type(ASK_WHISPER, ASK_WHISPER)
    rig.knowing("layout")
    assert "enough for one day" in rig.refusal(ASK_WHISPER)


def test_someone_who_distrusts_you_comes_round_in_time():
    rig = begin().change("bram", Regard, trust=0)
    assert "does not trust you" in rig.refusal(ASK_BRAM)
    rig.days(5)
    rig.type(ASK_BRAM)


@pytest.mark.parametrize("thief", ["rogue", "mage", "warrior", "wanderer", "ranger", "bard"])
def test_anyone_gets_there_with_the_worst_dice(thief):
    assert begin(thief, luck="worst").case() <= 12
