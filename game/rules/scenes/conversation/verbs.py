"""Listen in, flatter, introduce, confide, confront and accuse."""

from collections.abc import Iterator

from game.core.errors import Refused
from game.core.reasons import Reason
from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import events as e
from game.rules.scenes.conversation.logic import ROLES
from game.rules.scenes.conversation.state import Party
from game.rules.scenes.conversation.talking import draw_out, overhear, remark
from game.rules.scenes.verbs import shared_verbs
from game.scene.actor import Actor, Attempt
from game.scene.components import SCENE
from game.scene.state import Unlisted, refuse

Player = Actor[Party]
functions = shared_verbs()


def _party(player: Player, verb: str, *ids: str) -> Party:
    """Raises `Refused` unless each of these is a guest, and the first is in the room."""
    if strange := [id for id in ids if id not in player.state.script.guests]:
        raise player.wrong_object(verb, strange[0])
    player.require_here(ids[0])
    return player.state


def _no(state: Party, why: str, guest: str, row: type[Refused] = Refused) -> Refused:
    return row(Reason(f"conversation.{why}", guest=state.label(guest)))


def _talk(state: Party, verb: str) -> int:
    """What a verb makes of itself, before anyone overhears. A knack for it takes one off."""
    return state.book.verbs[verb].costs["talk"] - state.has_knack(verb)


@functions.plays("listen")
def listen(player: Player, verb: str, id: str) -> Attempt:
    state = _party(player, verb, id)
    if state.has_met(id):
        return Attempt(id, lambda: draw_out(state, id, "meeting"))
    if state.noted(id).heard:
        if other := state.confidant(id):
            raise refuse("conversation.unmet", guest=state.label(id), other=state.label(other))
        raise _no(state, "heard_already", id)
    if not state.earshot(id):
        raise _no(state, "alone", id)
    return Attempt(id, None if state.supposing else lambda: overhear(state, id))


@functions.plays("flatter")
def flatter(player: Player, verb: str, id: str) -> Attempt:
    state = _party(player, verb, id)
    if (mood := state.noted(id).mood) != "civil":
        raise _no(state, mood, id)

    def warm() -> None:
        state.world.change(id, c.Noted, mood="warm")
        state.world.remove(id, c.Gossips)
        state.say(id, "flattered")
        state.tell(e.Reacted("warmed", id))
        state.note_traits(id, *state.script.traits)
        draw_out(state, id, "warmth")

    def miss(die: int) -> None:
        state.say(id, "unmoved")
        remark(state, id, _talk(state, verb))

    sure = state.knows(state.script.rumour_of[id])
    return Attempt(id, warm, None if sure else state.check(verb, state.numbers["flattery"]), miss)


@functions.lists
def introductions(player: Player, verb: str) -> Iterator[str]:
    """For each guest here, the meetings wanted or else a way out, then the unheard and alone."""
    state = player.state
    wanted = [(id, x.other) for id, x in state.leads().items() if x.way == "meeting"]
    away = [id for id in state.script.guests if state.room_of(id) != player.room]
    away.sort(key=lambda id: -len(state.earshot(id)))
    lonely = [id for id in away if not (state.earshot(id) or state.noted(id).heard)]
    for id in state.people_in(player.room):
        others = [b if a == id else a for a, b in wanted if id in (a, b)]
        first = [one for one in away if one in others] or away[:1]
        yield from (f"{id} {one}" for one in dict.fromkeys(first + lonely))


@functions.plays("introduce")
def introduce(player: Player, verb: str, ids: str) -> Attempt:
    id, other = ids.split()
    state = _party(player, verb, id, other)
    if (room := state.room_of(other)) == player.room:
        raise _no(state, "here_already", other, Unlisted)
    if (mood := state.noted(id).mood) == "cold":
        raise _no(state, mood, id)

    def send() -> None:
        state.add_talk(0 if mood == "warm" else _talk(state, verb))
        state.say(id, "introduced", other=other)
        state.tell(e.Reacted("sent", id, room))
        for one in (id, other):
            state.settle(one, room, state.numbers["meeting"])
        meeting = state.confidant(id) == other or state.confidant(other) == id
        if meeting and (gossips := state.gossips_by(id, other)):
            state.tell(e.Stirred("spoiled", gossips))

    return Attempt(ids, send)


@functions.lists
def confidences(player: Player, verb: str) -> Iterator[str]:
    """The rumour that each guest here wants, and for a gossip the one that can best be spared."""
    state, rumour_of, leads = player.state, player.state.script.rumour_of, player.state.leads()
    needed = {lead.other for lead in leads.values() if lead.way in ("trade", "force")}
    spare = [id for id in rumour_of if state.has_rumour(id) and id not in needed]
    spare.sort(key=lambda id: id in leads or not state.noted(id).sounded)
    for id in state.people_in(player.room):
        about = [leads[id].other] if id in leads and leads[id].way == "trade" else []
        about += [one for one in spare if one != id][:1]
        yield from (f"{id} {rumour_of[one]}" for one in about if state.has_rumour(one))


@functions.plays("confide")
def confide(player: Player, verb: str, ids: str) -> Attempt:
    id, rumour = ids.split()
    state = _party(player, verb, id)
    rumour = state.script.rumour_of.get(rumour, rumour)  # It may be named by whom it is about.
    if rumour not in state.script.rumours:
        raise player.wrong_object(verb, rumour)
    about, lead = state.script.rumours[rumour].about, state.leads().get(id)
    if not state.has_rumour(about):
        raise _no(state, "no_rumour", about)

    def trade() -> None:
        state.say(id, "confided", subject=about)
        draw_out(state, id, "trade")
        remark(state, id, _talk(state, verb), pointed=True)

    def feed() -> None:
        state.say(id, "confided", subject=about)
        state.world.put(id, c.Gossips(fed=True))
        state.world.change(about, c.Noted, stale=True)
        state.tell(e.Reacted("fed", id, rumour))
        state.add_talk(-state.numbers["better_story"])

    if lead and (lead.way, lead.other) == ("trade", about):
        return Attempt(ids, trade)
    gossips = state.world.find(id, c.Gossips)
    if not gossips or gossips.fed or about == id or not state.soiree.talk:
        raise _no(state, "indifferent", id, Unlisted)
    return Attempt(ids, feed)


@functions.plays("confront")
def confront(player: Player, verb: str, id: str) -> Attempt:
    state = _party(player, verb, id)
    if state.noted(id).sounded and not state.leads().get(id):
        raise _no(state, "nothing_left", id, Unlisted)
    if not state.has_rumour(id):
        raise _no(state, "no_rumour", id)

    def force() -> None:
        state.world.change(id, c.Noted, mood="cold")
        state.tell(e.Reacted("confronted", id, state.script.rumour_of[id]))
        state.say(id, "confronted")
        draw_out(state, id, "force")
        remark(state, id, _talk(state, verb), pointed=True)

    return Attempt(id, force)


@functions.lists
def accusations(player: Player, verb: str) -> list[str]:
    state = player.state
    return [" ".join(pair) for pair in state.pairs() if all(map(state.could_be, ROLES, pair))]


@functions.plays("accuse")
def accuse(player: Player, verb: str, ids: str) -> Attempt:
    state, (seller, victim) = player.state, ids.split()
    numbers, soiree = state.numbers, state.soiree
    if len(soiree.clues) < numbers["clues_to_accuse"]:
        raise Unlisted(Reason("conversation.too_soon", clues=numbers["clues_to_accuse"]))
    if (seller, victim) not in state.pairs():
        raise refuse("conversation.two_tables")

    def name() -> None:
        sale = state.world.get(SCENE, c.Sale).pair
        state.say(seller, "unmasked" if seller == sale[0] else "wronged")
        if sale == (seller, victim):
            state.end("named", 100 + 5 * (soiree.ends - state.turn + numbers["talk"] - soiree.talk))
        else:
            state.end("half_right" if seller == sale[0] else "slander")

    return Attempt(ids, None if state.supposing else name)
