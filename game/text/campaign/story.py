"""Matters, preparations, the rival's plan and the leaks, in sentences."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.campaign.script import AMOUNTS, EVERYONE, FAVOUR, LIE_LOW, NAMING, UNWANTED, Effects
from game.rules.campaign.story_view import Choice, MatterView
from game.saves.format import Line
from game.seats.campaign import CampaignSeat
from game.text.campaign.prose import name, names, prose
from game.text.words import capital, counted, fill

NUMERALS = ("I", "II", "III", "IV", "V")


class Consequence(NamedTuple):
    text: str
    good: int
    """Above 0 for a gain, and below for a price."""


def consequences(seat: CampaignSeat, of: Effects, price: int = 0) -> list[Consequence]:
    """Each thing that it does, in a few words. What it sets going is not given away."""
    words, burdens = prose().effects, seat.view.story.burdens

    def one(key: str, n: int = 1, **values: str) -> Consequence:
        return Consequence(words[key].format(n=n, **values), -n if key in UNWANTED else n)

    amounts = {key: getattr(of, key) for key in AMOUNTS} | {"cash": of.cash - price}
    told = [one(key, n) for key, n in amounts.items() if n]
    for key in ("opinion", "trust", "pressure", "away"):
        for who, n in getattr(of, key).items():
            told.append(one("everyone" if who == EVERYONE else key, n, who=name(seat, who)))
    told += [one(key, who=name(seat, getattr(of, key))) for key in NAMING if getattr(of, key)]
    told += [one(of.covers)] if of.covers else []
    for id in (id for id in of.sets if id in burdens):
        told += [one("sets", each.good, what=each.text) for each in consequences(seat, burdens[id])]
    in_force = seat.view.story.in_force
    told += [one("clears", what=burdens[id].label) for id in of.clears if id in in_force]
    return told + [one("then", 0)] * bool(of.then)


def effects(seat: CampaignSeat, of: Effects, price: int = 0) -> list[str]:
    return [one.text for one in consequences(seat, of, price)]


def all_of(seat: CampaignSeat, choice: Choice) -> list[Consequence]:
    """What a choice does, the weightiest first."""
    words, owes = (
        prose().effects,
        "owes_favour" if choice.owes in seat.view.story.favours else "owes",
    )
    first = [
        Consequence(words["blow"] * choice.blow, 1),
        Consequence(words["clout"].format(n=choice.clout) * bool(choice.clout), choice.clout),
        Consequence(words[owes].format(who=name(seat, choice.owes)) * bool(choice.owes), 1),
        Consequence(choice.promise, 1),
    ]
    told = [one for one in first if one.text] + consequences(seat, choice.effects, choice.price)
    job, of = seat.view.desk.job, choice.effects
    for id in (*of.away, of.leaves):
        if id and job and id in job.crew:
            told.append(Consequence(words["seated"].format(who=name(seat, id)), -1))
    return told or [Consequence(words["nothing"], 0)]


def cost(seat: CampaignSeat, choice: Choice) -> str:
    return ", ".join(one.text for one in all_of(seat, choice))


def favour(seat: CampaignSeat, person: str) -> str:
    """Nothing, unless they are one of the main people."""
    choice = seat.view.story.favours.get(person)
    return (
        prose().story["favour"].format(label=choice.label, does=cost(seat, choice))
        if choice
        else ""
    )


def choice_of(seat: CampaignSeat, command: object) -> Choice | None:
    story = seat.view.story
    answers = (answer for matter in story.matters for answer in matter.answers)
    visit = seat.view.city.visit
    if visit and command == ("demand", FAVOUR):
        return story.favours.get(visit.person)
    ways = (way for secret in story.secrets.values() for way in secret.ways)
    choices = (*answers, *story.preparations, *ways, *story.favours.values(), *story.wedges)
    return next((one for one in choices if one.command == command), None)


def due(seat: CampaignSeat, matter: MatterView) -> str:
    days = counted(matter.due - seat.view.city.day, "day")
    return prose().story["due"].format(day=matter.due, days=days, label=matter.answers[-1].label)


def _choice(seat: CampaignSeat, choice: Choice, *, explained: bool = True) -> Line:
    move = seat.moves.get(choice.command)
    note = move.blocked or move.forecast.warning if move else ""
    what = f"{choice.label}. {choice.text}" * explained
    told = f"`{choice.command}`: {what} ({cost(seat, choice)}) {note}"
    return Line(" ".join(told.split()), "note" if move and move.blocked else "plain")


def matter(seat: CampaignSeat, one: MatterView) -> list[Line]:
    return [
        Line(f"{one.title} ({name(seat, one.by)}). {one.text}", "speech"),
        *(_choice(seat, answer) for answer in one.answers),
        Line(due(seat, one), "note"),
    ]


def matters(seat: CampaignSeat) -> list[Line]:
    lines = [line for one in seat.view.story.matters for line in matter(seat, one)]
    return lines or [Line(prose().story["no_matters"])]


def wedges(seat: CampaignSeat) -> list[Line]:
    return [_choice(seat, way) for way in seat.view.story.wedges]


def preparations(seat: CampaignSeat) -> list[Line]:
    """One that can be made with several people is explained once."""
    lines, seen = [], set()
    for choice in seat.view.story.preparations:
        lines.append(_choice(seat, choice, explained=(choice.label, choice.text) not in seen))
        seen.add((choice.label, choice.text))
    return lines or [Line(prose().story["no_job"])]


def act(seat: CampaignSeat, *, titled: bool = True) -> str:
    story = seat.view.story
    return f"Act {NUMERALS[story.act - 1]}" + f": {story.acts[story.act - 1].title}" * titled


def burdens(seat: CampaignSeat) -> list[str]:
    rows = (seat.view.story.burdens[id] for id in seat.view.story.in_force)
    return [f"{row.label}: {', '.join(effects(seat, row))}." for row in rows]


def move_state(seat: CampaignSeat, state: str) -> str:
    hers = next((one for one in seat.view.story.matters if one.of_the_plan), None)
    return prose().story[f"move_{state}"].format(day=hers.due if hers else 0)


def plan(seat: CampaignSeat) -> list[Line]:
    story, words = seat.view.story, prose().story
    lines = [Line(f"{act(seat)}. {story.acts[story.act - 1].text}", "good")]
    if story.plan:
        lines.append(Line(f"{words['plan']}: {story.plan.title}. {story.plan.text}"))
        lines += [Line(f"{title}: {move_state(seat, how)}.") for title, how in story.plan.moves]
    else:
        lines.append(Line(words["no_plan"]))
    return lines + [Line(f"{words['mondays']}. {told}", "note") for told in burdens(seat)]


def leaks(seat: CampaignSeat) -> list[Line]:
    known, words = seat.view.story.leaks, prose().story
    if not known:
        return [Line(words["no_leaks"])]
    lines = []
    for clue in known.clues:
        how = words["leaked" if clue.leaked else "kept"]
        knew = names(seat, clue.knew) or "nobody"
        lines.append(Line(f"Day {clue.day}. {capital(clue.errand)}, known to {knew}: {how}."))
    if known.informer:
        return [*lines, Line(words["informer"].format(who=name(seat, known.informer)), "good")]
    return [*lines, Line(f"{words['reasoning']} {words['typed']}", "note")]


def peril(seat: CampaignSeat) -> list[Line]:
    story = seat.view.story
    if story.peril is None:
        return []
    price = ", ".join(effects(seat, story.lie_low))
    told = fill(prose().story["peril"], days=story.peril, verb=LIE_LOW, price=price)
    return [Line(told, "danger")]
