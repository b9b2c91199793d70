"""Each part of the full rules, switched on by itself over the classic numbers."""

import pytest

from game.rules.bank.full import huddles
from game.rules.bank.full.agendas import counted
from game.rules.bank.full.cards import Ability, Agenda, ChaseCard, Plan, Swerve
from game.rules.bank.full.reckoning import shares
from game.text.bank import describe, full_game
from game.text.bank.narrator import narrate
from tests.bank.rigging import Rig, card, of_kind

GOAL = {"payroll": [10] * 5}
PLANS = {
    "roof": Plan("Roof", "", "way in", 1, starts="deep", tension=2),
    "door": Plan("Door", "", "way in", 1, starts="exit"),
    "map": Plan("Map", "", "a look", 1, reveals=3),
    "porter": Plan("Porter", "", "inside man", 2, levers={"track_base": 3}),
    "car": Plan("Car", "", "gear", 1, levers={"chase_lead": 1}, needs="getaway"),
}
BEND = ChaseCard(
    "Bend", "", (Swerve("Fast", roll=4, passed=1, failed=-9), Swerve("Pay", dump=3), Swerve("On"))
)


@pytest.fixture(autouse=True)
def steady_cover(monkeypatch):
    """So that a hat holds only what was played. A test may put other cards in the list."""
    cover = ["steady"]
    monkeypatch.setattr(huddles, "cover_cards", lambda levers: cover)
    return cover


def told(rig, events):
    return " ".join(line.text for line in narrate(rig.seat, events))


def offered(rig):
    return [str(option.command) for option in rig._fresh().options]


def planning(**levers):
    return Rig(planning=True, cards={"plans": PLANS}, **levers)


def test_a_purchase_gives_everyone_another_say_and_all_passing_ends_the_plan():
    rig = planning(players=3)
    rig.plays("pass", "buy map")
    assert (rig.full.waiting, rig.full.budget_left) == ((2, 0, 1), 2)
    rig.plays("pass", "pass", "pass")
    assert (rig.full.act, rig.view.seat, len(rig.view.rooms)) == ("heist", 0, 4)
    assert rig.view.vault


def test_the_plan_has_one_way_in_one_of_each_card_and_a_budget():
    rig = planning(budget=2)
    rig.play("buy roof")
    assert "way in" in rig.refused("buy door")
    assert "has that" in rig.refused("buy roof")
    assert "costs 2" in rig.refused("buy porter")
    assert "buy car" not in offered(rig) and "buy car" in offered(planning(getaway=True))


def test_a_spent_budget_starts_the_heist_as_planned():
    rig = planning()
    top = rig.view.tension_max
    rig.plays("buy roof", "buy porter")
    view = rig.view
    assert (view.full.act, view.tension, view.tension_max) == ("heist", 2, top + 3)
    assert {view.building.hops(rig.path[-1])[robber.room] for robber in view.robbers} == {1}
    assert planning(budget=0).full.act == "heist"


def test_another_way_in_is_an_exit():
    rig = planning(budget=1)
    rig.play("buy door")
    assert rig.me.room != rig.entrance and rig.view.rooms[rig.me.room].exit


def able(guard_card=None, **fields):
    cards = {"abilities": {"vera": Ability("Knack", **fields)}}
    return Rig(abilities=True, cards=cards, guard_card=guard_card or card())


def test_a_free_action_is_free_once_in_each_of_its_owners_turns():
    rig = able(free="move")
    there, back = f"move {rig.path[1]}", f"move {rig.entrance}"
    for _ in range(2):
        rig.plays(there, back)
        assert rig.view.action_points == 2
        rig.play("end")
        assert rig.option(there).forecast().action_points == 1
        rig.play("end")


def test_rewiring_is_once_a_turn_and_only_before_the_alarm():
    rig = able(rewires=2)
    assert "empty" in rig.refused("rewire")
    rig.track(5).play("rewire")
    assert (rig.view.tension, rig.view.action_points) == (3, 2)
    assert "once a turn" in rig.refused("rewire")
    rig.end_round()
    assert "alarm" in rig.track(14, countdown=5).refused("rewire")


def test_a_new_action_ends_hiding_like_any_other():
    rig = able(rewires=1).track(5)
    rig.plays("hide", "rewire")
    assert not rig.me.hidden


def test_one_who_sees_turns_up_the_rooms_next_door():
    view = able(sees=True).view
    assert {step.end for step in view.building.steps_from(view.entrance)} <= view.rooms.keys()


def test_a_roll_is_shown_as_its_seat_needs_it_even_once_the_turn_has_passed():
    rig = able(card(roll=5), levers={"card_bonus": 2}).face_guard()
    assert "Roll 3+" in describe.action_help(rig.seat, rig.option("choose 1").command)
    rig.table.spend(0, 3)
    assert "needing 3, and it works" in told(rig, rig.play("choose 1", 3))
    rig = able(levers={"wake_on": 1}).guard()
    rig.table.spend(0, 2)
    assert "It takes 6 to wake him" in told(rig, rig.play("hide", 5)) and rig.view.seat == 1


def test_a_failed_guard_card_hurts_and_marks_and_each_has_its_cure():
    rig = Rig(conditions=True, guard_card=card("guard_dozes", roll=4)).face_guard()
    rig.play("choose 1", 1)
    assert rig.full.ailments == [("marked", "hurt"), ()]
    rig.end_round()
    assert rig.view.action_points == 2 and rig.view.levers.wake_on == 4
    rig.play("distract")
    assert "takes 2" in rig.refused("patch vera")
    rig.plays("end", "patch vera")
    assert rig.full.ailments[0] == () and rig.view.action_points == 2


def test_losing_chips_rattles_which_stops_a_push_until_hiding():
    rig = Rig(conditions=True).stash()
    rig.play("loot", 6, 2, 2)
    rig.play("push", 1, 2, 2)
    rig.play("loot", 6, 2, 2)
    assert "rattled" in rig.refused("push")
    rig.plays("keep", "hide")
    assert rig.full.ailments[0] == ()


def test_the_laden_are_noisy_until_they_hand_half_over():
    rig = Rig(conditions=True, laden_from=9).stash()
    rig.put(rig.entrance, loot=8).play("loot", 6, 2, 2)
    assert of_kind(rig.play("keep"), "afflicted")
    assert rig.option(f"move {rig.path[1]}").forecast().tension == 1
    assert of_kind(rig.play("hand otto"), "cured")
    assert [robber.loot for robber in rig.view.robbers] == [5, 4]


def test_a_skim_that_lightens_the_laden_says_so():
    rig = Rig(conditions=True, agendas=True, laden_from=9).briefed()
    events = rig.put(rig.entrance, loot=9).huddle().plays("steady", "skim")
    assert "Vera is no longer laden" in told(rig, events)


def test_every_seat_has_its_own_agenda_and_half_of_all_games_a_traitor():
    traitors = []
    for seed in range(60):
        match = Rig(4, str(seed), agendas=True, traitor=True).match
        secrets = [match.secret(seat) for seat in range(4)]
        assert len({secret.agenda for secret in secrets}) == 4
        traitors.append(sum(secret.traitor for secret in secrets))
    assert set(traitors) == {0, 1} and 20 <= sum(traitors) <= 40


@pytest.mark.parametrize(("players", "in_it"), [(2, 2), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_half_the_crew_huddles_every_so_many_rounds(players, in_it):
    rig = Rig(players, agendas=True, huddle_every=3).briefed().huddle()
    assert (rig.view.round, len(rig.full.waiting)) == (3, in_it)
    rig.plays(*["steady"] * in_it)
    assert (rig.view.round, rig.huddle().view.round) == (4, 6)


def test_nobody_huddles_alone():
    rig = Rig(agendas=True).briefed()
    rig.plays("escape", "end", "end", "end")
    assert rig.full.doubts.huddles == ()


@pytest.mark.parametrize(
    ("carried", "cover", "left", "pocket"),
    [((1, 6), "steady", [1, 4], 2), ((1, 6), "skim", [1, 2], 2), ((0, 3), "skim", [0, 1], 1)],
)
def test_a_skim_takes_from_the_richest_what_there_is(steady_cover, carried, cover, left, pocket):
    steady_cover[:] = [cover]
    rig = Rig(agendas=True).briefed()
    for seat, loot in enumerate(carried):
        rig.put(rig.entrance, seat, loot=loot)
    rig.huddle().plays("skim", "steady")
    assert [robber.loot for robber in rig.view.robbers] == left
    assert [rig.match.secret(seat).pocket for seat in (0, 1)] == [pocket, 0]


def test_only_a_traitor_rats_for_tension_or_after_the_alarm_for_time(steady_cover):
    rig = Rig(traitor=True).briefed(traitor=1).huddle()
    assert "Only a traitor" in rig.refused("rat") and "skim" not in offered(rig)
    rig.plays("steady", "rat")
    assert rig.view.tension == 3
    steady_cover[:] = ["rat"]
    rig.huddle().track(14, countdown=5).plays("steady", "rat")
    assert rig.view.countdown == 5 - 1 - 1  # The rats, and the round.


def accusing(traitor):
    rig = Rig(4, traitor=True, conditions=True, goals=GOAL).briefed(traitor)
    assert "first huddle" in rig.refused("accuse otto")
    rig.huddle().plays("steady", "steady")
    return rig.track(5)


def test_a_wrong_accusation_costs_and_the_crew_has_only_so_many():
    rig = accusing(traitor=3)
    rig.play("accuse otto")
    assert (rig.view.tension, rig.full.ailments[1]) == (8, ("rattled",))
    assert "accuse otto" not in offered(rig)
    rig.play("accuse mina")
    assert "accuse felix" not in offered(rig)


def test_a_traitor_who_is_found_out_is_crew_from_then_on():
    rig = accusing(traitor=1)
    rig.play("accuse otto")
    assert (rig.view.tension, rig.full.doubts.turned) == (3, 1)
    rig.escape(3, 3, 3, 3)
    assert [(take.won, take.total) for take in rig.full.takes] == [(True, 3)] * 4


@pytest.mark.parametrize(
    ("loot", "takes", "best"),
    [(5, [(True, 10), (False, 0)], "Vera did best"), (4, [(False, 0), (True, 0)], "Otto did best")],
)
def test_a_hidden_traitor_wins_only_if_the_crew_loses(loot, takes, best):
    rig = Rig(traitor=True, goals=GOAL).briefed(traitor=1)
    rig.escape(loot, loot)
    assert [(take.won, take.total) for take in rig.full.takes] == takes
    assert best in full_game.best(rig.seat) and "Otto was" in describe.verdict(rig.seat)[1]


def test_a_take_is_the_share_the_pocket_if_it_got_away_and_a_met_agenda():
    agendas = {str(n): Agenda("Nest egg", "", "pocket", 5, least=4) for n in range(6)}
    rig = Rig(3, agendas=True, goals=GOAL, cards={"agendas": agendas}).briefed()
    rig.secret(0, pocket=4).secret(1, pocket=3).secret(2, pocket=2).track(16, countdown=1)
    rig.escape(6, 6)
    rig.play("end")
    assert [take.total for take in rig.full.takes] == [4 + 4 + 5, 4 + 3, 4]


def test_agendas_count_what_each_seat_did():
    rig = Rig(agendas=True, guard_card=card("guard_leaves"), action_points=9).briefed()
    rig.plays(f"move {rig.path[1]}", f"move {rig.entrance}")
    rig.stash(lock="mechanical").play("force")
    rig.stash(lock="electric").play("hack", 6)
    rig.play("loot", 6, 2, 2)
    rig.play("push", 2, 2, 2)
    rig.play("keep")
    rig.face_guard().plays("choose 1", "escape")
    rig.track(14, countdown=5).play("escape")
    counts = {"rooms": (1, 0), "forced": (1, 0), "picked": (1, 0), "pushes": (1, 0)}
    counts |= {"guards": (1, 0), "out_before": (0, 1), "out_after": (1, 0), "richer": (0, 1)}
    counts |= {"alarm_heard": (0, 1), "arrested": (0, 0), "vault": (0, 0), "dishonesty": (0, 0)}
    assert {x: (counted(rig.table, 0, x), counted(rig.table, 1, x)) for x in counts} == counts


def chase(*loot, countdown=None, **levers):
    rig = Rig(getaway=True, goals=GOAL, cards={"chase": {"bend": BEND}}, **levers)
    rig.track(0, countdown).escape(*loot)
    return rig


@pytest.mark.parametrize(
    ("levers", "lead"),
    [({}, 5), ({"countdown": 3}, 4), ({"countdown": 9}, 5), ({"countdown": 1}, 3)],
)
def test_time_in_hand_is_a_longer_lead(levers, lead):
    assert chase(6, 6, **levers).full.chase.lead == lead


def test_a_marked_face_in_the_car_shortens_the_lead():
    rig = Rig(getaway=True, conditions=True, goals=GOAL, guard_card=card("guard_leaves"))
    rig.face_guard().play("choose 1")
    rig.escape(6, 6)
    assert rig.full.chase.lead == 5 - 1


def test_the_crew_takes_turns_at_the_wheel_and_a_failed_job_has_no_chase():
    rig = chase(9, 4)
    assert rig.full.waiting == (0, 1, 0)
    rig.play("choose 1", 4)
    rig.plays("choose 2", "choose 3")
    assert (rig.view.won, rig.full.chase.lead, rig.me.loot) == (True, 6, 6)
    assert chase(4, 4).view.over


def test_a_chase_is_lost_with_the_lead_and_nobody_may_dump_below_the_goal():
    rig = chase(6, 6)
    risky = rig.option("choose 1")
    warnings = describe.consequences(rig.seat, risky.command, risky.forecast())
    assert "50% to be caught" in warnings[-1].text
    assert "only 2 loot to spare" in rig.refused("choose 2")
    rig.play("choose 1", 3)
    assert rig.view.over and rig.view.seats("arrested") == [0, 1]
    assert "caught the car" in describe.verdict(rig.seat)[1]


@pytest.mark.parametrize(
    ("cheats", "paid"),
    [
        ([], {0: 8, 1: 8, 2: 8}),
        ([1], {0: 4, 1: 16, 2: 4}),
        ([0, 1], {2: 24}),
        ([0, 1, 2], {}),
    ],
)
def test_the_split_pays_a_lone_cheat_and_punishes_two(cheats, paid):
    assert shares(24, [0, 1, 2], cheats) == paid
    rig = Rig(3, split=True, goals=GOAL)
    rig.escape(8, 8, 8)
    rig.plays(*("cheat" if seat in cheats else "share" for seat in range(3)))
    assert [take.total for take in rig.full.takes] == [paid.get(seat, 0) for seat in range(3)]


def test_one_who_gets_away_alone_has_nobody_to_cheat():
    rig = Rig(split=True, goals=GOAL).track(14, countdown=1)
    rig.escape(12)
    rig.play("end")
    assert rig.view.won and [take.total for take in rig.full.takes] == [6, 6]


def test_a_rewire_that_rests_is_open_only_in_its_rounds():
    rig = able(rewires=1, rewire_every=2).track(5)
    assert "round 2" in rig.refused("rewire")
    rig.end_round()
    before = rig.view.tension
    rig.play("rewire")
    assert rig.view.tension == before - 1
