"""A forecast is the move itself, tried in a copy of the scene that holds only what is known."""

from __future__ import annotations

from typing import Any

import msgspec

from game.core.events import Event
from game.rules.scenes.components import Finished
from game.rules.scenes.kind import Kind
from game.rules.scenes.state import KindState
from game.rules.scenes.view import Branch, Forecast, Phrase, Reading
from game.scene.actor import Actor, Attempt
from game.scene.components import SCENE
from game.scene.events import Moved, Result
from game.scene.turns import take_turns


def forecast(
    kind: Kind[Any], player: Actor[Any], verb: str, attempt: Attempt, dials: dict[str, Reading]
) -> Forecast:
    """`player` is in the copy, where the dials now stand at `dials`."""
    chances: dict[Result, float] = attempt.check.chances() if attempt.check else {"success": 1}
    branches = [_tried(kind, player, verb, attempt, dials, *each) for each in chances.items()]
    route = tuple((step.doorway.id, step.end) for step in attempt.route)
    return Forecast(tuple(branches), route, attempt.warnings)


def _tried(
    kind: Kind[Any],
    player: Actor[Any],
    verb: str,
    attempt: Attempt,
    before: dict[str, Reading],
    result: Result,
    odds: float,
) -> Branch:
    state: KindState = player.state
    state.events, began = [], state.turn
    with state.world.trial():
        for turn in take_turns(player, verb, attempt, result, 1):
            state.world.process(turn)
            if turn.stopped:
                break
        moved = {id: now.value - before[id].value for id, now in kind.dials(state).items()}
        ending, turns = state.world.find(SCENE, Finished), state.turn - began
    foretold = [event for event in dict.fromkeys(state.events) if _is_foretold(state, event)]
    happens = tuple(Phrase(event.kind, msgspec.structs.asdict(event)) for event in foretold)
    dials = {id: change for id, change in moved.items() if change}
    walked = sum(isinstance(event, Moved) for event in state.events)
    return Branch(result, odds, turns, dials, happens, ending.outcome if ending else "", walked)


def _is_foretold(state: KindState, event: Event) -> bool:
    return bool(state.book.event(event.kind, getattr(event, "how", "")).forecast)
