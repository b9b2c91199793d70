"""The bots and the playtest under the `full` rules."""

import csv
import shlex

import pytest

from game.bots import BOTS
from game.bots.careful.suspicion import LIKELY, suspicion
from game.content.bank.box import shipped_box
from game.content.bank.rules_files import read_levers
from game.core.dice import Dice
from game.play.players import ask
from game.rules.bank import components as c
from game.rules.bank.components import TABLE, seat_id
from game.rules.bank.full import components as f
from game.rules.bank.game import Bank
from tests.bots.playing import Position, figures, trial
from tests.cli.driving import heist


def position(act=None, **changes):
    """Vera, who is honest and has no agenda, is to act. Otto is in her room."""
    made = Position("full", **changes).robber(1).put(seat_id(0), f.SecretCards())
    world = made.game.snapshot()
    kept = [part for part in world[TABLE] if not isinstance(part, f.Act)]
    made.game.restore(world | {TABLE: (*kept, *([f.Act(act, (0,))] if act else []))})
    return made


def moves(made):
    """With different dice."""
    return [str(ask(BOTS["careful"], made.game, 0, n)) for n in range(40)]


def huddle(secret, **changes):
    made = position("huddle", **changes).put(TABLE, f.Doubts((f.Huddle(2, (0, 1)),)))
    return made.put(seat_id(0), secret)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("players", [2, 6])
def test_every_bot_finishes_from_the_public_view(bot, players):
    game, made = Bank(shipped_box(), trial("full", players=players).setup("public")), 0
    while (seat := game.to_act()) is not None:
        dice, made = Dice("public").stream(made), made + 1
        game.apply(
            BOTS[bot](
                game.view(None),
                {o.command: o.forecast for o in game.options(seat) if o.forecast},
                lambda dice=dice: dice,
            )
        )
    assert game.view(None).full.takes


@pytest.mark.parametrize("part", read_levers("full").parts)
def test_careful_finishes_with_a_part_switched_off(part):
    assert figures(2, "full", players=3, **{part: "false"})["games"] == 2


def test_purchases_vary():
    bought = set(moves(position("planning")))
    assert len(bought) > 5 and "pass" not in bought


def test_careful_patches_a_friend_and_hides_when_rattled():
    assert position().put(seat_id(1), f.Form(("hurt",))).move() == "patch otto"
    assert position().put(seat_id(0), f.Form(("rattled",))).move() == "hide"


def test_careful_hands_loot_on_before_a_walk_unless_its_agenda_is_to_be_richest():
    made = position(goal=99).robber(0, loot=24)
    made.put(made.here, c.Revealed("boardroom", 0, 1, "none", exit=False))
    assert made.move() == "hand otto"
    assert made.put(seat_id(0), f.SecretCards("pack_mule")).move().startswith("move")


def test_careful_forces_a_lock_for_its_agenda():
    made = position(abilities="false")
    made.put(made.here, c.Revealed("vault", 12, 3, "mechanical", exit=False))
    assert made.move() == "pick"
    assert made.put(seat_id(0), f.SecretCards("wrecker")).move() == "force"


def test_careful_takes_more_than_the_goal_while_there_is_time():
    made = position(goal=10).robber(0, loot=10)
    assert made.move() == "loot"
    assert made.put(TABLE, c.Track(18, 3, 1)).move() == f"move {made.entrance}"


def test_careful_skims_for_its_agenda_but_not_the_goal_away():
    made = huddle(f.SecretCards("nest_egg"))
    assert set(moves(made)) == {"skim"}
    assert set(moves(made.put(TABLE, c.Track(18, 2, 1)))) == {"steady"}
    assert set(moves(huddle(f.SecretCards("clean_hands")))) == {"steady"}


def test_without_votes_a_traitor_rats_sometimes_and_more_once_the_alarm_rings():
    made = huddle(f.SecretCards(traitor=True), votes="false")
    early = moves(made).count("rat")
    assert 0 < early < moves(made.put(TABLE, c.Track(18, 4, 1))).count("rat") < 40


def test_suspicion_falls_on_whoever_was_in_every_bad_huddle():
    huddles = [f.Huddle(2, (1, 2), rats=1), f.Huddle(4, (1, 3), rats=1), f.Huddle(6, (2, 3))]
    odds = suspicion(huddles, read_levers("full"), 4, innocent=[0])
    assert odds[1] > LIKELY > odds[2] == odds[3] and 0 not in odds
    assert suspicion([f.Huddle(2, (0, 1), rats=2)], read_levers("full"), 4, [0]) == {1: 1}


@pytest.mark.parametrize(("rats", "move"), [(0, "loot"), (2, "accuse otto")])
def test_without_votes_careful_accuses_on_the_hats_alone(rats, move):
    made = position(votes="false")
    assert made.put(TABLE, f.Doubts((f.Huddle(2, (0, 1), rats),))).move() == move


@pytest.mark.parametrize(("loot", "move"), [(20, "choose 2"), (11, "choose 1")])
def test_careful_pays_its_way_in_the_chase_only_with_loot_to_spare(loot, move):
    made = position("getaway", goal=10).robber(0, status="escaped", loot=loot)
    assert made.put(TABLE, f.Chase(1, 1, "funeral")).move() == move


def test_careful_mostly_shares():
    made = position("split").robber(0, status="escaped", loot=40).robber(1, status="escaped")
    assert 0 < moves(made).count("cheat") < 20


def test_the_full_rules_are_a_fair_fight():
    assert 0.35 < figures(25, "full", players=3, role="none")["win_rate"] < 0.85
    full = figures(25, "full", players=3, role="traitor")
    assert 0.1 < full["traitor_win_rate"] < 0.75
    assert full["found_out_rate"] > 0 and full["chase_lost_rate"] < 0.4


def playtest(*arguments):
    return heist("playtest", "--rules", "full", "--players", 2, "--games", 6, *arguments)


def test_the_figures_agree_with_the_sheet_for_any_number_of_workers(tmp_path):
    runs = [playtest("--games", 21, "--jobs", n, "--json", "--csv", tmp_path / n) for n in "12"]
    assert runs[0] == runs[1]
    rows, (found,) = list(csv.DictReader((tmp_path / "1").read_text().split("\n"))), runs[0].objects
    assert found["traitor_rate"] == sum(row["traitor"] == "1" for row in rows) / 21
    for kind in ("characters", "plans", "agendas", "conditions"):
        for line in found[kind]:
            assert line["games"] == sum(line["id"] in row[kind].split() for row in rows)
    assert all(line["games"] for line in found["characters"])


def test_the_tables_and_the_report_name_each_part(tmp_path):
    ran = playtest("--report", page := tmp_path / "report.html")
    for text in ("Games with a traitor", "Mail sacks", "The nest egg", "Rattled", "Silas"):
        assert text in ran.out and text in page.read_text(encoding="utf-8")
    assert "Games with a traitor" in playtest("--games", 1, "--compare", "classic").out


def test_a_found_seed_replays_in_heist_bank():
    ran = playtest("--games", 15, "--find", "traitor,condition=marked,chased")
    _, *command = shlex.split(ran.err.splitlines()[-1])
    events = [e for printed in heist(*command, "--json").objects for e in printed["events"]]
    assert {"afflicted", "chase_ended"} <= {event["kind"] for event in events}


def test_a_character_can_be_found_and_a_misspelt_card_is_named():
    assert "Silas" in playtest("--find", "character=silas").err
    assert "Did you mean cocoa?" in playtest("--find", "plan=coco").err
