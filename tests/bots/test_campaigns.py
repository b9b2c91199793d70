"""The campaign bot, briefly. `tools/campaigns.py` measures its win rates."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.bots.campaign.boss import play
from game.bots.campaign.office import MOST_AT_ONCE, Office, Stuck, burgle
from game.bots.campaign.town import may_scout
from game.content import catalogue
from game.core.dice import Dice
from game.play.career import Career
from game.play.orders import Orders
from game.play.session import Session
from game.rules.campaign.scenario import Beginning
from tools import campaigns

# The best dice, so that the bank is reached whatever the houses and the numbers.
LUCKY = Beginning("rogue", Dice("lucky", "best"))


@cache
def played(style):
    return play(replace(LUCKY, difficulty="easy") if style == "journal" else LUCKY, style)


def burgled(orders):
    session = Session.start(catalogue.site("ashworth_villa"), orders)
    burgle(session)
    return session.game.outcome()


@pytest.mark.parametrize("style", ["loud", "journal"])
def test_a_campaign_is_played_through_to_the_bank(style):
    result = played(style)
    assert result.ending
    assert 5 <= sum(result.burglaries.values()) <= 12
    assert result.jobs >= 2 and result.spent
    assert result.bank_tries and any(won for _, won in result.scenes)


def test_following_the_journal_can_win():
    # The bank is dealt from the seed alone, so a change to its rules may take a few more.
    others = (Beginning("rogue", Dice(str(n), "best"), "easy") for n in range(8))
    assert played("journal").ending == "won" or any(
        play(b, "journal").ending == "won" for b in others
    )


def test_the_bank_is_reached_without_a_killing():
    result = played("bloodless")
    assert result.bank_tries and (result.killed, result.jobs) == (0, 0)


def test_the_bot_that_scouts_only_nobodies_passes_over_anyone_with_clout():
    office = Office(Career(LUCKY), "nobodies")
    assert may_scout(office, "moss_tully") and not may_scout(office, "whisper")


def test_waiting_loses(capsys):
    assert campaigns.main(["--games", "1", "--style", "waits"]) == 0
    assert "Won 0 of 1" in capsys.readouterr().out


def test_a_seed_plays_the_same_campaign_again():
    def fortnight():
        career = Career(LUCKY)
        office = Office(career, "journal")
        while office.view.city.day < 14:
            office.play(office.view.step.command)
        assert office.burglaries
        return career.game.snapshot()

    assert fortnight() == fortnight()


def test_moves_that_take_no_time_are_reported_as_a_loop():
    office = Office(Career(LUCKY), "journal")
    with pytest.raises(Stuck, match="day 1"):
        for _ in range(MOST_AT_ONCE):
            assert office.attempt("lead", "all") and office.attempt("lead", "one")


def test_a_crash_is_reported_with_its_seed(monkeypatch, capsys):
    monkeypatch.setattr(campaigns, "play", lambda *_: 1 / 0)
    assert campaigns.main(["--games", "1", "--seed", "unlucky"]) == 1
    assert "seed 'unlucky', rogue: crashed" in capsys.readouterr().out


def test_the_burglar_robs_the_villa_cleanly():
    outcome = burgled(Orders("rogue", seed="villa"))
    assert outcome.kind == "clean"
    assert len(outcome.evidence) == 3


def test_the_burglar_gets_out_of_a_full_house_on_the_worst_dice():
    assert burgled(Orders("warrior", night="mon", seed="villa", luck="worst"))


def test_the_bot_answers_matters_and_the_report_tells_the_pace():
    pace = played("loud").pace
    assert len(pace.answers) >= len(pace.matters) - 3 and min(map(len, pace.by_fuse)) >= 5
    assert max(pace.gaps(played("loud").days)) <= 7
    told = "\n".join(campaigns.report([played("loud"), played("journal")]))
    assert "100.0% of" in told and "two seeds share" in told
