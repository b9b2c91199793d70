"""Promises that hold at every step of any game."""

import json
import os
import re
import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.core.command import Command
from game.core.dice import Dice
from game.play.match import Match
from game.rules.bank.levers import SIDES, Levers
from game.saves import format
from game.seats.opening import seat_at
from game.text.bank import describe, hints, parser
from tests.bank.rigging import CLASSIC, FULL_LEVERS, setup
from tests.cli.driving import heist
from tools.bank_sweep import MOST_MOVES, any_move, setups
from tools.rigging import console_at, show_changes

SETUPS = list(setups(40, "test"))
FREE = ("look", "map", "status", "options", "hint", "help", "look a1", "move vault", "xyzzy")


def moves(match):
    """Yields each move for the caller to play."""
    chance = Dice(match.game.setup.seed).stream("test")
    for _ in range(MOST_MOVES):
        if match.view.over:
            return
        yield any_move(match.game, chance)
    pytest.fail("the game does not end")


@pytest.mark.parametrize("chosen", SETUPS, ids=lambda chosen: chosen.seed)
def test_there_is_always_a_move_a_refusal_changes_nothing_and_forecasts_come_true(chosen):
    match = Match(chosen)
    console = console_at(match, in_window=True)
    for command in moves(match):
        view, before = match.view, match.game.snapshot()
        for refused in (*(o.command for o in match.options if o.blocked), Command("move", "z9")):
            assert not console.play(refused).ok
        assert match.game.snapshot() == before
        forecast = next(o.forecast() for o in match.options if o.command == command)
        reply = console.submit(str(command))
        assert reply.ok and "{" not in reply.text
        kinds, after = [event.kind for event in reply.events], match.view
        assert all(robber.loot >= 0 for robber in after.robbers)
        assert all(room.chips >= 0 for room in after.rooms.values())
        if view.full and (view.full.act != "heist" or command.verb in ("accuse", "rewire")):
            continue
        ended = after.over or "heist_ended" in kinds
        assert forecast.alarm <= ("alarm_sounded" in kinds) and forecast.police <= ended
        assert forecast.unknown <= ("room_revealed" in kinds)
        assert forecast.stopped <= ("guard_card_drawn" in kinds or ended)
        if not (ended or {"complication_drawn", "chose", "round_ended", "act_began"} & set(kinds)):
            assert after.tension == min(view.tension_max, view.tension + forecast.tension)
            rolled = "guard_rolled" in kinds and view.levers.wake_on <= SIDES
            assert bool(forecast.wakes) >= (rolled and not forecast.unknown)
            if "turn_began" not in kinds:
                assert after.action_points == view.action_points - forecast.action_points
    assert not match.options and not match.view.seats("inside")


def everything_said(console):
    seat = console.seat
    said = [console.submit(line).text for line in FREE if not line.startswith("move")]
    said += [str(console.as_json()), hints.hint(seat, typed=False)]
    for option in seat.options:
        said += [describe.action_name(seat, option.command)]
        said += [describe.action_help(seat, option.command)]
    return said


@pytest.mark.parametrize("chosen", SETUPS[:24:7], ids=lambda chosen: chosen.seed)
def test_nothing_said_depends_on_a_face_down_tile(chosen):
    match = Match(chosen)
    console, laid = console_at(match), match.game.layout.laid
    for number, command in enumerate(moves(match)):
        if number % 3 == 0:
            said, true = everything_said(console), dict(laid)
            down = [room for room in laid if room not in match.view.rooms]
            for room, other in zip(down, reversed(down), strict=True):
                laid[room] = true[other]
            show_changes(console.seat)
            assert everything_said(console) == said
            laid.update(true)
        assert console.play(command).ok


def test_hints_are_short_and_those_that_name_a_move_name_an_open_one():
    seen = set()
    for chosen in SETUPS[::2]:
        match = Match(chosen)
        seat = seat_at(match)
        for command in moves(match):
            window, typed = (hints.hint(seat, typed=typed) for typed in (False, True))
            assert max(len(window), len(typed)) <= 130 and "`" not in window
            open_now = {str(option.command) for option in match.options if not option.blocked}
            named = {x for x in re.findall("`(.*?)`", typed) if x.split()[0] in parser.moves(seat)}
            assert named <= open_now, typed
            seen.add(window[:12])
            seat.send(command)
    assert len(seen) >= 12


@pytest.mark.parametrize("chosen", SETUPS[1:40:13], ids=lambda chosen: chosen.seed)
def test_saving_and_loading_at_any_step_changes_nothing(chosen):
    match = Match(chosen)
    # The map is most of a save, and never changes. It makes the trip in test_command.py.
    bare = replace(match.premises.tiles, tiles={}, images={}, layers=())
    for command in moves(match):
        saved = format.decode(format.encode(replace(match.to_save(), map=bare)), "save")
        twin = Match(saved.setup, saved.box)
        twin.game.restore(saved.world)
        assert twin.play(command) == match.play(command)
        assert twin.game.snapshot() == match.game.snapshot()


def test_one_seed_gives_one_game_in_any_process():
    flags = ("bank", "--players", "4", "--bots", "4", "--json", "--seed")
    elsewhere = subprocess.run(
        [sys.executable, "-m", "game", *flags, "夜 <b>/.."],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        input=b"",
        capture_output=True,
        check=True,
    )
    assert json.loads(elsewhere.stdout) == heist(*flags, "夜 <b>/..").objects[0]
    assert json.loads(elsewhere.stdout)["events"] != heist(*flags, "day").objects[0]["events"]


def story(levers, seed):
    match = Match(replace(setup(3, seed), levers=levers), shipped_box())
    return [match.play(command) for command in moves(match)], match.view.goal, match.view.talk


@pytest.mark.parametrize("lever", [x for x in Levers.__struct_fields__ if x not in FULL_LEVERS])
def test_every_lever_has_an_effect(lever):
    base = replace(CLASSIC, countdown_bonus=2) if lever == "countdown_fade" else CLASSIC
    value = getattr(base, lever)
    if lever == "goals":
        value = {"payroll": (99,) * 5}
    else:
        value = True if value is False else 5 if lever == "chip_on" else value + 1
    other = replace(base, **{lever: value})
    assert any(story(other, str(seed)) != story(base, str(seed)) for seed in range(200))
