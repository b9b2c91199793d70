"""What the party does each turn."""

import esper

from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import events as e
from game.rules.scenes.conversation.state import Party
from game.scene.actor import Actor
from game.scene.components import SCENE
from game.scene.turns import TurnInPlay


class Drifting(esper.Processor):
    """Guests move on when their time comes. A gossip tells their tale on arriving."""

    def process(self, turn: TurnInPlay[Actor[Party]]) -> None:
        state, world = turn.actor.state, turn.actor.state.world
        for id, leaving in world.each(c.Leaving):
            if leaving.turn > state.turn:
                continue
            if state.here in (leaving.to, state.room_of(id)):
                state.tell(e.Reacted("in" if leaving.to == state.here else "out", id, leaving.to))
            state.settle(id, leaving.to, state.numbers["stay"])
            gossips = world.find(id, c.Gossips)
            if gossips and gossips.tale and state.earshot(id):
                world.change(id, c.Gossips, tale=0)
                state.tell(e.Stirred("retold", (id,), gossips.tale))
                state.add_talk(gossips.tale)


class TakingFright(esper.Processor):
    """It shows some moves after the question, so that a rewind cannot make the test free."""

    def process(self, turn: TurnInPlay[Actor[Party]]) -> None:
        state, world = turn.actor.state, turn.actor.state.world
        if state.supposing or not turn.last:
            return
        due = tuple(id for id, startled in world.each(c.Startled) if startled.moves <= 0)
        for id, startled in world.each(c.Startled):
            world.put(id, c.Startled(startled.moves - 1))
            if id in due:
                world.remove(id, c.Startled)
        soiree, cleared = state.soiree, due
        if world.get(SCENE, c.Sale).pair[0] in due:
            spare = max(0, soiree.ends - state.turn - state.numbers["last_call"])
            lost = min(state.numbers["fright"], spare)
            world.change(SCENE, c.Soiree, ends=soiree.ends - lost)
            state.tell(e.Stirred("fright", due, lost))
            cleared = tuple(id for id in state.script.guests if id not in due)
        elif due:
            state.tell(e.Stirred("steady", due))
        world.change(SCENE, c.Soiree, cleared=tuple(sorted({*soiree.cleared, *cleared})))


class Carriages(esper.Processor):
    def process(self, turn: TurnInPlay[Actor[Party]]) -> None:
        state = turn.actor.state
        if state.soiree.talk >= state.numbers["talk"]:
            state.end("shown_out")
        elif state.turn >= state.soiree.ends:
            state.end("carriages")
        elif state.soiree.ends - state.turn == state.numbers["last_call"]:
            state.tell(e.Stirred("last_call", amount=state.numbers["last_call"]))
