"""A hunter is blind. It runs to the last thing that it heard, and otherwise prowls."""

import esper

from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import doorways
from game.rules.scenes.delve import events as e
from game.rules.scenes.delve.state import DelveState
from game.rules.scenes.delve.systems import DelveTurn
from game.scene.components import PLAYER, SCENE, Place


class Hunt(esper.Processor):
    def process(self, turn: DelveTurn) -> None:
        state, world = turn.actor.state, turn.actor.state.world
        din = world.find(SCENE, d.Din)
        world.remove(SCENE, d.Din)
        for id, hunting, place in [] if state.over else world.each_with(d.Hunting, Place):
            was_near = state.distance(place.room, turn.room) <= state.numbers.earshot
            if hunting.deaf:
                world.change(id, d.Hunting, deaf=hunting.deaf - 1)
            else:
                _act(state, id, din)
            if id in state.heard() and not world.get(id, d.Hunting).deaf:
                if not was_near:
                    _report(state, id, "near")
                if turn.step and not (turn.last or turn.stopped):
                    turn.stopped = True
                    _report(state, id, "halts", state.here)


def _report(state: DelveState, id: str, how: str, room: str = "") -> None:
    if id in state.heard():
        state.learn(id)
        state.learn(room := room or state.room_of(id))
        state.tell(e.HunterActed(how, id, room))


def _act(state: DelveState, id: str, din: d.Din | None) -> None:
    hunting, room = state.world.get(id, d.Hunting), state.room_of(id)
    noisy = din is not None and din.room == state.here
    if noisy and room == state.here:
        _maul(state, id)
    elif din and state.distance(room, din.room) <= din.reach:
        state.world.put(id, d.Hunting(din.room, called=True))
        _report(state, id, "heard" if noisy else "lured", din.room)
        # From a prowl it takes a turn to start, which is the player's warning.
        if hunting.called:
            _run(state, id)
    elif hunting.called:
        _run(state, id)
    elif hunting.pause:
        state.world.change(id, d.Hunting, pause=hunting.pause - 1)
    else:
        state.world.put(id, Place(state.next_room(id)))
        _prowl(state, id, room, state.numbers.prowl_pause)
        if room != state.room_of(id) == state.here:
            _report(state, id, "passes")


def _run(state: DelveState, id: str) -> None:
    room, goal = state.room_of(id), state.world.get(id, d.Hunting).goal
    for step in state.ways(room).get(goal, ())[:1]:
        door = step.doorway.id
        if doorways.trap_on(state, door) not in ("", "trap_dead"):
            _report(state, id, "trapped")
            if id not in state.heard():
                state.tell(e.Befell("far_crash"))
            doorways.learn_tell(state, state.seen_tell(door), "sprung")
            state.world.remove(door, d.Rigged)
            state.world.put(id, d.Hunting(room, deaf=state.numbers.held))
            return
        state.world.put(id, Place(step.end))
    if state.room_of(id) == goal == state.here:
        _maul(state, id)
    elif state.room_of(id) == goal:
        _report(state, id, "arrived")
        _prowl(state, id, room, state.numbers.linger)
    elif state.room_of(id) == state.here:
        _report(state, id, "passes")


def _prowl(state: DelveState, id: str, came_from: str, pause: int) -> None:
    """It picks its next room now, so that the player can hear which way it faces."""
    ways = state.ways(goal := state.room_of(id))
    if len(trail := ways.get(state.here, ())) > state.numbers.scent:
        goal, pause = trail[0].end, 0
    elif not state.supposing:
        near = [end for end, route in ways.items() if len(route) == 1]
        onward = [end for end in near if end != came_from] or near or [goal]
        goal = state.dice.stream("prowl", id, state.turn).pick(onward)
    state.world.put(id, d.Hunting(goal, pause=pause))


def _maul(state: DelveState, id: str) -> None:
    world, numbers, pack = state.world, state.numbers, state.pack
    world.change(PLAYER, d.Body, maulings=state.body.maulings + 1)
    world.put(id, d.Hunting(state.here, deaf=numbers.fed))
    state.learn(id)
    state.say(id, "caught")
    if state.body.maulings >= numbers.maulings:
        state.end("taken")
        return
    world.put(PLAYER, d.Pack(pack.stones, pack.coin // 2, pack.jewels // 2, pack.plate[1::2]))
    state.add_oil(-numbers.mauling_oil)
    state.raise_tide(numbers.mauling_water)
    state.tell(e.Befell("mauled", pack.worth - state.pack.worth))
