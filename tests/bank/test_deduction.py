"""The hidden role under `votes`: frisks, votes, unmasking, the sting and the debrief."""

import re
from collections import Counter

import pytest
from msgspec.structs import replace

from game.core.command import Command
from game.hosts.bank import BankHost
from game.play.match import Match, default_seats, open_bank, set_up
from game.rules.bank.full.components import Cover, Moment
from game.rules.bank.full.reckoning import shares
from game.seats.bank import BankSeat
from game.text.bank import debrief, describe
from tests.bank.rigging import Rig, of_kind
from tools.rigging import console_at

NAMES = ("vera", "otto", "mina", "felix", "dot", "silas")


def game(players=4, traitor=None, cop=None, **levers):
    """Past the first huddle. A share is 10, so a fair part is 5."""
    goals = {mission: [10 * players] * 5 for mission in ("payroll", "all_out", "vault")}
    figures = {"fair_part": 50, "amends": 50, "cover_steady": 20, "goals": goals, **levers}
    rig = Rig(players, traitor=True, votes=True, cop=True, **figures)
    for seat in range(players):
        rig.table.world.put(rig.table.seats[seat], Cover(cop=seat == cop))
    rig.briefed(traitor).huddle()
    while rig.full.act == "huddle":
        rig.play("steady")
    return rig


def offered(rig, verb):
    return [o.command.object for o in rig.match.options if o.command.verb == verb and not o.blocked]


def winners(rig):
    return [seat for seat, take in enumerate(rig.full.takes) if take.won]


def test_a_third_of_games_have_each_role_and_none_has_both():
    setup, dealt = set_up(default_seats(3), "full", None, ""), Counter()
    box = Match(setup).game.box
    for seed in range(240):
        bank = open_bank(box, replace(setup, seed=str(seed)))
        dealt[tuple(r for n in range(3) if (r := bank.secret(n).role) != "crew")] += 1
    assert dealt.keys() == {(), ("traitor",), ("cop",)} and min(dealt.values()) > 60


def test_the_cop_is_no_traitor_and_each_has_a_card_of_their_own():
    rig = game(2, cop=0).huddle()
    assert not rig.match.secret(0).traitor and "traitor" in rig.refused("rat")
    rig.play("snoop")
    assert "cop" in rig.refused("snoop")
    assert of_kind(rig.play("steady"), "hat_turned_out")[0].snoops == 1
    assert rig.match.secret(0).evidence == (1,)


def test_one_seat_can_neither_force_a_verdict_nor_use_up_the_others_accusations():
    rig = game(traitor=0)
    events = rig.plays("accuse otto", "acquit", "acquit")
    assert not of_kind(events, "accused") and not of_kind(events, "votes_shown")[0].carried
    assert rig.view.goal == 40 and rig.view.action_points == 2 and not offered(rig, "accuse")
    rig.play("end")
    assert offered(rig, "accuse") == ["vera", "mina", "felix"]


@pytest.mark.parametrize(
    ("players", "seconds", "carried"),
    [(3, 0, False), (3, 1, True), (4, 1, True), (5, 1, False), (5, 2, True), (6, 1, False)],
)
def test_it_takes_a_majority_of_all_but_the_accused(players, seconds, carried):
    rig = game(players, traitor=1)
    events = rig.plays("accuse otto", *["convict"] * seconds, *["acquit"] * (players - 2 - seconds))
    assert bool(of_kind(events, "unmasked")) == carried and rig.full.act == "heist"


def test_a_crew_of_two_needs_a_shady_paper_to_second_it():
    rig = game(2, traitor=1, shady_role=4)
    assert "shady paper" in rig.refused("accuse otto")
    assert of_kind(rig.plays("frisk otto", "accuse otto"), "unmasked")


def test_a_vote_stays_face_down_until_the_last_is_cast():
    views = []
    for card in ("convict", "acquit"):
        rig = game(traitor=1)
        told = rig.plays("accuse otto", card)
        views.append((told, rig.match.game.view(3).full))
    assert views[0] == views[1]


@pytest.mark.parametrize(("carried", "goal"), [(0, 30), (14, 26)])
def test_a_convicted_role_is_out_and_loses_and_the_crew_is_no_worse_off(carried, goal):
    rig = game(traitor=1)
    rig.table.change_robber(1, loot=carried)
    rig.plays("accuse otto", "convict", "acquit")
    assert (rig.view.goal, rig.view.loot, rig.view.seats("inside")) == (goal, 0, [0, 2, 3])
    assert not offered(rig, "accuse") and not offered(rig, "frisk")
    rig.plays("escape", "escape", "escape")
    assert not rig.view.won and winners(rig) == []


def test_convicting_an_innocent_raises_the_goal_and_clears_them():
    rig = game()
    rig.plays("accuse otto", "convict", "convict", "end", "end")
    assert rig.view.goal == 45 and offered(rig, "accuse") == ["vera", "felix"]


@pytest.mark.parametrize(("role", "shady"), [({}, 1), ({"traitor": 5}, 3), ({"cop": 5}, 3)])
def test_four_frisks_show_all_of_a_seats_papers(role, shady):
    rig = game(6, papers=4, shady_crew=1, shady_role=3, **role).track(0)
    for _ in range(4):
        rig.play("frisk silas")
        assert "already" in rig.refused("frisk silas")
        rig.play("end")
    assert sum(rig.full.inquiry.papers(5)) == shady and rig.view.tension == 4
    assert "face up" in rig.refused("frisk silas")


def test_only_someone_in_your_room_can_be_frisked():
    rig = game()
    assert offered(rig.put(rig.path[1], seat=2), "frisk") == ["otto", "felix"]


@pytest.mark.parametrize("mission", ["payroll", "all_out"])
def test_a_traitor_who_stays_inside_loses_and_sinks_nobody(mission):
    rig = game(traitor=3, mission=mission).track(18, 1)
    rig.table.change_robber(3, loot=10)
    rig.escape(10, 10, 10)
    (unmasked,) = of_kind(rig.play("end"), "unmasked")
    assert not unmasked.by_vote and rig.view.won and winners(rig) == [0, 1, 2]
    assert describe.verdict(rig.seat)[0] == "A clean getaway"


def test_a_traitor_who_stays_inside_does_not_run_down_the_lead():
    rig = game(traitor=3, getaway=True, chase_lead=3, chase_spare=2).track(18, 1)
    rig.escape(10, 10, 10)
    rig.play("end")
    assert rig.full.chase.lead == 5


@pytest.mark.parametrize(("loot", "won"), [(4, [0, 1, 2]), (5, [3])])
def test_a_traitor_wins_only_with_a_fair_part(loot, won):
    rig = game(traitor=3)
    rig.escape(10, 10, 10, loot)
    assert winners(rig) == won


@pytest.mark.parametrize(
    ("frisks", "loot", "won"),
    [
        (2, (10, 10, 10, 10), [0]),
        (1, (10, 10, 10, 10), [1, 2, 3]),
        (2, (4, 10, 10, 10), [1, 2, 3]),
        (2, (10, 10, 10, 9), [0]),
    ],
)
def test_the_cop_needs_evidence_and_a_fair_part_but_not_the_goal(frisks, loot, won):
    rig = game(cop=0, evidence=60)
    rig.plays(*(f"frisk {name}" for name in NAMES[1 : 1 + frisks]))
    events = rig.escape(*loot)
    assert winners(rig) == won and rig.view.won == (1 in won)
    assert bool(of_kind(events, "stung")) == (won == [0])
    assert won != [0] or rig.full.debrief.turning == Moment(3, "case", 0)


def test_evidence_on_someone_left_inside_makes_no_case():
    rig = game(cop=0, evidence=60, frisk_tension=0).track(18, 1)
    rig.plays("frisk otto", "frisk felix")
    rig.escape(20, 10, 10)
    assert not of_kind(rig.play("end"), "stung") and winners(rig) == [1, 2, 3]


def test_a_call_to_an_empty_room_is_remembered_and_one_to_a_stash_is_not():
    rig = game(talk=True)
    room = rig.put(rig.path[1]).stash(chips=3).me.room
    rig.play(f"call {room}")
    assert rig.full.conduct[0].misled == 0
    rig.stash(chips=0).plays(f"call {room}", "call leave")
    assert rig.full.conduct[0].misled == 2


def test_conduct_counts_idle_turns_but_not_work():
    rig = game()
    assert [conduct.idled for conduct in rig.full.conduct] == [2] * 4
    rig.plays("frisk otto", "end", "end", "escape")
    assert [conduct.idled for conduct in rig.full.conduct] == [2, 3, 2, 2]
    assert [conduct.walked_out for conduct in rig.full.conduct] == [False, False, True, False]
    assert "Otto stood idle for 3 turns" in console_at(rig.match).submit("status").text


def test_the_debrief_waits_for_the_end_and_names_who_played_what():
    rig = game(2, traitor=0, agendas=True).huddle()
    rig.table.change_robber(1, loot=9)
    rig.plays("rat", "skim")
    assert rig.full.debrief is None and not debrief.lines(rig.seat)
    rig.track(18, 1).table.change_robber(1, loot=12)
    rig.escape(6)
    rig.play("end")
    told = [line.text for line in debrief.lines(rig.seat)]
    assert any("Round 4: In the huddle, Vera ratted; Otto skimmed." in line for line in told)
    assert told[-1] == "The night turned in round 5. The police arrived. 12 loot lost."


def test_everyone_has_a_coin_and_a_dear_card_needs_several():
    rig = Rig(4, planning=True, own_coins=True)
    assert of_kind(rig.play("buy inside_man"), "coin_put") and rig.full.plans == ()
    rig.plays("buy toolkit")
    assert "2 left" in rig.refused("buy police_radio")
    rig.play("buy inside_man")
    assert rig.full.waiting == (3,)
    rig.play("pass")
    assert rig.full.plans == ("toolkit", "inside_man") and rig.full.act == "heist"


@pytest.mark.parametrize(
    ("cheats", "paid"),
    [
        ([], [14, 14, 14, 14]),
        ([0], [17, 12, 12, 12]),
        ([0, 1], [9, 9, 19, 19]),
        ([0, 1, 2, 3], [9, 9, 9, 9]),
    ],
)
def test_a_cheat_stakes_no_more_than_an_agenda_pays(cheats, paid):
    assert [*shares(56, [0, 1, 2, 3], cheats, cut=5).values()] == paid


def test_an_agenda_shows_its_progress_against_the_best_rival():
    rig = Rig(2, agendas=True).briefed().secret(0, agenda="surveyor")
    rig.plays("end", f"move {rig.path[1]}", "end")
    progress = rig.match.secret(0).progress
    assert (progress.so_far, progress.least, progress.met) == (0, 2, False)
    assert "0 rooms turned up; it takes 2." in console_at(rig.match).submit("cards").text


def test_a_seed_that_the_game_chose_is_long_and_is_shown_only_at_the_end():
    setup = set_up(default_seats(2, bots=1), "full", None, None)
    assert re.fullmatch("[0-9a-f]{32}", setup.seed)
    console = console_at(Match(setup))
    host, said = console.seat.host, [console.opening().text]
    assert host.seed == host.setup.seed == "" and host.again().seed == ""
    while not console.seat.view.over:
        said += [console.submit(line).text for line in ("status", "hint")]
        said.append(str(console.as_json()))
        assert not any(setup.seed in text for text in said)
        moves = [move.command for move in console.seat.options if not move.blocked]
        said = [console.play(Command("escape") if Command("escape") in moves else moves[0]).text]
    assert f"Seed: {setup.seed}." in said[0]


def test_a_seed_that_was_given_is_shown_from_the_start():
    assert BankSeat(BankHost.start(set_up(default_seats(2), "full", None, "t2"))).host.seed == "t2"
