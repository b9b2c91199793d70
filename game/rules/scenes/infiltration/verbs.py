"""What the player of an infiltration can do."""

from typing import Any

from game.core.reasons import Reason
from game.rules.scenes import verbs as shared
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration import events as e
from game.rules.scenes.infiltration.components import CLUES, GUARD, KEY, VAULT
from game.rules.scenes.infiltration.state import Impostor, Infiltration
from game.scene.actor import Attempt
from game.scene.components import PLAYER, Carried, Place
from game.scene.state import Unlisted, refuse

functions = shared.shared_verbs()
PRIZE_FOR: dict[str, Any] = {"press": KEY, "copy": VAULT, "befriend": GUARD}


def _require(state: Infiltration, holds: object, why: str, **ids: str) -> None:
    if not holds:
        names = {key: state.label(id) for key, id in ids.items()}
        raise refuse(f"infiltration.{why}", **names)


def _require_alone(state: Infiltration) -> None:
    if company := state.staff_in(state.here):
        raise refuse("infiltration.watched", person=state.label(company[0]))


def _applies(player: Impostor, holds: object, verb: str, id: str) -> None:
    if not holds:
        raise Unlisted(player.wrong_object(verb, id).args[0])


def _take_liberty(state: Infiltration, verb: str) -> None:
    """Each raises one more doubt than the last."""
    if verb in ("bluff", "overhear"):
        state.doubt(state.numbers[verb] + state.cover.liberties)
        state.world.change(PLAYER, c.Cover, liberties=state.cover.liberties + 1)


@functions.plays("wear")
def wear(player: Impostor, verb: str, id: str) -> Attempt:
    state, old = player.state, player.state.cover.outfit
    _applies(player, id in state.place.outfits and id != old, verb, id)
    player.require_here(id)
    _require(state, not state.errand, "hands_full", thing=state.errand)
    _require_alone(state)

    def change() -> None:
        state.world.remove(old, Carried)
        state.world.put(old, Place(state.here))
        state.pick_up(id)
        state.world.change(PLAYER, c.Cover, outfit=id)
        burnt = [person for person, met in state.world.each(c.MetIn) if met.outfit == old]
        for person in burnt:
            state.tell(e.DayNews("burnt", old, person))
        if burnt:
            state.tell(e.DayNews("changed", old))

    return Attempt(id, change)


@functions.plays("take")
def take(player: Impostor, verb: str, id: str) -> Attempt:
    state = player.state
    _applies(player, id in state.place.errands and id != state.errand, verb, id)
    player.require_here(id)
    errand = state.place.errands[id]
    _require(state, errand.carrier == state.cover.outfit, "not_yours", outfit=errand.carrier)
    _require(state, not state.errand, "hands_full", thing=state.errand)

    def set_out() -> None:
        state.pick_up(id)
        state.world.put(id, c.Expected(state.turn + errand.within))
        state.tell(e.DayNews("taken", id, room=errand.to, turns=errand.within))

    return Attempt(id, set_out)


@functions.plays("deliver")
def deliver(player: Impostor, verb: str, id: str) -> Attempt:
    state = player.state
    _applies(player, id == state.errand, verb, id)
    _require(state, (room := state.place.errands[id].to) == state.here, "expected", room=room)

    def hand_in() -> None:
        state.tell(e.DayNews("delivered", id))
        state.end_errand()
        state.doubt(-state.numbers["delivered"])

    return Attempt(id, hand_in)


@functions.plays("chat", "dismiss")
def address(player: Impostor, verb: str, id: str) -> Attempt:
    state, world, met = player.state, player.state.world, player.state.world.find(id, c.MetIn)
    _applies(player, id in state.place.staff, verb, id)
    player.require_here(id)
    _require(state, not state.objection(id, state.here), "suspicious", person=id)
    if verb == "chat":
        _applies(player, id in state.place.talks_to, verb, id)
        _require(state, not met or met.standing == "met", "talked_out", person=id)
        _require(state, state.cover.outfit in state.place.talks_to[id], "aloof", person=id)
    else:
        _require(state, len({*state.rounds[id]}) > 1, "rooted", person=id)

    def done() -> None:
        state.say(id, verb)
        if verb == "chat":
            world.put(id, c.MetIn(state.cover.outfit, "friend"))
            state.learn_from(id)
        else:
            state.doubt(state.numbers["dismiss"])
            if round := world.find(id, c.OnRound):
                world.change(id, c.OnRound, step=round.step + state.stay(id)[0] - 1)

    return Attempt(id, done)


@functions.lists
def people_next_door(player: Impostor, verb: str) -> list[str]:
    rooms = dict.fromkeys(step.end for step in player.known_steps())
    return [id for room in rooms for id in player.state.staff_in(room)]


@functions.plays("overhear", "read")
def gather(player: Impostor, verb: str, id: str) -> Attempt:
    state, source = player.state, player.state.world.find(id, c.ClueSource)
    _applies(player, source and (id in state.place.papers) == (verb == "read"), verb, id)
    if verb == "read":
        player.require_here(id)
    else:
        _require(state, id in people_next_door(player, verb), "not_next_door", person=id)
        _require(state, len(state.staff_in(state.room_of(id))) > 1, "silent", person=id)
        _require_alone(state)
    _require(state, state.admitted(state.here), "out_of_place")

    def learn() -> None:
        state.learn_from(id)
        _take_liberty(state, verb)

    return Attempt(id, learn)


@functions.lists
def prize_here(player: Impostor, verb: str) -> list[str]:
    id = player.state.target(PRIZE_FOR[verb])
    return [id] if player.state.room_of(id) == player.room else []


@functions.plays(*PRIZE_FOR)
def get_prize(player: Impostor, verb: str, id: str) -> Attempt:
    state, prize = player.state, PRIZE_FOR[verb]
    if not state.target(prize):
        raise Unlisted(Reason("infiltration.no_lead"))
    if id != state.target(prize) or prize in state.cover.takings:
        why = "got_already" if prize in state.cover.takings else "wrong_lead"
        raise Unlisted(Reason(f"infiltration.{why}", thing=state.label(state.target(prize))))
    player.require_here(id)
    _require(state, state.cover.clues.count(prize) >= CLUES, prize)
    _require(state, state.admitted(state.here), "out_of_place")
    if prize == KEY:
        out_for = state.turn - state.secrets.key_from
        _require(state, 0 <= out_for < state.numbers["key_out_for"], "key_in_pocket")
    if prize == GUARD:
        _require(state, state.secrets.trusts == state.cover.outfit, "trusts")
        _require(state, not state.objection(id, state.here), "suspicious", person=id)
    else:
        _require_alone(state)

    def succeed() -> None:
        if prize == GUARD:
            state.say(id, "confides")
        state.world.change(PLAYER, c.Cover, takings=(*state.cover.takings, prize))
        state.tell(e.DayNews(prize))
        if len(state.cover.takings) > state.numbers["needed"]:
            state.tell(e.DayNews("closing_early", turns=state.numbers["shuts_early"]))

    return Attempt(id, succeed)


@functions.lists
def friends(player: Impostor, verb: str) -> list[str]:
    return [id for id, met in player.state.world.each(c.MetIn) if met.standing == "friend"]


@functions.plays("bluff", "explain", "cite")
def answer(player: Impostor, verb: str, id: str) -> Attempt:
    state, asking = player.state, player.state.challengers
    if verb == "cite":
        _applies(player, id in friends(player, verb), verb, id)
        outfit = state.world.get(id, c.MetIn).outfit
        _require(state, outfit == state.cover.outfit, "other_story", person=id, outfit=outfit)

    def settle() -> None:
        state.say(asking[0], "satisfied")
        for person in asking:
            state.world.put(person, c.Objecting(answered=True))
        if verb == "cite":
            state.world.change(id, c.MetIn, standing="spent")
        _take_liberty(state, verb)

    return Attempt(id, settle)


@functions.plays("leave")
def leave(player: Impostor, verb: str, id: str) -> Attempt:
    state = player.state
    _require(state, state.here in state.place.exits, "no_exit", room=state.place.exits[0])
    _require(state, state.cover.takings, "empty_handed")
    return Attempt(succeed=state.walk_out)
