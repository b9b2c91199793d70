"""The rules of any scene: its menu comes from its verb table, and its systems answer each turn."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.core.command import Command
from game.core.errors import Refused
from game.core.events import Event
from game.core.offers import ForecastT, Offer, Option
from game.core.rules import Rules, ViewT
from game.core.world import Snapshot
from game.scene import turns
from game.scene.actor import Actor, ActorT, Attempt
from game.scene.state import SceneState, Unlisted, refuse

PlannerT = TypeVar("PlannerT", bound=Callable[..., Attempt])
ListerT = TypeVar("ListerT", bound=Callable[..., Iterable[str]])
ANY_OTHER = ""
"""Its function plays a verb that has no row."""


class VerbFunctions(Generic[ActorT]):
    """The code behind a kind of scene's verb table. Each function is given an actor and a verb."""

    def __init__(self) -> None:
        self.planners: dict[str, Callable[[ActorT, str, str], Attempt]] = {}
        self.listers: dict[str, Callable[[ActorT, str], Iterable[str]]] = {}

    def plays(self, *verbs: str) -> Callable[[PlannerT], PlannerT]:
        """For a function that is also given an object. It raises `Refused`, or plans an attempt."""

        def register(planner: PlannerT) -> PlannerT:
            self.planners |= dict.fromkeys(verbs, planner)
            return planner

        return register

    def lists(self, lister: ListerT) -> ListerT:
        """For a function that a row can name as its `objects`."""
        self.listers[lister.__name__] = lister
        return lister


class Scene(Rules[ViewT, ForecastT]):
    def __init__(
        self,
        state: SceneState,
        actors: Sequence[Actor[Any]],
        functions: VerbFunctions[Any],
        menu: Sequence[str],
    ) -> None:
        """There is an actor for each seat. Only the verbs in `menu` are offered."""
        super().__init__()
        self._state, self._actors, self._functions = state, actors, functions
        self._menu = menu

    @abstractmethod
    def _forecast(self, actor: Any, verb: str, attempt: Attempt) -> ForecastT: ...

    def _can_name(self, command: Command) -> bool:
        return self._state.knows(command.object)

    def _on_offer(self, seat: int) -> Iterator[Offer[ForecastT]]:
        for verb in self._menu:
            objects = self._state.verbs[verb].objects
            for id in (
                self._functions.listers[objects](self._actors[seat], verb) if objects else ("",)
            ):
                yield self.offer(Command(verb, id), seat)

    def offer(self, command: Command, seat: int = 0) -> Offer[ForecastT]:
        actor, (verb, id) = self._actors[seat], command
        try:
            attempt = self._plan(actor, command)
        except Refused as no:
            return Offer(command, tuple, no.args[0], None, (id,), not isinstance(no, Unlisted))
        row, verb = self._state.verbs.get(verb), attempt.plays_as or verb
        play = partial(turns.play, actor, verb, attempt)
        forecast = partial(self._forecast, actor, verb, attempt)
        return Offer(command, play, None, forecast, (id, *attempt.about), not row or row.listed)

    def option(self, command: Command) -> Option[ForecastT]:
        """Weighs any command, listed or not."""
        return self.offer(command).option()

    def _plan(self, actor: Actor[Any], command: Command) -> Attempt:
        (verb, id), row = command, self._state.verbs.get(command.verb)
        if not self.waiting():
            raise refuse("scene.over")
        if not (row and row.objects):
            id = ""
        elif not id:
            raise refuse("scene.needs_object", verb=verb.replace("_", " "))
        elif not self._can_name(command):
            raise refuse("scene.unknown_thing")
        actor.require_able(verb)
        attempt = self._functions.planners[verb if row else ANY_OTHER](actor, verb, id)
        if attempt.check and not attempt.check.possible:
            raise refuse("scene.beyond_skill")
        return attempt

    def _play(self, offer: Offer[ForecastT]) -> list[Event]:
        self._state.events = []
        offer.play()
        return self._state.events

    def label(self, id: str) -> str:
        """How to name something in the middle of a sentence."""
        return self._state.label(id)

    def where(self, room: str) -> str:
        """In the study, or on the balcony."""
        return self._state.where(room)

    def snapshot(self) -> Snapshot:
        return self._state.world.snapshot()

    def _restore(self, snapshot: Snapshot) -> None:
        self._state.world.restore(snapshot)
