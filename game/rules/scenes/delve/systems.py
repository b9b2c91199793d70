"""What each turn of a delve does, apart from the hunt."""

from dataclasses import replace

import esper

from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import doorways
from game.rules.scenes.delve import events as e
from game.rules.scenes.delve.state import DEEP, DelveState
from game.scene.actor import Actor
from game.scene.components import PLAYER, SCENE, Clock
from game.scene.turns import TurnInPlay

DelveTurn = TurnInPlay[Actor[DelveState]]


class Footfall(esper.Processor):
    """A step makes its noise and meets its trap. Work makes its noise as it ends."""

    def process(self, turn: DelveTurn) -> None:
        state, door = turn.actor.state, turn.step.doorway.id if turn.step else ""
        reach = doorways.noise(state, turn.verb, afoot=bool(door)) if door or turn.last else 0
        if state.lit and doorways.is_live(state, door):
            state.tell(e.Befell("stepped_round"))
        elif trap := doorways.trap_on(state, door):
            doorways.set_off(state, door, state.here, underfoot=True)
            turn.stopped = turn.stopped or trap != "trap_dead"
        if reach:
            state.sound(turn.attempt.lands_in or state.here, reach)
            state.tell(e.Befell("noise", reach))


class Burning(esper.Processor):
    def process(self, turn: DelveTurn) -> None:
        if (state := turn.actor.state).lit:
            state.add_oil(-1)
            if not state.lit:
                state.tell(e.Befell("lamp_dry"))
                turn.stopped = turn.stopped or bool(turn.attempt.route)


class Flooding(esper.Processor):
    def process(self, turn: DelveTurn) -> None:
        state = turn.actor.state
        state.raise_tide(1)
        if (depth := state.depth(state.here)) > state.depth(state.here, -1):
            state.tell(e.Befell(f"water_{depth}"))
        under = state.body.turns_under + 1 if depth == DEEP else 0
        state.world.change(PLAYER, d.Body, turns_under=under)
        if under and state.pack.plate:
            state.tell(e.Befell("plate_sank", sum(state.pack.plate)))
            state.world.change(PLAYER, d.Pack, plate=())
        if under > state.numbers.breath:
            state.end("drowned")
        elif under == 1:
            state.tell(e.Befell("swimming", state.numbers.breath))


class Lagging(esper.Processor):
    """A slow doorway takes more turns, which pass in silence on its far side."""

    def process(self, turn: DelveTurn) -> None:
        state = turn.actor.state
        own = state.book.verbs[turn.verb].costs.get("lag", 0)
        for _ in range(own + doorways.lag(state, turn.step) if turn.step else 0):
            if not state.over:
                state.world.put(SCENE, Clock(state.turn + 1))
                state.world.process(idle := replace(turn, step=None, last=False))
                turn.stopped = idle.stopped
