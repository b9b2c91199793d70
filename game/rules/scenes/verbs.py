"""The verbs that every kind of scene has. A kind starts from `shared_verbs`, and adds its own."""

from __future__ import annotations

from typing import Any

from game.core.reasons import Reason
from game.rules.scenes import events as e
from game.rules.scenes.book import ABANDONED, ABORT
from game.rules.scenes.state import KindState
from game.scene import components as c
from game.scene import fog
from game.scene.actor import Actor, Attempt
from game.scene.building import Route
from game.scene.rules import VerbFunctions
from game.scene.state import Unlisted, refuse

Player = Actor[KindState]
_shared: VerbFunctions[Any] = VerbFunctions()
plays, lists = _shared.plays, _shared.lists


def shared_verbs() -> VerbFunctions[Any]:
    functions: VerbFunctions[Any] = VerbFunctions()
    functions.planners |= _shared.planners
    functions.listers |= _shared.listers
    return functions


def open_routes(state: KindState) -> dict[str, Route]:
    """To each room that `go` can reach, nearest first."""
    return state.building.routes(
        state.here, lambda step: state.knows(step.doorway.id) and state.can_pass(step), state.risk
    )


@lists
def other_rooms(player: Player, verb: str) -> list[str]:
    near = [room for room in player.state.building.rooms if player.state.knows(room)]
    return [room for room in near if room != player.room]


@lists
def people_here(player: Player, verb: str) -> list[str]:
    return [id for id in player.state.people_in(player.room) if player.state.knows(id)]


@lists
def things_here(player: Player, verb: str) -> list[str]:
    return [thing.id for thing in player.things_here()]


@lists
def things_to_study(player: Player, verb: str) -> list[str]:
    return [thing.id for thing in player.things_here() if thing.text]


@lists
def things_carried(player: Player, verb: str) -> list[str]:
    return player.carried()


@plays("go")
def go(player: Player, verb: str, id: str) -> Attempt:
    state = player.state
    if id in state.building.doorways:
        id = player.step_to(id).end
    if id not in state.building.rooms:
        raise player.wrong_object(verb, id)
    if id == player.room:
        raise Unlisted(Reason("scene.there_already", where=state.where(id)))
    if (route := open_routes(state).get(id)) is None:
        raise refuse("scene.no_way", room=state.label(id))
    return Attempt(id, route=route, about=player.doors_to(id))


@plays("wait")
def wait(player: Player, verb: str, id: str) -> Attempt:
    return Attempt()


@plays("examine")
def examine(player: Player, verb: str, id: str) -> Attempt:
    state = player.state
    if (person := state.setting.people.get(id)) and person.text:
        return Attempt(id, lambda: state.tell(e.Studied(id, person.text)))
    thing = state.setting.things.get(id)
    if thing is None or not thing.text:
        raise Unlisted(Reason("scene.nothing_to_see", thing=state.label(id)))
    player.require_here(id)

    def study() -> None:
        state.tell(e.Studied(id, thing.text))
        if state.world.has(id, c.Looked):
            state.world.change(id, c.Looked, examined=True)
            fog.announce_finds(state, player.room)

    return Attempt(id, study)


@plays(ABORT)
def abort(player: Player, verb: str, id: str) -> Attempt:
    return Attempt(succeed=lambda: player.state.end(ABANDONED))
