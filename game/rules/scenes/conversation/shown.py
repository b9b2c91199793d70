"""A party's dials, marks and hints."""

from collections.abc import Iterator

from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation.state import Party
from game.rules.scenes.view import Phrase, Reading, phrase


def dials(state: Party) -> dict[str, Reading]:
    soiree, numbers, most = state.soiree, state.numbers, state.numbers["evening"]
    evening = Reading(state.turn + most - soiree.ends, most, (most - numbers["last_call"],))
    return {"evening": evening, "talk": Reading(soiree.talk, numbers["talk"])}


def marks(state: Party, id: str) -> Iterator[Phrase]:
    if not (noted := state.world.find(id, c.Noted)):
        return
    if lead := state.leads().get(id):
        yield phrase(lead.way, other=lead.other)
    if not noted.heard:
        yield phrase("unheard")
    if noted.mood != "civil":
        yield phrase(noted.mood)
    if gossips := state.world.find(id, c.Gossips):
        yield phrase("tale", talk=gossips.tale) if gossips.tale else phrase("gossip")
    if state.world.has(id, c.Startled):
        yield phrase("startled")
    if leaving := state.leaving(id):
        yield phrase("leaving", to=leaving.to, turns=leaving.turn - state.turn)


def hints(state: Party) -> Iterator[Phrase]:
    """The most pressing first."""
    soiree, numbers, here = state.soiree, state.numbers, state.people_in(state.here)
    clues, leads = len(soiree.clues), state.leads()
    if clues >= numbers["clues_to_accuse"] and soiree.ends - state.turn <= numbers["last_call"]:
        yield phrase("last_call")
    for id in sorted(filter(state.has_met, leads), key=lambda id: id not in here):
        yield phrase("met" if id in here else "follow", about=id, other=leads[id].other)
    unheard = [id for id in here if state.earshot(id) and not state.noted(id).heard]
    yield from (phrase("listen", about=id) for id in unheard)
    for id in here:
        if (other := state.confidant(id)) in here and (by := state.gossips_by(id, other)):
            yield phrase("spoiled", about=id, other=other, gossip=by[0])
        elif (lead := leads.get(id)) and (other or state.has_rumour(lead.other)):
            yield phrase(lead.way, about=id, other=lead.other)
        gossips = state.world.find(id, c.Gossips)
        if gossips and not gossips.fed and 2 * soiree.talk >= numbers["talk"]:
            yield phrase("watched", about=id)
    if clues >= numbers["clues_needed"]:
        yield phrase("reason")
    yield phrase("unheard", about=unheard[0]) if unheard else phrase("move_on")
    if leads:
        yield phrase("pursue")
