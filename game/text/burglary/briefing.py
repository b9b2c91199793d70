"""A job's goals, needs and kit, in the words of the briefing and the result."""

from __future__ import annotations

from typing import NamedTuple

from game.content.data import lazy_toml
from game.core.schema import Schema
from game.rules.burglary.outcome import Outcome
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.view import Coming, Goal, Need, ThingView
from game.seats.burglary import BurglarySeat
from game.text.burglary.naming import person_named
from game.text.words import capital, fill, listed

FOR_PEOPLE = ("wedge", "noisemaker", "cosh", "smoke", "airgun")
LEAVE_A_TRACE = ("acid", "cutter", "airgun", "cosh")


class Wording(Schema, frozen=True):
    first_kit: tuple[str, ...]
    words: dict[str, str]
    no_use: dict[str, str]


wording = lazy_toml(Wording, "briefing.toml")


def say(key: str, **values: object) -> str:
    return fill(wording().words[key], **values)


def twists(named: str) -> str:
    return say("twists", twists=named.rstrip(".")) if named else ""


def goal(wanted: Goal) -> str:
    return say(f"goal.{wanted.deed}", label=wanted.label)


def goal_and_place(seat: BurglarySeat, wanted: Goal) -> str:
    """With what holds it, so that a player can tell which keys matter."""
    view = seat.view
    where = f", {seat.where(wanted.room)}" if wanted.room in view.rooms else ""
    if wanted.lead in view.people:
        where = say("need.carried", person=view.people[wanted.lead].label)
    elif where and wanted.lead != wanted.item and wanted.lead in view.things:
        where += f" ({_with_its_lock(view.things[wanted.lead])})"
    return f"{goal(wanted)}{where}."


def _with_its_lock(thing: ThingView) -> str:
    proof = thing.workings and thing.workings.proof
    return say("proof", label=thing.label) if proof else thing.label


class Reckoned(NamedTuple):
    item: str
    title: str
    met: bool
    deed: str
    """What was done or left undone."""
    secret: str = ""
    is_goal: bool = True


def reckoned(seat: BurglarySeat, outcome: Outcome) -> list[Reckoned]:
    """Each goal, and then any other evidence. Nothing is met unless the thief got out."""
    won, is_out = {item.id: item for item in outcome.evidence}, outcome.cause == "left"
    rows = []
    for one in seat.view.goals:
        met, evidence = one.carried and is_out, won.pop(one.item, None)
        deed = say(f"{'met' if met else 'missed'}.{one.deed}", label=one.label)
        title = (one.deed == "take" and person_named(one.secret_of)) or capital(one.label)
        rows.append(Reckoned(one.item, title, met, deed, evidence.secret if evidence else ""))
    if seat.view.no_trace:
        met = is_out and not outcome.traces
        deed = say("met.no_trace" if met else "missed.no_trace")
        rows.append(Reckoned("", say("goal.no_trace"), met, deed))
    for id, item in won.items():
        title = person_named(item.secret_of) or capital(item.label)
        deed = say("met.take", label=item.label)
        rows.append(Reckoned(id, title, True, deed, item.secret, is_goal=False))
    return rows


def need(seat: BurglarySeat, needed: Need) -> str:
    view = seat.view
    holder = view.people.get(needed.lead)
    where = f" {seat.where(needed.room)}" if needed.room in view.rooms else ""
    where = say("need.carried", person=holder.label) if holder else where
    labels = dict.fromkeys(view.things[id].label for id in needed.serves if id in view.things)
    things = listed([f"the {label}" for label in labels])
    serves = say("need.serves", things=things) if things else ""
    return say("need", label=needed.label, where=where, serves=serves)


def escalation(step: Coming) -> str:
    return say("escalation", turn=step.turns, text=step.text)


def power(rules: Rulebook, thief: str) -> str:
    id = rules.classes[thief].power
    return say("power", power=rules.powers[id]) if id else ""


def weakness(rules: Rulebook, thief: str) -> str:
    skills = rules.classes[thief].weak_at
    return say("weak", skills=listed(skills)) if skills else say("weak.none")


def of_no_use(seat: BurglarySeat) -> dict[str, str]:
    """Why, for each gadget that a fully cased house gives no use for."""
    view, roles = seat.view, seat.fixed.rulebook.people.roles
    things = [(thing, thing.workings) for thing in view.things.values()]
    alarmed = [(thing.kind, works.proof) for thing, works in things if works and works.alarm]
    locks = [works for thing, works in things if thing.state == "locked"]
    # A lock may be hidden until something is examined, and a goal is not in sight until then.
    unseen_locks = any(wanted.lead != wanted.item for wanted in view.goals)
    has_use = {
        "meat": any(roles[person.role].beast for person in view.people.values()),
        "mirror": any(kind == "door" for kind, _ in alarmed),
        "cutter": ("spot", False) in alarmed,
        "stethoscope": any(works and works.dial for works in locks)
        or any(needed.kind == "note" for needed in view.needs),
        "acid": unseen_locks or any(not (works and works.proof) for works in locks),
        "airgun": any(thing.kind == "lamp" for thing, _ in things),
    }
    up = any(person.sign != "asleep" for person in view.people.values())
    up |= any(step.does == "rise" for step in view.escalations)
    why = dict.fromkeys(() if up else FOR_PEOPLE, "nobody")
    why |= dict.fromkeys(LEAVE_A_TRACE if view.no_trace else (), "trace")
    why |= {id: id for id, has in has_use.items() if not has}
    rules = seat.fixed.rulebook
    why |= {id: why[tool.like] for id, tool in rules.gadgets.items() if tool.like in why}
    return {id: wording().no_use[key] for id, key in why.items()}


def first_kit(seat: BurglarySeat) -> tuple[str, ...]:
    useless, size = of_no_use(seat), seat.fixed.rulebook.workings.kit_size
    return tuple(sorted(wording().first_kit, key=useless.__contains__)[:size])
