"""Someone whom a seat plays, and what is within their reach."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.errors import Refused
from game.core.reasons import Reason
from game.scene import components as c
from game.scene.building import Route, Step
from game.scene.checks import Check
from game.scene.state import SceneState, refuse
from game.scene.things import Thing

StateT = TypeVar("StateT", bound=SceneState)
ActorT = TypeVar("ActorT", bound="Actor[Any]")
T = TypeVar("T")


class Attempt(NamedTuple):
    """What a verb makes of a command. It changes nothing until it is played."""

    object: str = ""
    succeed: Callable[[], None] | None = None
    check: Check | None = None
    fail: Callable[[int], None] | None = None
    """Given the die."""
    route: Route = ()
    about: tuple[str, ...] = ()
    """What else a player might point at to mean this, such as the door to a room."""
    lands_in: str = ""
    """The room where it is heard or felt, if not the actor's own."""
    cost: int = 0
    """In whatever this kind of scene spends."""
    warnings: tuple[Reason, ...] = ()
    plays_as: str = ""
    """The verb whose row and dice it goes by, if not its own."""


def until_changed(question: Callable[[ActorT], T]) -> Callable[[ActorT], T]:
    """Keeps an actor's answer until the world changes. Callers share it, and must not alter it."""

    @wraps(question)
    def ask(actor: ActorT) -> T:
        changes = actor.state.world.changes
        kept: tuple[int, T] | None = actor.answers.get(question)
        if kept is None or kept[0] != changes:
            kept = actor.answers[question] = changes, question(actor)
        return kept[1]

    return ask


class Actor(Generic[StateT]):
    def __init__(self, state: StateT, id: str) -> None:
        self.state, self.id = state, id
        self._places = state.world.by_id(c.Place)
        self.answers: dict[object, tuple[int, Any]] = {}
        """For `until_changed`."""

    @property
    def room(self) -> str:
        return self._places[self.id].room

    @until_changed
    def things_here(self) -> Sequence[Thing]:
        return self.state.things_in(self.room)

    @until_changed
    def known_steps(self) -> Sequence[Step]:
        return self.state.known_steps(self.room)

    def carried(self) -> list[str]:
        """In the order taken."""
        held = [
            (how.order, id) for id, how in self.state.world.each(c.Carried) if how.by == self.id
        ]
        return [id for _, id in sorted(held)]

    def require_able(self, verb: str) -> None:
        """Raises `Refused` if something stops the actor from using this verb at all."""

    def set_off(self, verb: str, attempt: Attempt) -> None:
        """Pays for an attempt that takes time, as its first turn begins."""

    def drag(self) -> int:
        """The turns that each doorway takes beyond the verb's own."""
        return 0

    def cross(self, step: Step) -> None:
        """Goes through a doorway."""
        self.state.world.put(self.id, c.Place(step.end))

    def wrong_object(self, verb: str, id: str) -> Refused:
        return refuse("scene.wrong_object", verb=verb.replace("_", " "), thing=self.state.label(id))

    def require_here(self, id: str) -> None:
        """It gives nothing away of where a person has gone."""
        state, here = self.state, self.room
        door, room = state.building.doorways.get(id), state.room_of(id)
        if room == here or (door and here in door.rooms) or id in self.carried():
            return
        if id in state.setting.things and room:
            raise refuse("scene.elsewhere", thing=state.label(id), where=state.where(room))
        raise refuse("scene.not_here", thing=state.label(id))

    def step_to(self, id: str) -> Step:
        """The way into a next room, given that room or its doorway."""
        if steps := [step for step in self.known_steps() if id in (step.end, step.doorway.id)]:
            return min(steps, key=lambda step: not step.doorway.on_foot)
        if id == self.room:
            raise refuse("scene.there_already", where=self.state.where(id))
        raise refuse("scene.no_next_room", thing=self.state.label(id))

    def doors_to(self, room: str) -> tuple[str, ...]:
        return tuple(step.doorway.id for step in self.known_steps() if step.end == room)
