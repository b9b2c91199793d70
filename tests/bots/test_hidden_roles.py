"""Bots hunt a hidden role from what their seat has seen, and lazy or mean play does not pay."""

import pytest

from game.bots import BOTS
from game.bots.careful import clues
from game.play.match import Match, default_seats, set_up
from game.play.players import ask
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.text.bank import inquiry
from tests.bank.test_deduction import game
from tests.bots.playing import figures
from tests.cli.driving import heist
from tools.rigging import console_at


def table(*hats, frisks=(), **roles):
    """Four seats, none of whom has idled."""
    rig = game(cover_steady=4, **roles).track(0)
    world = rig.table.world
    records = (f.HatRecord(n, seats, cards, "steady") for n, (seats, cards) in enumerate(hats))
    world.put(TABLE, f.Minutes(tuple(records)))
    world.put(TABLE, f.Inquiry(tuple(f.Frisk(2, *frisk) for frisk in frisks)))
    for id in rig.table.seats:
        world.put(id, f.Conduct())
    return rig


def move(rig, seat=0):
    assert rig.view
    return str(ask(BOTS["careful"], rig.match.game, seat, 0))


QUIET = (0, 2), ("steady", "steady")
RAT_WITH_MINA, RAT_WITH_FELIX = (((1, other), ("rat", "steady")) for other in (2, 3))


def test_each_kind_of_clue_raises_suspicion_by_itself():
    idler = table(QUIET)
    idler.table.world.put(idler.table.seats[1], f.Conduct(idled=3))
    rigs = table(QUIET), table(QUIET, RAT_WITH_MINA), table(QUIET, frisks=[(2, 1, True)]), idler
    plain, *suspect = (clues.odds(rig.view, rig.full, {0: 0})[1] for rig in rigs)
    assert all(odds > 1.3 * plain for odds in suspect)


def test_a_bot_frisks_on_a_doubt_and_accuses_when_clues_agree():
    assert move(table(QUIET)).split()[0] not in ("frisk", "accuse")
    assert move(table(((0, 1), ("steady", "rat")))) == "frisk otto"
    assert move(table(RAT_WITH_MINA, RAT_WITH_FELIX, frisks=[(2, 1, True)])) == "accuse otto"


@pytest.mark.parametrize(
    ("hats", "vote"), [([QUIET], "acquit"), ([RAT_WITH_MINA, RAT_WITH_FELIX] * 2, "convict")]
)
def test_a_bot_votes_by_the_clues_whoever_really_has_the_role(hats, vote):
    for roles in ({}, {"traitor": 1}, {"cop": 0}):
        rig = table(*hats, **roles)
        rig.play("accuse otto")
        assert move(rig, 2) == vote


def test_a_bot_says_why():
    rig = table(RAT_WITH_MINA, RAT_WITH_FELIX, frisks=[(2, 1, True)])
    assert inquiry.against(rig.seat, 1) == "was in 2 hats with a rat and had 1 shady paper"
    assert inquiry.why(rig.seat, 2, 1, convicts=True) == ""  # A person speaks for themselves.


def test_a_traitor_cannot_spend_the_crews_accusations():
    console = console_at(Match(set_up(default_seats(4, bots=3), "full", None, "t2")))
    console.opening()
    assert console.seat.secret(0).traitor
    for line in ("ready", "pass", "end", "end"):
        assert console.submit(line).ok
    reply = console.submit("accuse otto")
    assert "It is not carried" in reply.text and "Mina: “" in reply.text
    assert not console.submit("accuse mina").ok
    assert console.seat.view.full.doubts.accusations == 0


@pytest.mark.parametrize("role", ["traitor", "cop"])
def test_an_idle_role_is_found_and_never_wins(role):
    found = figures(8, "full", players=4, role=role, policy="blatant")
    assert found[f"{role}_rate"] == 1 and found[f"{role}_win_rate"] == 0
    assert found["found_out_rate" if role == "traitor" else "cop_found_rate"] > 0.6


def test_a_playtest_sweeps_policies_and_names_a_wrong_one():
    flags = ("playtest", "--rules", "full", "--games", 1, "--jobs", 1, "--role", "Cop")
    (found,) = heist(*flags, "--sweep", "policy=mislead,accuse_everyone", "--json").objects
    assert [(one["role"], one["policy"], one["cop_rate"]) for one in found["trials"]] == [
        ("cop", "mislead", 1),
        ("cop", "accuse_everyone", 1),
    ]
    assert "Did you mean idle?" in heist(*flags, "--policy", "idel").err
    assert "--rules full" in heist("playtest", "--policy", "idle").err


def test_a_bot_is_not_sent_to_an_empty_room_by_someone_who_has_left():
    rig = game(talk=True).track(0)
    room = rig.put(rig.path[1]).stash(chips=0).me.room
    rig.put(rig.entrance).plays(f"call {room}", "escape")
    assert move(rig, 1) == "say no_trust"
