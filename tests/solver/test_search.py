"""The search, on houses small enough to know the answer."""

import itertools

import pytest

from game.content import catalogue
from game.core.errors import Refused
from game.solver.search import Search, best_terms, solve
from game.solver.tidy import tidied
from game.testing import door, guard, house, item, play, room, sleeper, spot, start

RULES = catalogue.rulebook()


def solved(target, thief="rogue", rank=None, **limits):
    return solve(target, best_terms(target, RULES, thief, rank), RULES, **limits)


def replayed(target, solution, thief="rogue", rank=None):
    game = start(target, thief, rank=rank)
    play(game, *map(str, solution.commands))
    return game.outcome()


def gem(room, **fields):
    return item("gem", room, value=10, prize=True, **fields)


def safe(room, **fields):
    return spot("safe", room, **{"opens": "lock", "tier": 1, **fields})


def test_it_breaks_a_lock_when_nobody_can_hear_and_picks_it_when_somebody_can():
    pieces = (
        safe("study"),
        gem("study", inside="safe"),
        spot("desk", "study", opens="lock", tier=1),
    )
    pieces += (item("will", "study", inside="desk", prize=True),)
    alone, watched = solved(house(*pieces)), solved(house(*pieces, sleeper("study")))
    assert (alone.turns, alone.verdict) == (8, "shortest")
    assert (watched.turns, watched.verdict) == (12, "shortest")
    assert replayed(house(*pieces, sleeper("study")), watched).kind == "clean"


def test_it_fetches_a_key_for_a_lock_that_is_beyond_the_thief():
    key = item("key", "attic", kind="key")
    target = house(safe("hall", tier=5, key="key"), gem("hall", inside="safe"), key)
    solution = solved(target)
    assert "use key" in map(str, solution.commands)
    assert (solution.turns, replayed(target, solution).loot) == (9, ("gem",))


def test_it_times_its_work_between_a_guards_rounds():
    target = house(
        safe("study"), gem("study", inside="safe"), guard("study", "attic", "loft", "attic")
    )
    solution = solved(target)
    assert replayed(target, solution).kind == "clean"
    assert solution.verdict == "shortest"


def test_it_draws_off_a_guard_who_stands_over_the_prize():
    target = house(safe("hall", opens="planks"), gem("hall", inside="safe"), guard("hall"))
    solution = solved(target, "warrior")
    assert "distract" in [command.verb for command in solution.commands]
    assert replayed(target, solution, "warrior").kind == "clean"


def test_a_guard_who_starts_beside_a_lock_does_not_put_it_out_of_reach():
    rounds = guard("study", "attic", "loft", "loft", "loft", "loft", "attic")
    target = house(
        safe("study", tier=2), gem("study", inside="safe"), rounds, room("study", private=True)
    )
    assert replayed(target, solved(target, "warrior"), "warrior").kind == "clean"


def shortest_by_brute_force(target, most):
    """Every open option, breadth first."""
    game = start(target)
    level = [game.snapshot()]
    for _ in range(most):
        found, following = [], {}
        for world in level:
            game.restore(world)
            moves = [o.command for o in game.options() if not o.blocked]
            for command in (
                c for c in moves if c.verb in ("sneak", "take", "force", "lockpick", "pry")
            ):
                game.restore(world)
                try:
                    game.apply(command)
                except Refused:
                    continue
                outcome, view = game.outcome(), game.view()
                if outcome and outcome.kind == "clean" and all(g.carried for g in view.goals):
                    found.append(outcome.turns)
                elif not (outcome or view.alarm):
                    state = (view.turn, view.room, view.carrying, *view.noise.values())
                    following[state, *(t.state for t in view.things.values())] = game.snapshot()
        yield from found
        level = list(following.values())


def test_no_run_is_shorter_than_the_one_called_shortest():
    pieces = (safe("study"), gem("study", inside="safe"), door("first", "hall", "study", tier=1))
    target = house(*pieces, sleeper("hall"))
    assert solved(target).turns == min(shortest_by_brute_force(target, 6))


@pytest.mark.parametrize(
    ("target", "out_of_reach"),
    [
        (house(safe("study", tier=5), gem("study", inside="safe")), ("gem",)),
        (house(gem("loft"), cadence=8), ()),
    ],
)
def test_a_job_that_cannot_be_won_is_reported_as_such(target, out_of_reach):
    solution = solved(target, rank=0)
    assert (solution.commands, solution.verdict) == (None, "none")
    assert solution.out_of_reach == out_of_reach


def test_a_small_budget_is_told_apart_from_a_proof():
    target = house(gem("loft"), guard("study", "attic"))
    assert solved(target, budget=2).verdict == "out_of_budget"
    verdicts = {
        solved(target, budget=budget).verdict for budget in itertools.chain(range(3, 12), [999])
    }
    assert verdicts >= {"out_of_budget", "shortest"}


def test_a_run_is_tidied_into_what_a_player_would_type():
    target = house(gem("loft"))
    search = Search(target, best_terms(target, RULES, "rogue"), RULES)
    run = tidied(search.game, search.start, search.run().commands)
    assert list(map(str, run)) == ["sneak loft", "take gem", "sneak front"]
