"""What the bots do in a given position, and over whole games."""

import msgspec
import pytest

from game.bots import BOTS
from game.content.bank.box import shipped_box
from game.play.players import ask
from game.rules.bank import components as c
from game.rules.bank.box import Choice, Effect, GuardCard
from game.rules.bank.components import TABLE
from game.rules.bank.game import Bank
from game.rules.bank.verbs import END
from tests.bots.playing import Position, figures, trial


@pytest.mark.parametrize(
    ("rules", "hand", "move"),
    [("standard", 1, "push"), ("standard", 2, "keep"), ("classic", 1, "keep")],
)
def test_careful_pushes_only_when_it_pays_and_aggressive_always(rules, hand, move):
    position = Position(rules).put(TABLE, c.Looting(hand, 1))
    assert (position.move(), position.move("aggressive")) == (move, "push")


def test_careful_picks_a_lock_that_aggressive_forces():
    position = Position()
    position.put(position.here, c.Revealed("vault", 12, 3, "mechanical", exit=False))
    assert (position.move(), position.move("aggressive")) == ("pick", "force")


def test_careful_leaves_with_the_goal_met_and_aggressive_at_the_alarm():
    position = Position(goal=10).robber(0, loot=10)
    out = f"move {position.entrance}"
    assert (position.move(), position.move("aggressive")) == (out, "loot")
    assert position.put(TABLE, c.Track(20, 8, 1)).move("aggressive") == out


def test_careful_works_on_after_the_alarm_until_time_is_short():
    position = Position()
    assert position.put(TABLE, c.Track(20, 4, 1)).move() == "loot"
    assert position.put(TABLE, c.Track(20, 1, 1)).move() == f"move {position.entrance}"


def test_careful_makes_no_noise_that_would_strand_a_friend():
    position = Position("classic").put(TABLE, c.Track(14, 2, 1))
    hops = position.game.layout.building.hops(position.entrance)
    position.robber(1, room=next(room for room in hops if hops[room] == 3))
    assert position.move() == f"move {position.entrance}"


def test_careful_stays_for_the_vault_when_the_mission_needs_it():
    position = Position(mission="vault", goal=10)
    assert position.robber(0, room=position.entrance, loot=10).move() != "escape"
    assert position.robber(0, room=position.entrance, loot=10, from_vault=True).move() == "escape"


def test_careful_goes_back_for_a_held_friend():
    position = Position(goal=0).robber(1, held=True)
    assert position.move().endswith("cuffs")
    assert position.robber(0, room=position.entrance).move() == f"move {position.here}"


def test_careful_distracts_two_guards_and_hides_from_one():
    position = Position().robber(1, status="escaped")
    position.put("guard_1", c.Guard(position.entrance, awake=True))
    assert position.put(TABLE, c.Turn(1, 0, 1)).move() == "hide"
    position.put("guard_2", c.Guard(position.entrance, awake=True))
    assert position.put(TABLE, c.Turn(1, 0, 3)).move() == "distract"


@pytest.mark.parametrize(("rival", "move"), [("tension", "choose 2"), ("gain", "choose 3")])
def test_a_new_card_is_judged_by_its_effects_and_an_unknown_one_is_neutral(rival, move):
    choices = tuple(Choice(kind, (Effect(kind),)) for kind in ("held", "juggle", rival))
    box = msgspec.structs.replace(shipped_box(), guard_cards={"new": GuardCard("", "", choices)})
    position = Position(box=box)
    position.put("guard_1", c.Guard(position.here, awake=True))
    assert position.put(TABLE, c.Facing(0, "guard_1", "new")).move() == move


def test_careful_gets_out_though_its_partner_never_moves():
    escaped = 0
    for seed in range(20):
        game = Bank(shipped_box(), trial(players=2).setup(str(seed)))
        while (seat := game.to_act()) is not None:
            idle = seat == 0 and not game.view().facing
            game.apply(END if idle else ask(BOTS["careful"], game, seat, 0))
        escaped += game.view().robbers[1].status == "escaped"
    assert escaped >= 16


@pytest.mark.parametrize("rules", ["classic", "standard"])
def test_careful_gets_out_when_the_goal_is_out_of_reach(rules):
    assert figures(30, rules, goal=1000)["arrest_rate"] < 0.15


@pytest.mark.parametrize(
    "levers",
    [
        {"action_points": 1, "late_round": 3},
        {"bust_on": 0, "loot_tension": 0},
        {"countdown_dice": 0, "countdown_bonus": 0, "track_base": 1},
        {"push_action_points": 2, "move_tension": 1, "bust_voids_roll": "true"},
        {"wake_on": 1, "pick_on": 6, "guard_steps": 3, "countdown_per_round": 5},
    ],
)
@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_finishes_under_odd_rules(bot, levers):
    assert figures(3, bot=bot, **levers)["games"] == 3
