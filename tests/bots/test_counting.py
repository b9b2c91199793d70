"""The sums behind the figures."""

import pickle
import statistics
from collections import Counter

import pytest

from game.bots.playtest.cards import decks
from game.bots.playtest.record import GameRecord, RecordBuilder
from game.bots.playtest.tally import Tally, median, wilson
from game.content.bank.box import shipped_box
from game.core.errors import FileFault
from game.rules.bank import events as e
from tests.bots.playing import trial


def test_wilson_intervals():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize("values", [[3], [1, 2], [1, 1, 9], [2, 2, 5, 7], [4, 4, 4, 4]])
def test_median_of_counts(values):
    assert median(Counter(values)) == statistics.median(values)


@pytest.mark.parametrize(
    ("after", "abrupt"),
    [
        ([e.TurnBegan(1, 1, 3)], True),
        ([e.TurnBegan(1, 1, 3), e.TurnBegan(2, 0, 3)], False),
        ([e.Escaped(0, 0), e.TurnBegan(1, 1, 3)], False),
    ],
)
def test_an_alarm_is_abrupt_if_someone_inside_gets_no_new_turn(after, abrupt):
    scribe = RecordBuilder("", players=2)
    for event in (e.AlarmSounded((1,), 1), *after, e.GameEnded(won=False, police=True, loot=0)):
        scribe.note(event)
    assert scribe.record.abrupt == abrupt


def test_a_card_is_set_against_its_own_deck():
    tally = Tally(trial())
    for _ in range(20):
        tally.add(GameRecord("", won=True, guard_cards=["boxer"]))
        tally.add(GameRecord("", won=False, guard_cards=["hero"]))
        tally.add(GameRecord("", won=False, complications=["panic"]))
    found = decks(tally, shipped_box()).values()
    lines = {line.id: line for deck in found for line in deck if not line.option}
    assert [lines[id].swing for id in ("boxer", "hero", "panic", "cramp")] == [0.5, -0.5, 0, None]
    assert lines["boxer"].significant and not lines["panic"].significant


def test_a_fault_keeps_its_message_on_the_way_from_a_worker():
    fault = pickle.loads(pickle.dumps(FileFault("tiles", "one.", "two.")))
    assert (str(fault), fault.faults) == ("tiles: one.\ntiles: two.", ("one.", "two."))
