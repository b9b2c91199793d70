"""The dials, marks, notebook and hints of an infiltration, from what has been learnt."""

from collections.abc import Iterator

from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.components import CLUES, GUARD, KEY, PRIZES, VAULT
from game.rules.scenes.infiltration.premises import listed
from game.rules.scenes.infiltration.state import Infiltration
from game.rules.scenes.view import Note, Phrase, Reading, Value, phrase
from game.scene.components import PLAYER


def dials(state: Infiltration) -> dict[str, Reading]:
    closing, last_call = state.numbers["closing"], state.numbers["last_call"]
    return {
        "closing": Reading(state.turn, closing, (closing - last_call,)),
        "doubt": Reading(state.cover.doubt, state.numbers["most_doubt"]),
    }


def marks(state: Infiltration, id: str) -> Iterator[Phrase]:
    world = state.world
    if id == PLAYER:
        yield phrase("wearing", outfit=state.cover.outfit)
    if id in state.place.admits and not state.admitted(id):
        outfits = state.place.admits[id]
        yield phrase("barred" if outfits else "errands_only", outfits=outfits)
    if due := world.find(id, c.Expected):
        yield phrase("due", room=state.place.errands[id].to, turns=due.turn - state.turn)
    if (source := world.find(id, c.ClueSource)) and state.wants(source.subject):
        yield phrase(source.subject)
    if any(id == state.target(prize) for prize in PRIZES if prize not in state.cover.takings):
        yield phrase("prize")
    if id in state.place.staff:
        yield from _on_staff(state, id)


def _on_staff(state: Infiltration, id: str) -> Iterator[Phrase]:
    world = state.world
    if world.has(id, c.Challenging):
        yield phrase("challenging")
    elif world.has(id, c.Answered):
        yield phrase("answered")
    if met := world.find(id, c.FirstMet):
        same = "friend" if world.find(id, c.Friendly) == c.Friendly() else "met"
        yield phrase(same if met.outfit == state.cover.outfit else "burnt", outfit=met.outfit)
    if faces := world.find(id, c.KnowsFaces):
        yield phrase("faces", outfit=faces.outfit) if faces.learnt else phrase("sharp")
    if (round := world.find(id, c.OnRound)) and round.learnt:
        turns, room = state.stay(id)
        yield from (phrase("bound", to=room, turns=turns),) if turns else ()


def notes(state: Infiltration) -> Iterator[Note]:
    place, numbers = state.place, state.numbers
    hour, minute = divmod(numbers["closes_at"] - 5 * (numbers["closing"] - state.turn), 60)
    clock: dict[str, Value] = {"hour": (hour - 1) % 12 + 1, "minute": minute}
    yield Note("goal", clock | {"needed": numbers["needed"], "rooms": place.exits})
    yield from (_progress(state, prize) for prize in PRIZES)
    if state.wants("staff") and (sources := _sources(state, "staff")):
        yield Note("staff", {"sources": sources})
    for id in place.outfits:
        rooms = tuple(room for room, admits in place.admits.items() if id in admits)
        lies = state.room_of(id)
        yield Note("outfit" if lies else "worn", {"thing": id, "room": lies, "rooms": rooms})
    for id, errand in place.errands.items():
        values: dict[str, Value] = {"thing": id, "outfit": errand.carrier, "to": errand.to}
        values |= {"rooms": listed(errand.opens) or (errand.to,), "turns": errand.within}
        due = state.world.find(id, c.Expected)
        values |= {"turns": due.turn - state.turn} if due else {}
        yield Note("carrying" if due else "errand", values | {"room": state.room_of(id)}, about=id)
    for id in place.staff:
        stops, round = state.rounds[id], state.world.find(id, c.OnRound)
        if id in place.talks_to:
            yield Note("talks", {"person": id, "outfits": place.talks_to[id]}, about=id)
        if round and round.learnt:
            yield Note("round", {"person": id, "rooms": tuple(dict.fromkeys(stops))}, about=id)
        else:
            yield Note("post", {"person": id, "room": max(stops, key=stops.count)}, about=id)


def _sources(state: Infiltration, subject: str) -> tuple[str, ...]:
    return tuple(id for id, source in state.world.each(c.ClueSource) if source.subject == subject)


def _progress(state: Infiltration, prize: str) -> Note:
    clues, target = state.cover.clues.count(prize), state.target(prize)
    values: dict[str, Value] = {"prize": prize, "target": target, "clues": clues}
    values |= {"outfit": state.secrets.trusts, "sources": _sources(state, prize)}
    if prize in state.cover.takings:
        return Note("taken", values, "done")
    if clues < CLUES:
        return Note(f"{prize}_{clues}", values, about=target)
    if prize == GUARD:
        return Note("guard_ready", values, about=target)
    values["room"] = state.room_of(target)
    if prize != KEY:
        return Note("plans_ready", values, about=target)
    opens, shuts = state.key_hours
    if shuts <= 0:
        return Note("key_lost", values, "struck")
    values |= {"opens": opens, "shuts": shuts}
    return Note("key_soon" if opens > 0 else "key_out", values, about=target)


def hints(state: Infiltration) -> Iterator[Phrase]:
    cover, place = state.cover, state.place
    if state.challengers:
        yield phrase("challenge", about=state.challengers[0])
        return
    if len(cover.takings) >= state.numbers["needed"]:
        yield phrase("leave", rooms=place.exits)
    if state.numbers["closing"] - state.turn <= state.numbers["last_call"]:
        yield phrase("closing", rooms=place.exits)
    for id in state.staff_in(state.here):
        if state.objection(id, state.here) and not state.world.has(id, c.Answered):
            yield phrase("walked_in", about=id)
        elif state.here in (state.room_of(state.target(KEY)), state.room_of(state.target(VAULT))):
            yield phrase("alone", about=id)
    if state.errand:
        yield phrase("deliver", about=place.errands[state.errand].to)
    yield phrase("start")
    for thing in state.things_in(state.here):
        if thing.id in place.outfits:
            yield phrase("wear", about=thing.id)
        elif thing.id in place.errands and place.errands[thing.id].carrier == cover.outfit:
            yield phrase("take", about=thing.id)
    if not cover.clues:
        yield phrase("clues")
