"""Puts people on the rounds, gives the thief somewhere to hide, and sets how the night tightens."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from game.contracts.book import book, fill
from game.contracts.security.scheme import Precautions, Unsuited
from game.contracts.security.timing import Beat
from game.core.listing import listed


def arrange_cover(plan: Precautions, beats: Sequence[Beat]) -> None:
    """Some rooms with a goal in them lose theirs. Others on a round get some, if there is space."""
    walked = [room for room in plan.rooms if any(room in beat.points for beat in beats)]
    goals = [task.room for task in plan.goals.values()]
    stripped = [room for room in plan.chance.shuffled(walked) if room in goals]
    plan.bare = [room for room in stripped if room != plan.entrance][: plan.level.bare]
    if plan.bare:
        plan.words["bare"] = listed([f"the {plan.label(room)}" for room in plan.bare], "or")
    for room in walked:
        covers = [spot for spot in plan.target.spots.values() if spot.cover and spot.room == room]
        if room in plan.bare:
            for spot in covers:
                plan.draft.change(spot.id, cover=False, text=book().security.no_cover)
        elif not covers:
            try:
                plan.install([room], "screen", "armour", cover=True)
            except Unsuited:
                plan.bare.append(room)


def add_walkers(plan: Precautions, beats: Sequence[Beat]) -> list[str]:
    """Returns a phrase for each."""
    data, phrases = book().security, list[str]()
    posted = [person for person in plan.target.people.values() if person.role == "guard"]
    for beat in beats:
        if beat.role == "dog":
            _kennel(plan, beat.points[0])
        if posted and beat.role != "dog":
            person = posted.pop()
            name, label = person.id, person.label
            plan.draft.drop(plan.house.pieces[name].says["route"])
        else:
            who = plan.chance.pick(data.dogs) if beat.role == "dog" else plan.hire()
            name, label = plan.draft.name(who.label), who.label
            at = plan.spaces.to_stand(beat.points[0], 0.5)
            says = {"label": label, "look": who.look, "text": who.text}
            plan.draft.add("People", (*at, 0, 0), 0, "Person", name, **says)
        plan.draft.change(name, role=beat.role, route=_route(plan, f"{label} beat", beat))
        if plan.pocketed and not phrases:
            plan.draft.change(plan.pocketed, carried_by=name)
        ends = {"start": plan.label(beat.points[0]), "end": plan.label(beat.points[-1])}
        plan.words.setdefault("dog" if beat.role == "dog" else "guard", label)
        phrases.append(fill(data.on_a_round, ends | {"who": label}))
    return phrases


def _kennel(plan: Precautions, room: str) -> None:
    for picture in ("dog_bowl",) if plan.indoors([room]) else ("kennel", "dog_bowl"):
        if at := plan.space_for(room, picture):
            plan.draft.fit("Furniture", picture, at)
    plan.words["kennel"] = plan.label(room)


def _route(plan: Precautions, label: str, beat: Beat) -> str:
    name, points = plan.draft.name(label), beat.points
    shares = [(points[:n].count(id) + 1) / (points.count(id) + 1) for n, id in enumerate(points)]
    spots = [plan.spaces.to_stand(id, share) for id, share in zip(points, shares, strict=True)]
    plan.draft.line(name, spots, beat.pause)
    return name


def add_escalations(plan: Precautions, turns: int, riser: tuple[str, Beat] | None) -> None:
    """`turns` is how long the job takes a patient thief."""
    _escalate(plan, "relight", turns * plan.level.relight // 100)
    if plan.entry.on_foot:
        _escalate(plan, "relock", turns * plan.level.relock // 100, door=plan.entry.id)
    if riser:
        who, beat = riser
        plan.words |= {"sleeper": plan.label(who), "haunt": plan.label(beat.points[-1])}
        _escalate(plan, "rise", beat.begins, who=who, route=_route(plan, f"{who} prowl", beat))


def _escalate(plan: Precautions, does: str, turn: int, **says: Any) -> None:
    text = fill(plan.chance.pick(book().security.escalations[does]), plan.words)
    says |= {"does": does, "turn": max(2, turn), "text": text[:1].upper() + text[1:]}
    area = (1 + 3 * len(plan.draft.marks["Facts"]), 3, 0, 0)
    plan.draft.add("Facts", area, 0, "Escalation", plan.draft.name(does), **says)
