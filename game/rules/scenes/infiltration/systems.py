"""How the building answers each turn: staff look at the player, and only then move on."""

import esper

from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration import events as e
from game.rules.scenes.infiltration.state import ANSWERS, Impostor
from game.scene.components import Place
from game.scene.turns import TurnInPlay

Turn = TurnInPlay[Impostor]
NEED_PRIVACY = ("press", "copy")


class Scrutiny(esper.Processor):
    """Whoever comes in during a move does not look until the next, so a look is always foreseen."""

    def process(self, turn: Turn) -> None:
        state = turn.actor.state
        world, outfit = state.world, state.cover.outfit
        looks = turn.step or state.turn == turn.actor.set_off_on + 1
        if not looks or turn.verb in (*ANSWERS, "deliver"):
            return
        for id in state.staff_in(state.here):
            faces = world.find(id, c.KnowsFaces)
            if faces and not faces.learnt and outfit not in state.place.worn:
                world.put(id, c.KnowsFaces(faces.outfit, learnt=True))
                if faces.outfit != outfit and not state.objection(id, state.here):
                    # In a forecast their outfit is blank, and this is the warning.
                    state.tell(e.DayNews("passed", faces.outfit, id))
            if not world.has(id, c.MetIn):
                world.put(id, c.MetIn(outfit))
                state.tell(e.DayNews("met", outfit, id))
            if (how := state.objection(id, state.here)) and not world.has(id, c.Objecting):
                state.tell(e.DayNews(how, world.get(id, c.MetIn).outfit, id))
                state.say(id, how)
                world.put(id, c.Objecting())
                world.put(id, c.MetIn(outfit))
                state.doubt(state.numbers[how])
                turn.stopped = True


class StaffRounds(esper.Processor):
    def process(self, turn: Turn) -> None:
        state = turn.actor.state
        held = (*state.challengers, *(() if turn.last else turn.attempt.object.split()))
        for id, round in state.world.each(c.OnRound):
            if id not in held:
                step = (round.step + 1) % len(state.rounds[id])
                state.world.put(id, c.OnRound(step, round.learnt))
                state.world.put(id, Place(state.rounds[id][step]))
        for id, _ in state.world.each(c.Objecting):
            if state.room_of(id) != state.here:
                state.world.remove(id, c.Objecting)


class Interruptions(esper.Processor):
    def process(self, turn: Turn) -> None:
        state, met = turn.actor.state, turn.actor.state.world.by_id(c.MetIn)
        if turn.last or turn.stopped:
            return
        if turn.verb in NEED_PRIVACY and (company := state.staff_in(state.here)):
            state.tell(e.DayNews("interrupted", person=company[0]))
            turn.stopped = True
        elif turn.step:
            room = turn.attempt.route[turn.attempt.route.index(turn.step) + 1].end
            if any(id not in met or state.objection(id, room) for id in state.staff_in(room)):
                state.tell(e.DayNews("halted"))
                turn.stopped = True
        elif turn.verb in NEED_PRIVACY and state.supposing and "staff" not in state.cover.clues:
            state.tell(e.DayNews("exposed"))


class BankingHours(esper.Processor):
    def process(self, turn: Turn) -> None:
        state = turn.actor.state
        for id, due in state.world.each(c.Expected):
            if state.turn >= due.turn:
                state.tell(e.DayNews("late", id, room=state.place.errands[id].to))
                state.end_errand()
                state.doubt(state.numbers["late"])
                turn.stopped = turn.stopped or bool(turn.step)
        if (left := state.turns_left) == state.numbers["last_call"]:
            state.tell(e.DayNews("last_call"))
        if left <= 0 and state.here in state.place.exits:
            state.walk_out()
        elif left <= 0:
            state.end("locked_in")


IN_ORDER = (Scrutiny, StaffRounds, Interruptions, BankingHours)
