"""The shipped rules, on few games and so with wide bounds. docs/balance.md has the full table."""

import pytest

from tests.bots.playing import figures


def test_classic_keeps_its_original_figures():
    classic = figures(250, "classic", bot="aggressive")
    assert classic["empty_roll_rate"] == pytest.approx((5 / 6) ** 3, abs=0.03)
    assert classic["silent_wake_rate"] == pytest.approx(1 / 3, abs=0.07)
    assert classic["median_alarm_round"] == 2


@pytest.mark.parametrize(
    ("players", "mission"), [(2, "vault"), (3, "all_out"), (4, "payroll"), (6, "smash_and_grab")]
)
def test_standard_rewards_care(players, mission):
    careful = figures(50, players=players, mission=mission)
    assert 0.4 < careful["win_rate"] < 0.85
    # Two at the vault take a median of 10 rounds, so a sample of 50 can land on 11.
    assert 6 <= careful["median_rounds"] <= 11
    assert careful["abrupt_alarm_rate"] < 0.1
    for bot in ("aggressive", "random"):
        assert figures(10, players=players, mission=mission, bot=bot)["win_rate"] <= 0.1
