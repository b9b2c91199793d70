"""The twists. Each changes the house, and returns the words that its sentences need.

Any of them raises `Unsuited` if the house has no place for it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.content.vocabulary import CELL
from game.contracts.book import book
from game.contracts.geometry import area_of
from game.contracts.security.scheme import PICK, TAKE, Precautions, Task, Unsuited
from game.rules.burglary.target import Item
from game.scene.building import Doorway
from game.tiled.model import Point

Words = dict[str, str]
SLOW_DEED = (2,)
EARLY = 15
"""In per cent of the job: when a light sleeper gets up."""


def _claim(plan: Precautions) -> Item:
    """The evidence, unless another twist has it."""
    free = [item for item in plan.target.prizes if item.id not in plan.claimed]
    item = plan.evidence if plan.evidence in free else plan.any_of(free)
    plan.claimed.append(item.id)
    return item


def _doors_of(plan: Precautions, room: str) -> list[Doorway]:
    return [step.doorway for step in plan.house.building.steps_from(room)]


def _bar(plan: Precautions, suits: Callable[[Doorway], bool]) -> str:
    """A prize's room, all of whose doorways suit, and which cuts off no errand."""

    def is_fit(room: str) -> bool:
        beyond = plan.ways_from(plan.entrance, avoiding=[*plan.barred, room])
        free = room != plan.entrance and room not in plan.barred and len(beyond) > 2
        return free and all(map(suits, _doors_of(plan, room)))

    rooms = [task.room for task in plan.goals.values() if is_fit(task.room)]
    room = plan.evidence.room if plan.evidence.room in rooms else plan.any_of(rooms)
    plan.barred.append(room)
    if any(task.room not in plan.open_rooms() for task in plan.errands):
        raise Unsuited
    return room


def _switch(plan: Precautions, far_from: str, *props: str) -> tuple[str, str]:
    """It goes where no round need, since anyone who came by would put it back."""
    quiet = [id for id in plan.open_rooms() if id in plan.unvisited or not plan.is_needed(id)]
    name, room, _ = plan.install(
        plan.far_from(far_from, plan.indoors(quiet)), *props, works="switch"
    )
    plan.unvisited.append(room)
    plan.errands.append(Task(room, TAKE))
    return name, room


def _rehouse(plan: Precautions, item: Item, prop: str, **says: object) -> str:
    """Moves a prize into a new piece of furniture in its room."""
    name, _, (x, y) = plan.install([item.room], prop, opens="lock", **says)
    plan.draft.redraw("Items", item.id, (x, y + 0.4))
    plan.draft.change(item.id, inside=name, revealed_by="sight")
    old = [spot.id for spot in plan.target.containers(item)]
    plan.locks = [id for id in plan.locks if id not in old]
    return name


def _add_prize(plan: Precautions, thing: str, at: Point, task: Task, **says: object) -> str:
    value = 0 if says.get("goal") == "plant" else book().tiers[plan.target.tier - 1].coin // 25 * 5
    name = plan.put(thing, at, prize=True, value=value, sensitivity=2 * bool(value), **says)
    plan.goals[name] = task
    return book().security.things[thing].label


def _spare_rooms(plan: Precautions) -> list[str]:
    """For a new goal: indoors and far in, and without one already if possible."""
    reached = plan.indoors(plan.ways_from(plan.entrance))
    rooms = plan.far_from(plan.entrance, (id for id in reached if id not in plan.unvisited))
    return sorted(rooms, key=[task.room for task in plan.goals.values()].count)


def crossing_rounds(plan: Precautions) -> Words:
    plan.roles.append("guard")
    return {}


def dog(plan: Precautions) -> Words:
    plan.roles.append("dog")
    return {}


def warden(plan: Precautions) -> Words:
    plan.roles[0] = "warden"
    return {}


def light_sleeper(plan: Precautions) -> Words:
    plan.rises = EARLY
    return {}


def wires(plan: Precautions) -> Words:
    room = _bar(plan, lambda door: True)
    switch, where = _switch(plan, room, "fuse_box", "lever")
    for door in _doors_of(plan, room):
        plan.draft.change(door.id, alarm=True, switch=switch)
    if at := plan.space_for(room, "alarm_bell", hung=True):
        plan.draft.fit("Furniture", "alarm_bell", at)
    return {"room": plan.label(room), "where": plan.label(where)}


def shutters(plan: Precautions) -> Words:
    room = _bar(plan, lambda door: door.kind in ("door", "arch") and plan.is_inner(door))
    # Nobody on a round would be stopped by a shutter.
    plan.unvisited += [id for id in plan.rooms if id not in plan.ways_from(plan.entrance, [room])]
    switch, where = _switch(plan, room, "lever")
    for door in _doors_of(plan, room):
        x, y, width, _ = area_of(plan.house.pieces[door.id].object)
        left, _, across, _ = plan.house.pieces[room].object.box
        sideways = not left <= (x + width / 2) * CELL <= left + across
        plan.draft.redraw("Doors", door.id, (x, y), "shutter_v" if sideways else "shutter")
        plan.draft.change(door.id, shutter="down", switch=switch, tier=0)
        plan.draft.change(door.id, text=book().doors["shutter"])
        plan.locks = [id for id in plan.locks if id != door.id]
    return {"room": plan.label(room), "where": plan.label(where)}


def key_chain(plan: Precautions) -> Words:
    """Only doors, so that a Warrior's or a Mage's power is a way round a pocket."""
    room = _bar(plan, lambda door: door.kind == "door" and plan.is_inner(door))
    at = plan.spaces.to_stand(plan.entrance, 0.5)
    plan.pocketed = plan.put("pass_key", (at[0] - 0.5, at[1] - 0.7), kind="key")
    for door in _doors_of(plan, room):
        says = {"tier": plan.target.tier, "proof": True, "text": book().doors["proof"]}
        plan.draft.change(door.id, key=plan.pocketed, **says)
        plan.locks = [id for id in plan.locks if id != door.id]
    return {"room": plan.label(room)}


def alarmed_case(plan: Precautions) -> Words:
    item = _claim(plan)
    switch, where = _switch(plan, item.room, "wall_switch", "lever")
    case = _rehouse(plan, item, "case", tier=plan.target.tier, alarm=True, switch=switch)
    plan.locks.append(case)
    plan.goals[item.id] = Task(item.room, PICK + TAKE)
    return {"prize": item.label, "room": plan.label(item.room), "where": plan.label(where)}


def combination(plan: Precautions) -> Words:
    item, fact = _claim(plan), plan.draft.name("numbers")
    label, text = book().security.numbers
    plan.draft.add("Facts", (1, 1, 0, 0), 0, "Fact", fact, label=label, text=text, indoors=True)
    _rehouse(plan, item, "safe", tier=plan.target.tier, proof=True, combination=fact)
    rooms = plan.far_from(item.room, plan.indoors(plan.open_rooms()))
    _, where, _ = plan.install(rooms, "notice_board", "note", teaches=fact)
    plan.errands.append(Task(where, TAKE))
    plan.goals[item.id] = Task(item.room, TAKE + TAKE)
    return {"prize": item.label, "room": plan.label(item.room), "where": plan.label(where)}


def burden(kind: str, plan: Precautions) -> Words:
    """One more prize, which is heavy, noisy or bulky, and a telephone to buy time for it."""
    if kind == "bulky" and not plan.entry.on_foot:
        raise Unsuited
    picture = book().security.things[kind].picture
    places = ((id, at) for id in _spare_rooms(plan) if (at := plan.space_for(id, picture)))
    room, at = next(places, ("", None))
    if at is None:
        raise Unsuited
    prize = _add_prize(plan, kind, at, Task(room, TAKE), **{kind: True})
    _, where, _ = plan.install(plan.indoors(plan.open_rooms()), "telephone", works="telephone")
    return {"prize": prize, "room": plan.label(room), "where": plan.label(where)}


def swap(plan: Precautions) -> Words:
    says = {"opens": "lock", "tier": plan.target.tier}
    case, room, (x, y) = plan.install(_spare_rooms(plan), "gem_case", **says)
    plan.locks.append(case)
    task = Task(room, PICK + SLOW_DEED)
    prize = _add_prize(plan, "gem", (x, y + 0.4), task, inside=case, goal="swap")
    return {"prize": prize, "room": plan.label(room)}


def photograph(plan: Precautions) -> Words:
    item = plan.evidence
    if item.id in plan.claimed:
        raise Unsuited
    plan.claimed.append(item.id)
    plan.draft.change(item.id, goal="photograph")
    plan.goals[item.id] = Task(item.room, plan.goals[item.id].stages[:-1] + SLOW_DEED)
    return {"prize": item.label, "room": plan.label(item.room)}


def plant(plan: Precautions) -> Words:
    rooms, target = _spare_rooms(plan), plan.target
    holders = (target.spots[item.inside] for item in target.items.values() if not item.prize)
    spots = [
        spot
        for spot in holders
        if spot.room in rooms and spot.opens in ("lock", "none")
        if not spot.inside and not spot.stuck and spot.revealed_by == "sight"
    ]
    if not spots:
        raise Unsuited
    spot = min(spots, key=lambda spot: rooms.index(spot.room))
    plan.locks += [spot.id] if spot.tier else []
    x, y, width, height = area_of(plan.house.pieces[spot.id].object)
    at, task = (x + (width - 1) / 2, y + (height - 1) / 2), Task(spot.room, TAKE + TAKE)
    prize = _add_prize(plan, "forgery", at, task, inside=spot.id, goal="plant")
    return {"prize": prize, "room": plan.label(spot.room), "where": spot.label}


def no_trace(plan: Precautions) -> Words:
    """A Warrior's or a Mage's way past a proof door would leave one."""
    if plan.pocketed:
        raise Unsuited
    plan.says["no_trace"] = True
    return {}


TWISTS: dict[str, Callable[[Precautions], Words]] = {
    "shutters": shutters,
    "wires": wires,
    "key_chain": key_chain,
    "combination": combination,
    "alarmed_case": alarmed_case,
    "photograph": photograph,
    "swap": swap,
    "plant": plant,
    **{kind: partial(burden, kind) for kind in ("heavy", "noisy", "bulky")},
    "no_trace": no_trace,
    "crossing_rounds": crossing_rounds,
    "dog": dog,
    "warden": warden,
    "light_sleeper": light_sleeper,
}
"""They are applied in this order: those that bar a room come before those that fill one."""
