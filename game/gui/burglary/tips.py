"""What a working does and what works it, in sentences, and what it is tied to."""

from __future__ import annotations

from game.gui.burglary.foreseen import next_visit
from game.gui.tables import table
from game.rules.burglary.view import Need, View, Workings
from game.seats.burglary import BurglarySeat
from game.text.burglary.errands import beat_of
from game.text.words import capital, fill, listed, sentences

WORDS = table("burglary", "tips", str)


def hanging_on(view: View, switch: str) -> list[str]:
    return [id for id, x in view.things.items() if x.workings and x.workings.switch == switch]


def tied_to(view: View, id: str) -> list[str]:
    """A switch and what hangs on it, or a lock and where its key or its note is. Either way."""
    if not id:
        return []
    works = thing.workings if (thing := view.things.get(id)) else None
    tied = [*hanging_on(view, id), works.switch if works else ""]
    for need in view.needs:
        if need.lead == id:
            tied += need.serves
        elif id in need.serves and not need.met:
            tied.append(need.lead)
    placed = (x for x in tied if x in view.people or (x in view.things and view.things[x].rooms))
    return list(dict.fromkeys(placed))


def _name(view: View, id: str) -> str:
    return view.people[id].label if id in view.people else f"the {view.things[id].label}"


def whereabouts(seat: BurglarySeat, need: Need) -> str:
    """In the study, or on the butler."""
    if need.lead in seat.view.people:
        return fill(WORDS["on"], person=seat.label(need.lead))
    return seat.where(need.room) if need.room in seat.view.rooms else WORDS["somewhere"]


def about_need(seat: BurglarySeat, need: Need, key: str = "") -> str:
    serves = listed([_name(seat.view, id) for id in need.serves if id in seat.view.things])
    words = WORDS[key or f"{need.kind}.{'met' if need.met else 'wanted'}"]
    where = whereabouts(seat, need)
    return sentences(fill(words, label=need.label, where=where, serves=serves or WORDS["a_lock"]))


def about(seat: BurglarySeat, id: str) -> str:
    """Nothing, for a thing or a person with nothing to explain."""
    if not id:
        return ""
    view, said = seat.view, []
    if (thing := view.things.get(id)) and thing.workings:
        said += _workings(seat, id, thing.workings, shut=thing.state in ("locked", "stuck"))
    if (person := view.people.get(id)) and person.sign not in ("asleep", "down", "dead"):
        said.append(WORDS.get(f"role.{person.role}", ""))
    needs = (need for need in view.needs if need.kind != "switch")
    for need in needs:
        if id in need.serves:
            said.append(about_need(seat, need))
        elif id == need.lead and not need.met:
            holds = thing and thing.label != need.label and need.kind == "key"
            said.append(about_need(seat, need, "inside" if holds else ""))
    return " ".join(filter(None, [*said, _who_would_notice(seat, id)]))


def _who_would_notice(seat: BurglarySeat, id: str) -> str:
    """For a locked thing in the thief's room."""
    view, roles = seat.view, seat.fixed.rulebook.people.roles
    thing = view.things.get(id)
    if not (thing and thing.kind == "spot" and thing.state == "locked"):
        return ""
    for person in view.people.values() if view.room in thing.rooms else ():
        is_up = any(then.awake for then in person.path)
        if is_up and view.room in beat_of(person) and roles[person.role].notices is not None:
            return fill(WORDS["noticed"], visitor=capital(person.label))
    return ""


def _workings(seat: BurglarySeat, id: str, works: Workings, *, shut: bool) -> list[str]:
    view, rules = seat.view, seat.fixed.rulebook.workings
    kind, switch = view.things[id].kind, view.things.get(works.switch)
    visit = next_visit(view, seat.fixed.rulebook, id) if works.works == "switch" else None
    keys = [
        "hangs" * bool(hanging_on(view, id)),
        f"{works.works}.{works.thrown}",
        "visited" * bool(visit),
        f"{kind}.{works.alarm}",
        f"shutter.{works.shutter}",
        "worked_by" * bool(switch and works.alarm != "bypassed" and not works.smashed),
        "proof" * (works.proof and shut),
        f"dial.{works.dial}" * shut,
        *(name for name in ("wedged", "smashed", "unread") if getattr(works, name)),
        *works.burdens,
        f"hiding.{works.hiding}",
    ]
    said = {
        "things": "; and ".join(_hanging(seat, id)),
        "switch": switch.label if switch else "",
        "where": seat.where(switch.rooms[0]) if switch and switch.rooms[0] in view.rooms else "",
        "turns": visit[0] if visit else 0,
        "visitor": capital(visit[1].label) if visit else "",
        "wedged": works.wedged,
        "rules": rules,
    }
    return [fill(WORDS[key], **said) for key in keys if key in WORDS]


def _hanging(seat: BurglarySeat, switch: str) -> list[str]:
    """Its alarms first, since they matter most."""
    view, bells, lamps, others = seat.view, [], [], []
    for id in hanging_on(view, switch):
        thing = view.things[id]
        if thing.kind == "lamp":
            lamps.append(seat.where(thing.rooms[0]))
        elif thing.workings and thing.workings.alarm:
            bells.append(_name(view, id))
        else:
            others.append(_name(view, id))
    rung = [fill(WORDS["bell_of"], things=listed(bells))] * bool(bells)
    lit = [fill(WORDS["lamps"], where=listed(list(dict.fromkeys(lamps))))] * bool(lamps)
    return [*rung, *others, *lit]
