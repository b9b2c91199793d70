"""Promises that hold through any game under the full rules, whichever parts are on."""

import itertools
import json

import pytest
from msgspec.structs import replace

from game.content.bank.box import shipped_box
from game.core.command import Command
from game.core.dice import Dice
from game.play.match import Match, default_seats, set_up
from game.rules.bank.components import seat_id
from game.rules.bank.full.components import SecretCards
from game.rules.bank.levers import PARTS
from game.saves import format
from game.text.bank import describe, hints
from tests.bank.rigging import FULL_LEVERS
from tools.bank_sweep import MOST_MOVES, any_move
from tools.rigging import console_at

ACTS = {"briefing", "planning", "heist", "huddle", "getaway", "split"}
OTHERWISE = {"role": "traitor", "fair_part": 0, "amends": 100, "evidence": 0}
"""For a lever whose next value up would round to the same."""
BROUGHT_BY = {
    "planning": {"buy", "pass"},
    "abilities": {"rewire"},
    "conditions": {"patch", "hand", "afflicted", "cured"},
    "agendas": {"skim"},
    "traitor": {"rat", "snoop", "frisk", "accuse", "convict"},
    "getaway": {"chase_card_drawn"},
    "split": {"share", "cheat"},
}


def game(players, seed, without=()):
    """With no goal, so that even a random crew gets to the car."""
    setup = set_up(default_seats(players), "full", None, str(seed), without)
    levers = replace(setup.levers, goals={"payroll": (0,) * 5}, laden_from=3, late_round=5)
    return Match(replace(setup, levers=levers))


def moves(match):
    """At random, but making for an exit from round 4. Yields each move for the caller to play."""
    chance = Dice(match.game.setup.seed).stream("test")
    for _ in range(MOST_MOVES):
        view = match.view
        if view.over:
            return
        way = view.building.towards(view.robbers[view.seat].room, view.entrance)
        wanted = (Command("escape"), Command("move", way)) if view.round > 3 else ()
        open_now = [option.command for option in match.options if not option.blocked]
        yield next((x for x in wanted if x in open_now), None) or any_move(match.game, chance)
    pytest.fail("the game does not end")


def typed_out(match):
    """Plays it by typing, reads all there is to read, and returns the verbs and events met."""
    console, met, acts = console_at(match), set(), []
    said = [console.opening().text]
    for command in moves(match):
        met |= {option.command.verb for option in match.options}
        if match.view.full.act not in acts or command.verb in ("accuse", "patch", "hand"):
            acts.append(match.view.full.act)
            for line in ("look", "status", "options", "help", "hint", "cards"):
                said.append((reply := console.submit(line)).text)
                assert reply.ok
            said += [describe.action_name(console.seat, option.command) for option in match.options]
            said += [describe.action_help(console.seat, option.command) for option in match.options]
            json.dumps(console.as_json())
        reply = console.submit(str(command))
        assert reply.ok, reply.text
        said.append(reply.text)
        met |= {event.kind for event in reply.events}
    assert all(text and "{" not in text and "None" not in text for text in said)
    assert not match.options and "did" in said[-1] and json.dumps(console.as_json())
    return met | set(acts)


@pytest.mark.parametrize("players", range(2, 7))
def test_every_crew_can_type_its_way_through_every_act(players):
    met = set()
    for seed in range(12):
        met |= typed_out(game(players, seed))
        if met >= ACTS:
            return
    pytest.fail(f"no game reached {ACTS - met}")


@pytest.mark.parametrize("part", PARTS)
def test_a_part_that_is_off_leaves_no_trace_and_the_rest_play_on(part):
    met = typed_out(game(3, "off", [part])) | typed_out(game(4, "off", [part]))
    assert not met & BROUGHT_BY[part]
    assert sum(bool(met & signs) for signs in BROUGHT_BY.values()) >= 5


@pytest.mark.parametrize("part", PARTS)
def test_each_part_plays_by_itself(part):
    met = typed_out(game(3, "on", set(PARTS) - {part}))
    assert not any(met & signs for other, signs in BROUGHT_BY.items() if other != part)


def test_with_every_part_off_it_is_the_plain_game():
    assert game(2, "none", PARTS).view.full is None


# A random crew carries nothing out for a cheat to take.
@pytest.mark.parametrize("lever", [lever for lever in FULL_LEVERS if lever != "cheat_cut"])
def test_every_lever_has_an_effect(lever):
    def story(seed, changed):
        setup = game(3 if lever == "budget" else 4, seed).game.setup
        levers = replace(setup.levers, votes=lever != "quarrel")
        if lever in ("fair_part", "amends"):
            levers = replace(levers, goals={"payroll": (8,) * 5})
        was = getattr(levers, lever)
        value = OTHERWISE[lever] if lever in OTHERWISE else not was if was is True else was + 1
        match = Match(replace(setup, levers=replace(levers, **{lever: value} if changed else {})))
        told = [match.play(command) for command in moves(match)]
        return told, match.view.full.takes

    assert any(story(seed, changed=True) != story(seed, changed=False) for seed in range(100))


def test_a_game_saved_in_any_act_goes_on_the_same():
    saved_in = set()
    for seed in range(12):
        match, twins = game(3, seed), []
        for command in moves(match):
            full = match.view.full
            # At an act's last move, so that cards are lying face down.
            if full.act not in saved_in and len(full.waiting) <= 1:
                saved_in.add(full.act)
                bare = replace(match.premises.tiles, tiles={}, images={}, layers=())
                saved = format.decode(format.encode(replace(match.to_save(), map=bare)), "save")
                twins.append(Match(saved.setup, saved.box))
                twins[-1].game.restore(saved.world)
            events = match.play(command)
            assert all(twin.play(command) == events for twin in twins)
        assert all(twin.view.full == match.view.full for twin in twins)
        if saved_in == ACTS | {"vote"}:
            return
    pytest.fail(f"no game was saved in {ACTS - saved_in}")


def seen_by(match, seat):
    """The building is left out, since it cannot be compared."""
    options = [
        (o.command, o.blocked, o.forecast and o.forecast()) for o in match.game.options(seat)
    ]
    return match.game.view(seat)._replace(building=None), options


def on_the_screen(match):
    console = console_at(match)
    console.at_one_keyboard = True
    lines = ("look", "status", "options", "hint", "help", "rat", "snoop", "nonsense")
    said = [console.submit(line, lambda command: False).text for line in lines]
    return said, console.completions(""), hints.hint(console.seat, typed=False), match.story


def change_secret(match, seat, **fields):
    match.game._table.world.change(seat_id(seat), SecretCards, **fields)
    match.game._offers = {}
    match._refresh()


@pytest.mark.parametrize(("players", "seed"), [*itertools.product(range(2, 7), range(2))])
def test_one_seats_secrets_change_nothing_that_another_sees_until_they_are_revealed(players, seed):
    """Twin games, in which one seat has another role, agenda and pocket, and splits otherwise."""
    match, twin, who = game(players, seed), game(players, seed), seed % players
    consoles = [console_at(one, in_window=True) for one in (match, twin)]
    for seat in range(players):
        change_secret(match, seat, traitor=False)
        change_secret(twin, seat, traitor=seat == who)
    other = next(id for id in shipped_box().full.agendas if id != match.secret(who).agenda)
    change_secret(twin, who, agenda=other, pocket=7)
    acts = set()
    for command in moves(match):
        for seat in {*range(players), None} - {who}:
            assert seen_by(match, seat) == seen_by(twin, seat)
        if (now := (match.view.full.act, match.view.seat == who)) not in acts:
            acts.add(now)
            assert on_the_screen(match) == on_the_screen(twin)
        played = [command] * 2
        if command == ("accuse", match.game.setup.seats[who].character):
            played = [Command("end")] * 2
        if match.view.full.act == "split" and match.view.seat == who:
            played = [Command("share"), Command("cheat")]
        first, second = (console.play(x) for console, x in zip(consoles, played, strict=True))
        assert first.ok and first == second
    assert twin.view.full.takes[who].secret.traitor


@pytest.mark.parametrize("card", ["skim", "rat"])
@pytest.mark.parametrize("players", range(3, 7))
def test_nothing_tells_who_played_a_card_if_the_totals_are_the_same(players, card):
    match = game(players, "hat")
    for command in moves(match):
        if match.view.full.act == "huddle":
            break
        match.play(command)
    match.game._table.change_robber(match.view.seat, loot=9)
    huddle, before, outcomes = match.view.full.waiting, match.game.snapshot(), []
    for culprit in huddle:
        match.game.restore(before)
        for seat in range(players):
            change_secret(match, seat, traitor=seat == culprit)
        outcomes.append([])
        for seat in huddle:
            outcomes[-1].append(match.play(Command(card if seat == culprit else "steady")))
            outcomes[-1] += [seen_by(match, x) for x in (None, *range(players)) if x not in huddle]
    assert all(outcome == outcomes[0] for outcome in outcomes)
