"""The dials, marks, notebook and hints of an infiltration, from what has been learnt."""

from collections.abc import Iterator

from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.components import CLUES, GUARD, KEY, PRIZES, VAULT
from game.rules.scenes.infiltration.premises import listed
from game.rules.scenes.infiltration.state import Infiltration
from game.rules.scenes.view import Note, Phrase, Reading, Value, phrase
from game.scene.components import PLAYER


def dials(state: Infiltration) -> dict[str, Reading]:
    closing, doubt = state.numbers["closing"], state.numbers["most_doubt"]
    clock = Reading(closing - state.turns_left, closing, (closing - state.numbers["last_call"],))
    return {"closing": clock, "doubt": Reading(state.cover.doubt, doubt)}


def marks(state: Infiltration, id: str) -> Iterator[Phrase]:
    world, round = state.world, state.world.find(id, c.OnRound)
    if id == PLAYER:
        yield phrase("wearing", outfit=state.cover.outfit)
    if (outfits := state.place.admits.get(id)) is not None and not state.admitted(id):
        yield phrase("barred" if outfits else "errands_only", outfits=outfits)
    if id in (*state.place.outfits, *state.place.errands) and state.room_of(id):
        yield phrase("outfit" if id in state.place.outfits else "errand")
    if source := world.find(id, c.ClueSource):
        yield phrase(source.subject)
    if any(id == state.target(prize) for prize in PRIZES if prize not in state.cover.takings):
        yield phrase("prize")
    if objecting := world.find(id, c.Objecting):
        yield phrase("answered" if objecting.answered else "challenging")
    if met := world.find(id, c.MetIn):
        same = "friend" if met.standing == "friend" else "met"
        yield phrase(same if met.outfit == state.cover.outfit else "burnt", outfit=met.outfit)
    if faces := world.find(id, c.KnowsFaces):
        yield phrase("faces", outfit=faces.outfit) if faces.learnt else phrase("sharp")
    if round and round.learnt and 0 < (stay := state.stay(id))[0] < 3:
        yield phrase("bound", turns=stay[0], to=stay[1])


def notes(state: Infiltration) -> Iterator[Note]:
    place, numbers = state.place, state.numbers
    hour, minute = divmod(numbers["closes_at"] - 5 * (numbers["closing"] - state.turn), 60)
    values: dict[str, Value] = {"hour": (hour - 1) % 12 + 1, "minute": minute}
    yield Note("goal", values | {"needed": numbers["needed"], "rooms": place.exits})
    yield from (_progress(state, prize) for prize in PRIZES)
    if len(state.cover.takings) == numbers["needed"]:
        yield Note("enough", {"turns": numbers["shuts_early"]})
    for subject in (*PRIZES, "staff"):
        for how, sort in (("hear", place.talkers), ("read", place.papers)):
            if sources := tuple(id for id in state.sources(subject) if id in sort):
                values = {"subject": subject, "sources": sources}
                if how == "read":
                    values["rooms"] = (*dict.fromkeys(map(state.room_of, sources)),)
                yield Note(how, values, about=sources[0])
    for id in place.outfits:
        rooms = tuple(room for room, admits in place.admits.items() if id in admits)
        lies = state.room_of(id)
        yield Note("outfit" if lies else "worn", {"thing": id, "room": lies, "rooms": rooms})
    for id, errand in place.errands.items():
        values = {"thing": id, "outfit": errand.carrier, "to": errand.to}
        values |= {"rooms": listed(errand.opens) or (errand.to,), "turns": errand.within}
        if due := state.world.find(id, c.Expected):
            values["turns"] = due.turn - state.turn
        yield Note("carrying" if due else "errand", values | {"room": state.room_of(id)}, about=id)
    for id in place.staff:
        stops, round = state.rounds[id], state.world.find(id, c.OnRound)
        if id in place.talks_to:
            yield Note("talks", {"person": id, "outfits": place.talks_to[id]}, about=id)
        if round and round.learnt and (stay := state.stay(id))[0]:
            values = {"person": id, "rooms": (*dict.fromkeys(stops),), "turns": stay[0]}
            yield Note("round", values | {"to": stay[1]}, about=id)
        else:
            yield Note("post", {"person": id, "room": max(stops, key=stops.count)}, about=id)


def _progress(state: Infiltration, prize: str) -> Note:
    clues, target = state.cover.clues.count(prize), state.target(prize)
    values: dict[str, Value] = {"prize": prize, "target": target, "clues": clues}
    values |= {"outfit": state.secrets.trusts, "sources": state.sources(prize)}
    if prize in state.cover.takings:
        return Note("taken", values, "done")
    values["room"] = "" if prize == GUARD else state.room_of(target)
    if clues < CLUES or prize != KEY:
        return Note(f"{prize}_{clues}", values, about=target)
    opens = state.secrets.key_from - state.turn
    if (shuts := opens + state.numbers["key_out_for"]) <= 0:
        return Note("key_lost", values, "struck")
    values |= {"opens": opens, "shuts": shuts}
    return Note("key_soon" if opens > 0 else "key_out", values, about=target)


def hints(state: Infiltration) -> Iterator[Phrase]:
    cover, place = state.cover, state.place
    yield from (phrase("challenge", about=id) for id in state.challengers)
    if len(cover.takings) >= state.numbers["needed"]:
        yield phrase("leave", rooms=place.exits)
    for id in state.staff_in(state.here):
        if state.objection(id, state.here) and not state.world.has(id, c.Objecting):
            yield phrase("walked_in", about=id)
        elif state.here in (state.room_of(state.target(KEY)), state.room_of(state.target(VAULT))):
            yield phrase("alone", about=id)
    yield phrase("start")
    for thing in state.things_in(state.here):
        if thing.id in place.outfits:
            yield phrase("wear", about=thing.id)
        elif thing.id in place.errands and place.errands[thing.id].carrier == cover.outfit:
            yield phrase("take", about=thing.id)
    for prize in (KEY, VAULT):
        ready = cover.clues.count(prize) >= CLUES and prize not in cover.takings
        if ready and not state.admitted(room := state.room_of(state.target(prize))):
            yield phrase("dress", room=room)
    if not cover.clues:
        yield phrase("clues")
