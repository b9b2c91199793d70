"""How rooms and things become known. Views, options and forecasts use nothing that is not."""

from game.scene import components as c
from game.scene import events as e
from game.scene.building import Doorway
from game.scene.state import SceneState
from game.scene.things import Lamp, Thing


def learn_name(state: SceneState, room: str) -> None:
    if not state.world.has(room, c.Intel):
        state.world.put(room, c.Intel("named"))


def learn_doorway(state: SceneState, door: Doorway) -> None:
    state.world.put(door.id, c.Known())
    for room in door.rooms:
        learn_name(state, room)


def is_shut_away(state: SceneState, thing: Thing) -> bool:
    for spot in state.setting.containers(thing):
        if state.is_shut(spot.id) or not state.knows(spot.id):
            return True
    return False


def _showing(state: SceneState, thing: Thing) -> bool:
    if thing.carried_by or (isinstance(thing, Lamp) and thing.fixed):
        return False
    return _revealed(state, thing) and not is_shut_away(state, thing)


def _revealed(state: SceneState, thing: Thing) -> bool:
    if thing.revealed_by == "sight":
        return True
    if thing.revealed_by == "fact":
        return thing.fact in state.facts
    looked = state.world.find(thing.inside, c.Looked) or c.Looked()
    return looked.examined if thing.revealed_by == "examine" else looked.searched


def _uncover(state: SceneState, room: str) -> list[Thing]:
    """Learns of everything now showing in a room, and returns what is new."""
    found: list[Thing] = []
    things = state.setting.things_in[room]
    # One find can bring another into sight, such as a ledger on a hidden shelf.
    while fresh := [t for t in things if not state.knows(t.id) and _showing(state, t)]:
        for thing in fresh:
            state.world.put(thing.id, c.Known())
        found += fresh
    return found


def announce_finds(state: SceneState, room: str) -> None:
    for thing in _uncover(state, room):
        state.tell(e.Found(thing.id, thing.inside))


def see_room(state: SceneState, room: str) -> None:
    if state.world.find(room, c.Intel) != c.Intel("seen"):
        state.world.put(room, c.Intel("seen"))
        for step in state.building.steps_from(room):
            if not step.doorway.fact:
                learn_doorway(state, step.doorway)
        _uncover(state, room)
