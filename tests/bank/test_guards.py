"""The classic rules: waking, hunting, distracting and handcuffs."""

import pytest

from tests.bank.rigging import Rig, card, of_kind


@pytest.mark.parametrize(("line", "tension"), [("hide", 0), ("pick", 1), ("force", 2)])
def test_a_guard_wakes_when_his_die_plus_the_tension_makes_five(line, tension):
    woken = []
    for die in range(1, 7):
        rig = Rig().stash(lock="mechanical").guard()
        odds = rig.option(line).forecast().wakes
        events = rig.play(line, *[1] * (line == "pick"), die)
        woken.append(rig.view.guards["guard_1"].awake)
        assert bool(of_kind(events, "guard_card_drawn")) == woken[-1]
    assert woken == [die + tension >= 5 for die in range(1, 7)]
    assert odds == pytest.approx(sum(woken) / 6) == pytest.approx((2 + tension) / 6)


def test_only_a_guard_in_the_room_where_the_action_ends_rolls():
    rig = Rig().guard()
    assert not of_kind(rig.play(f"move {rig.path[1]}"), "guard_rolled")
    assert of_kind(rig.play(f"move {rig.entrance}", 1), "guard_rolled")


def test_a_loot_attempt_is_one_action_as_loud_as_its_rolls():
    rig = Rig().stash().guard()
    rig.play("loot", 2, 2, 2)
    rig.play("push", 2, 2, 2)
    assert rig.option("keep").forecast().wakes == pytest.approx(4 / 6)
    (rolled,) = of_kind(rig.play("keep", 3), "guard_rolled")
    assert (rolled.tension, rolled.woke) == (2, True)


def test_a_card_must_be_answered_before_anything_else():
    rig = Rig().face_guard()
    rig.refused("end")
    assert [str(o.command) for o in rig.match.options] == ["choose 1", "choose 2", "choose 3"]


def test_walking_in_on_an_awake_guard_draws_a_card():
    rig = Rig()
    rig.guard(rig.path[1], awake=True)
    assert rig.option(f"move {rig.path[1]}").forecast().stopped
    rig.play(f"move {rig.path[1]}")
    assert rig.view.card


def test_awake_guards_walk_toward_the_nearest_who_is_not_hidden():
    rig = Rig()
    rig.put(rig.path[3], seat=1).guard(rig.path[2], awake=True).guard(rig.path[1])
    rig.end_round()
    assert [guard.room for guard in rig.view.guards.values()] == [rig.path[3], rig.path[1]]
    assert (rig.view.seat, rig.view.turn_of, rig.view.action_points) == (1, 0, 0)

    rig = Rig()
    rig.put(rig.path[3], seat=1, hidden=True).guard(rig.path[2], awake=True).end_round()
    assert rig.table.layout.depth(rig.view.guards["guard_1"].room) == 1


def test_hiding_lasts_until_the_next_action_and_not_under_a_guards_nose():
    rig = Rig()
    rig.play("hide")
    rig.end_round()
    assert rig.me.hidden
    rig.play(f"move {rig.path[1]}")
    assert not rig.me.hidden
    assert "looking" in rig.guard(awake=True).refused("hide")


def test_a_distraction_lasts_the_round_here_and_next_door():
    rig = Rig()
    assert rig.guard(rig.path[2]).refused("distract")
    rig.guard().guard(rig.path[1], awake=True)
    events = rig.play("distract") + rig.play(f"move {rig.path[1]}") + rig.end_round()
    assert not {"guard_rolled", "guard_moved", "guard_card_drawn"} & {e.kind for e in events}
    assert not any(guard.distracted for guard in rig.view.guards.values())


def test_a_held_player_can_free_themselves_or_be_freed():
    rig = Rig()
    rig.put(rig.entrance, held=True)
    assert {str(o.command) for o in rig._fresh().options if not o.blocked} == {"pick cuffs", "end"}
    rig.play("pick cuffs", 2)
    assert rig.me.held
    rig.play("pick cuffs", 3)
    assert not rig.me.held
    rig.put(rig.entrance, seat=1, held=True).play("force cuffs")
    assert not rig.view.robbers[1].held


def test_guards_leave_alone_someone_already_in_handcuffs():
    rig = Rig()
    rig.put(rig.entrance, held=True).guard().play("pick cuffs", 1, 6)
    assert rig.view.guards["guard_1"].awake and not rig.view.card


def test_a_choice_whose_price_cannot_be_paid_is_blocked():
    rig = Rig(guard_card=card(("pay", 2))).face_guard()
    assert "2 loot" in rig.refused("choose 1")
    assert not rig.put(rig.entrance, loot=2).option("choose 1").blocked
    assert "nowhere" in Rig(guard_card=card("retreat")).face_guard().refused("choose 1")


@pytest.mark.parametrize(("effect", "left"), [("end_turn", 2), (("slow", 2), 1), (("slow", 9), 0)])
def test_points_lost_on_another_seats_turn_come_off_the_next_turn_only(effect, left):
    rig = Rig(guard_card=card(effect, "guard_leaves"))
    rig.put(rig.path[1], seat=1).guard(rig.path[1], awake=True).end_round()
    rig.play("choose 1")
    assert of_kind(rig.play("end"), "turn_began")[0].action_points == left
    assert rig.view.robbers[1].owed == 0


def test_a_guard_sent_away_never_turns_back():
    rig = Rig(guard_card=card(("guard_sent", 9)))
    start = rig.match.game.snapshot()
    for room in rig.view.building.rooms:
        rig.match.game.restore(start)
        steps = of_kind(rig.put(room).face_guard().play("choose 1"), "guard_moved")
        hops = [rig.view.building.hops(room)[step.room] for step in steps]
        assert hops and hops == list(range(1, len(hops) + 1))
