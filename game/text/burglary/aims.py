"""What a job is for and what it takes, in sentences: its level, goals, needs and kit."""

from __future__ import annotations

from game.rules.burglary.outcome import Outcome
from game.rules.burglary.rulebook import Rulebook
from game.rules.burglary.view import Need
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary.naming import person_named
from game.text.words import capital, listed, phrase


def level(seat: BurglarySeat, *, briefly: bool = False) -> list[Line]:
    job = seat.fixed
    rules, lines = job.rulebook.security[job.security - 1], []
    if job.security > 1:
        named = phrase("level", level=job.security, name=rules.name)
        lines.append(named if briefly else f"{named} {rules.says}")
    if job.twists:
        lines.append(phrase("twists", twists=job.twists.rstrip(".")))
    return [Line(" ".join(lines), "note")] if lines else []


def goals(seat: BurglarySeat) -> list[Line]:
    view, wanted = seat.view, dict[str, list[str]]()
    for goal in view.goals:
        if not goal.carried:
            where = _whereabouts(seat, goal.room, goal.lead)
            person = person_named(goal.secret_of)
            whose = phrase("goals.whose", person=person) if person else ""
            named = " ".join(filter(None, [seat.label(goal.item), where, whose]))
            wanted.setdefault(goal.deed, []).append(named)
    key = "goals.still" if any(goal.carried for goal in view.goals) else "goals.all"
    told = [phrase(key, deed=phrase(f"deed.{d}"), things=listed(it)) for d, it in wanted.items()]
    if view.no_trace:
        told.append(phrase("goals.traced" if view.traces else "goals.no_trace"))
    return [Line(" ".join(told), "note")] if told else []


def _whereabouts(seat: BurglarySeat, room: str, lead: str) -> str:
    if lead in seat.view.people:
        return phrase("carried_by", person=seat.label(lead))
    return seat.where(room) if room in seat.view.rooms else ""


def needs(seat: BurglarySeat) -> list[Line]:
    return [Line(_need(seat, need), "note") for need in seat.view.needs]


def _need(seat: BurglarySeat, need: Need) -> str:
    locks = listed([seat.label(id) for id in need.serves])
    where = phrase(f"met.{need.kind}") if need.met else _whereabouts(seat, need.room, need.lead)
    thing = f"the {need.label} ({where})" if where else f"the {need.label}"
    return capital(phrase(f"need.{need.kind}", thing=thing, locks=locks))


def verb_of(rules: Rulebook, tool: str) -> str:
    """The one that spends a gadget or a power, if any does."""
    rows, original = rules.verbs.items(), rules.original(tool)
    return next((verb for verb, row in rows if rules.original(row.tool) == original), "")


def kit(seat: BurglarySeat, *, briefly: bool = False) -> list[Line]:
    rules, tools = seat.fixed.rulebook, seat.view.kit
    if briefly:
        counts = [f"{rules.tool(id).name} {left}" for id, left in tools.items()]
        return [Line(phrase("kit", tools=", ".join(counts)), "note")] if tools else []
    return [Line(about_tool(rules, id, left), "note") for id, left in tools.items()]


def about_tool(rules: Rulebook, id: str, uses: int) -> str:
    tool, verb = rules.tool(id), verb_of(rules, id)
    return capital(phrase("tool.verb" if verb else "tool.no_verb", tool=tool, verb=verb, uses=uses))


def missed(seat: BurglarySeat, outcome: Outcome) -> list[str]:
    """The goals that a finished job did not meet."""
    view, out = seat.view, outcome.cause == "left"
    unmet = [goal for goal in view.goals if not (goal.carried and out)]
    told = [phrase(f"missed.{goal.deed}", thing=seat.label(goal.item)) for goal in unmet]
    return told + [phrase("missed.no_trace")] * bool(view.no_trace and outcome.traces)
