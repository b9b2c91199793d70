"""Saves, rewinds and recordings of jobs from security 2."""

from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from game.content import catalogue
from game.core.errors import FileFault
from game.play import recording
from game.play.orders import UNLIMITED, Orders
from game.play.session import Session
from game.rules.burglary import components as c
from game.saves.format import decode, encode
from game.testing import play
from tools.random_play import Playthrough, guarded_terms
from tools.rigging import console_at

KIT = ("wedge", "cosh", "mat")
SOUND = [
    (c.JOB, c.Learnt(("combination",))),
    (c.JOB, c.Tightening(3, ("lights_up",))),
    ("porter", c.Rerouted("porter_wakes")),
    ("fuse_box", c.Thrown()),
    ("gem_door", c.Bypassed()),
    ("gem_light", c.Smashed()),
    ("dig_map", c.Done()),
    (c.THIEF, c.Kit({"wedge": 1, "cosh": 0, "mat": 2, "flit": 2})),
    ("boiler_door", c.Wedged(7)),
    ("foyer", c.Smoky(4)),
    ("foyer", c.Ticking(3)),
    ("porter", c.Stunned(9)),
    (c.THIEF, c.Guise(4, "dog")),
    ("foyer", c.Muffled()),
    ("porter", c.PutAway()),
    ("crates", c.Disturbed()),
]
FORGED = [
    (c.JOB, c.Learnt(("gossip",))),
    (c.JOB, c.Tightening(0, ("dawn",))),
    (c.JOB, c.Tightening(-50)),
    ("porter", c.Rerouted("dawn")),
    (c.THIEF, c.Kit({"wedge": 2, "cosh": 1, "mat": 2, "flit": 2, "rope": 1})),
    (c.THIEF, c.Kit({"wedge": 3, "cosh": 1, "mat": 2, "flit": 2})),
    (c.THIEF, c.Kit({"wedge": -1, "cosh": 1, "mat": 2, "flit": 2})),
    (c.THIEF, c.Guise(4, "nobody")),
    (c.THIEF, c.Guise(4, "watch")),
    *(("star" if id != "dig_map" else "foyer", part) for id, part in SOUND),
]


@cache
def museum():
    site = catalogue.site(str(Path(__file__).parents[2] / "maps" / "examples" / "museum.tmx"))
    return site.at(2, catalogue.rulebook())


@pytest.fixture(scope="module")
def fresh():
    return Session.start(museum(), Orders(seed="saves", security=2, kit=KIT)).to_save()


def with_parts(saved, *parts):
    world = dict(saved.world)
    for id, part in parts:
        world[id] = (*(other for other in world[id] if type(other) is not type(part)), part)
    return replace(saved, world=world)


def loaded(saved):
    return Session.from_save(decode(encode(saved), "save"), "save")


def test_every_component_comes_back_whole_and_can_be_played_on(fresh):
    kinds = get_args(c.Saved)
    assert {type(part) for _, part in SOUND} == set(kinds[kinds.index(c.Learnt) :])
    saved = with_parts(fresh, *SOUND)
    session = loaded(saved)
    world = session.game.snapshot()
    assert all(set(map(repr, world[id])) == set(map(repr, saved.world[id])) for id in saved.world)
    console = console_at(session)
    for line in ("status", "inventory", "wait", "rewind"):
        assert console.submit(line).ok
    assert session.game.snapshot() == world


@pytest.mark.parametrize(("id", "part"), FORGED, ids=str)
def test_a_forged_component_is_refused(fresh, id, part):
    with pytest.raises(FileFault, match="damaged"):
        Session.from_save(with_parts(fresh, (id, part)), "save")


@pytest.mark.parametrize(
    "terms", [{"kit": ("rope",)}, {"kit": ()}, {"security": 1}, {"security": 4}]
)
def test_forged_terms_are_refused(fresh, terms):
    with pytest.raises(FileFault):
        loaded(replace(fresh, terms=replace(fresh.terms, **terms)))


@pytest.mark.parametrize("seed", "ab")
def test_a_saved_job_goes_on_is_recorded_and_rewinds_as_if_never_saved(seed, tmp_path):
    played = Playthrough(museum().target, seed, guarded_terms(museum().target, seed, 2))
    while played.going and len(played.commands) < 14:
        played.step()
    session = Session(museum(), played.game.terms, UNLIMITED)
    opening, half = session.game.snapshot(), len(played.commands) // 2
    events = play(session, *map(str, played.commands[:half]))
    session = loaded(session.to_save())
    events += play(session, *map(str, played.commands[half:]))
    assert events == played.events and session.game.snapshot() == played.game.snapshot()

    (file := tmp_path / "recording.json").write_bytes(encode(recording.record(session)))
    replay = recording.Replay(file)
    replay.play_through()
    assert replay.verified
    for _ in played.commands:
        session.rewind()
    assert session.game.snapshot() == opening
