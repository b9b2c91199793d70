"""Over many seeds, each verb's forecast of noise, waking and being seen is what happens."""

from collections import Counter
from math import sqrt

import pytest

from game.content import catalogue
from game.rules.burglary import components as c
from game.scene.things import Lamp
from game.testing import door, forecast, guard, house, item, play, resident, sleeper, spot, start

SEEDS = 150
FURNISHED = house(
    resident("maid", "hall"),
    sleeper("hall", "cook"),
    sleeper("study"),
    guard("loft"),
    spot("desk", "hall", opens="lock", tier=1, key="key"),
    spot("rusty", "hall", opens="lock", tier=1, stuck=True),
    spot("crate", "hall", opens="panel"),
    spot("sofa", "hall"),
    item("ring", "hall", value=5),
    item("key", "hall", kind="key"),
    item("vial", "hall", kind="draught"),
    door("pipe", "hall", "attic", kind="drainpipe", tier=1),
    door("vent", "hall", "attic", kind="vent", tier=1),
    Lamp(id="candle", label="candle", room="hall", lit=False),
)
TRIES = [
    *("examine sofa", "search sofa", "peek study", "listen study", "hide", "wait", "dance"),
    *("lockpick desk", "magic_open desk", "knock rusty", "use key", "pry crate", "stomp crate"),
    *("force desk", "bash desk", "climb pipe", "slip_through vent", "sneak study", "walk study"),
    *("take ring", "drop key", "douse hall_lamp", "kindle candle", "drug cook", "distract study"),
    *("attack maid", "attack cook", "persuade maid", "draw", "draw; sheathe", "/heist abort"),
    *("sneak study; peek hall; sneak hall", "sneak study; peek hall; walk hall"),
    "skirt study",
    "walk loft; wait; wait; submit",
]


def prepared(way, thief, dark):
    """In the hall with a maid who suspects nothing, and little more noise to spare."""
    game = start(FURNISHED, thief, rank=3 if thief == "mage" else 0)
    world = game._job.world
    world.change("maid", c.Suspicion, ignores_until=99)
    play(game, "sneak hall", "take key", "take vial", *["douse hall_lamp"] * dark, *way)
    world.change("maid", c.Suspicion, ignores_until=0)
    for room in ("hall", "study"):
        world.put(room, c.Noise(35))
    return game


def is_near(share, odds):
    """Within 3.5 standard deviations, so a sure thing must be exact."""
    return abs(share - odds) <= 3.5 * sqrt(odds * (1 - odds) / SEEDS) + 1e-9


def cases():
    for lines in TRIES:
        *way, line = lines.split("; ")
        thief = "mage" if line.split()[0] in ("magic_open", "knock") else "rogue"
        for dark in (False, True) if not line.startswith("douse") else (False,):
            yield pytest.param(way, line, thief, dark, id=f"{lines}, {'dark' if dark else 'lit'}")


@pytest.mark.parametrize(("way", "line", "thief", "dark"), list(cases()))
def test_a_forecast_comes_true(way, line, thief, dark):
    game = prepared(way, thief, dark)
    before, world, foreseen = game.view(), game.snapshot(), forecast(game, line)
    branches, counts = {branch.result: branch for branch in foreseen.branches}, Counter()
    sure = len(branches) == 1 and set(foreseen.unseen.values()) <= {0, 1}
    seeds = 10 if sure else SEEDS
    for seed in range(seeds):
        game._job.dice = type(game.terms.dice)(str(seed))
        game.restore(world)
        events = play(game, line)
        branch = branches[next((e.result for e in events if e.kind == "rolled"), "success")]
        noise = {e.room: e.total for e in events if e.kind == "noise_made"}
        assert noise == branch.noise
        assert {e.person for e in events if e.kind == "woke"} == set(branch.wakes)
        counts.update({branch.result, *(e.person for e in events if e.kind == "seen")})
    for result, branch in branches.items():
        assert is_near(counts[result] / seeds, branch.odds), result
    for person, odds in foreseen.unseen.items():
        assert is_near(1 - counts[person] / seeds, odds), person
    in_view = before.people["maid"].in_view
    if in_view and "maid" not in foreseen.unseen and "maid" not in line:
        assert not counts["maid"]


def test_every_plain_verb_is_tried_and_many_at_odds_between_0_and_1():
    verbs, uncertain = set(), set()
    for way, line, thief, dark in (case.values for case in cases()):
        verbs.add(verb := line if line[0] == "/" else line.split()[0])
        unseen = forecast(prepared(way, thief, dark), line).unseen.values()
        uncertain |= {verb for odds in unseen if 0 < odds < 1}
    assert verbs >= set(catalogue.rulebook().for_a_plain_job().verbs)
    assert len(uncertain) >= 18
