"""An attempt, a turn at a time. Playing it and forecasting it both go through `take_turns`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic

from game.scene import components as c
from game.scene import events as e
from game.scene.actor import Actor, ActorT, Attempt
from game.scene.building import Step
from game.scene.components import SCENE


@dataclass(slots=True)
class TurnInPlay(Generic[ActorT]):
    """What each system is handed, once the actor has done their part of the turn."""

    actor: ActorT
    attempt: Attempt
    result: e.Result
    verb: str
    """What the actor is doing. After a failure it may not be what they `meant`."""
    meant: str
    room: str
    """Where the turn began."""
    step: Step | None
    """The doorway that they have just crossed."""
    completes: bool
    """It is the last of the verb's turns, for this doorway if there is a route."""
    last: bool
    stopped: bool = False
    """A system has cut the attempt short."""
    changed: bool = False
    """A system has changed the building itself, such as by locking a door."""
    looked: set[tuple[str, str]] = field(default_factory=set)
    """Who has had their one look at which actor."""


def play(actor: Actor[Any], verb: str, attempt: Attempt) -> None:
    state, check, die = actor.state, attempt.check, 0
    result: e.Result = "success"
    state.tell(e.Began(verb, attempt.object))
    if check:
        # A move is keyed by where it ends, or naming the door instead would be a second throw.
        die = state.roll(
            check.sides, verb, attempt.route[-1].end if attempt.route else attempt.object
        )
        result = check.result(die)
        state.tell(e.Rolled(verb, die, check.bonus, check.difficulty, check.certain, result))
    for turn in take_turns(actor, verb, attempt, result, die):
        state.world.process(turn)
        if turn.stopped:
            return


def take_turns(
    actor: ActorT, meant: str, attempt: Attempt, result: e.Result, die: int
) -> Iterator[TurnInPlay[ActorT]]:
    """Does the actor's part of each turn, then yields it for the rest of the scene to answer."""
    state, verb, route = actor.state, meant, attempt.route
    row = state.verbs.get(meant, state.unknown_verb)
    if result == "failure":
        verb, route = (row.fails_as, route) if row.fails_as else (meant, ())
    each = state.verbs.get(verb, row).turns
    each += attempt.check.fumble_turns if attempt.check and result == "fumble" else 0
    each += actor.drag() if route else 0
    leapt, route = (route[:-1], route[-1:]) if row.leaps else ((), route)
    total = each * max(1, len(route))
    if total:
        actor.set_off(meant, attempt)
    else:
        _settle(actor, meant, attempt, result, die)
    for index in range(total):
        room, completes, last = actor.room, (index + 1) % each == 0, index == total - 1
        state.world.put(SCENE, c.Clock(state.turn + 1))
        if index == 0 if row.settles_first else last:
            _settle(actor, meant, attempt, result, die)
        if step := route[index // each] if route and completes else None:
            first_time = state.world.get(step.end, c.Intel).level != "seen"
            for crossed in (*leapt, step):
                first = first_time and crossed is step
                state.tell(e.Moved(verb, crossed.doorway.id, crossed.end, first))
                actor.cross(crossed)
        yield TurnInPlay(actor, attempt, result, verb, meant, room, step, completes, last)


def _settle(actor: Actor[Any], verb: str, attempt: Attempt, result: e.Result, die: int) -> None:
    if result == "failure":
        actor.state.tell(e.Failed(verb, attempt.object))
        if attempt.fail:
            attempt.fail(die)
    elif attempt.succeed:
        attempt.succeed()
