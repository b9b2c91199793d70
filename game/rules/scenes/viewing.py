"""Builds the view of any kind of scene, from what the player knows."""

from __future__ import annotations

from typing import Any

from game.rules.scenes.components import Finished, LastSeen, Used
from game.rules.scenes.kind import Kind
from game.rules.scenes.state import KindState
from game.rules.scenes.view import PersonView, Phrase, RoomView, ThingView, View
from game.scene import components as c
from game.scene.actor import Actor
from game.scene.components import PLAYER, SCENE


def view(kind: Kind[Any], state: KindState) -> View:
    world, ending = state.world, state.world.find(SCENE, Finished)
    row = state.book.endings[ending.outcome] if ending else None
    known = [*world.by_id(c.Intel), *world.by_id(c.Known)]
    return View(
        turn=state.turn,
        room=state.here,
        look=state.look,
        marks=tuple(kind.marks(state, PLAYER)),
        dials=kind.dials(state),
        names={id: state.label(id) for id in known},
        rooms={id: _room(kind, state, id) for id in state.building.rooms if state.knows(id)},
        things={id: thing for id in known if (thing := _thing(kind, state, id))},
        people={id: _person(kind, state, id) for id in state.setting.people if state.knows(id)},
        carrying=tuple(Actor(state, PLAYER).carried()),
        notes=tuple(kind.notes(state)),
        hint=None if ending else _hint(kind, state),
        ending=ending,
        won=bool(row and row.won),
        truth=tuple(kind.truth(state)) if row and row.final else (),
    )


def _room(kind: Kind[Any], state: KindState, id: str) -> RoomView:
    level = state.world.get(id, c.Intel).level
    text = state.building.rooms[id].description if level == "seen" else ""
    return RoomView("in_view" if state.sees_into(id) else level, text, tuple(kind.marks(state, id)))


def _thing(kind: Kind[Any], state: KindState, id: str) -> ThingView | None:
    """None for anything else, and for an item that has been used up."""
    setting = state.setting
    if door := state.building.doorways.get(id):
        return ThingView("door", door.rooms, False, tuple(kind.marks(state, id)))
    if id not in setting.things:
        return None
    room = state.room_of(id)
    if not (room or state.world.has(id, c.Carried)):
        return None
    rooms, marks = (room,) if room else (), tuple(kind.marks(state, id))
    if id in setting.items:
        return ThingView("item", rooms, not state.world.has(id, c.Stowed), marks)
    return ThingView("spot" if id in setting.spots else "lamp", rooms, False, marks)


def _person(kind: Kind[Any], state: KindState, id: str) -> PersonView:
    who, last = state.setting.people[id], state.world.find(id, LastSeen)
    marks = tuple(kind.marks(state, id))
    return PersonView(who.look, who.text, last.room if last else "", state.sees(id), marks)


def _hint(kind: Kind[Any], state: KindState) -> Phrase | None:
    used = state.world.get(PLAYER, Used).verbs
    return next((h for h in kind.hints(state) if state.book.hints[h.key].until not in used), None)
