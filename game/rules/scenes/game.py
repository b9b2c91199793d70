"""One scene of any kind as a rule set: commands in, events out."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import esper
from msgspec.structs import replace

from game.core.command import Command
from game.core.dice import Dice
from game.core.events import Event
from game.core.offers import Offer
from game.rules.scenes import forecasting, viewing
from game.rules.scenes.book import SceneBook
from game.rules.scenes.components import Used
from game.rules.scenes.kind import kind_named
from game.rules.scenes.setting import SceneTerms, Setting
from game.rules.scenes.state import KindState
from game.rules.scenes.view import Forecast, Reading, View
from game.scene.actor import Actor, Attempt
from game.scene.components import PLAYER
from game.scene.rules import Scene
from game.scene.turns import TurnInPlay


class Watching(esper.Processor):
    """Runs before a kind's systems and after them, so the player sees who is there and who goes."""

    def process(self, turn: TurnInPlay[Actor[KindState]]) -> None:
        state = turn.actor.state
        if not state.supposing:
            state.look_around()
        turn.stopped = turn.stopped or state.over


class SceneGame(Scene[View, Forecast]):
    def __init__(
        self, setting: Setting, book: SceneBook, terms: SceneTerms, *, supposing: bool = False
    ) -> None:
        self.kind = kind = kind_named(book.kind)
        self.setting, self.book, self.terms = setting, book, terms
        systems = [Watching(), *(system() for system in kind.systems), Watching()]
        numbers = book.numbers_as(kind.numbers, terms.security, terms.visitor.bonuses)
        self.state: KindState = kind.state(setting, book, terms, systems, numbers)
        self.state.supposing = supposing
        super().__init__(
            self.state, [kind.actor(self.state, PLAYER)], kind.functions, [*book.verbs]
        )
        self._supposed_at = -1
        self._dials: dict[str, Reading] = {}
        if not supposing:
            self.state.deal()
            self.state.look_around()

    def waiting(self) -> Sequence[int]:
        return () if self.state.over else (0,)

    def view(self, seat: int | None = 0) -> View:
        return viewing.view(self.kind, self.state)

    def _can_name(self, command: Command) -> bool:
        """A verb may take two objects, with a space between them."""
        ids, row = command.object.split(), self.book.verbs[command.verb]
        return len(ids) == 1 + ("{1}" in row.label) and all(map(self.state.knows, ids))

    def offer(self, command: Command, seat: int = 0) -> Offer[Forecast]:
        if command.verb not in self.book.verbs:
            return super(Scene, self).offer(command, seat)
        offer = super().offer(command, seat)
        return offer.changed(
            about=tuple(dict.fromkeys((*command.object.split(), *offer.about[1:]))),
            quote=offer.quote and (lambda: self.as_known().foretell(command)),
        )

    def _play(self, offer: Offer[Forecast]) -> list[Event]:
        events, world = super()._play(offer), self.state.world
        if offer.command.verb not in (used := world.get(PLAYER, Used).verbs):
            world.put(PLAYER, Used((*used, offer.command.verb)))
        self.state.look_around()
        return events

    @cached_property
    def _copy(self) -> SceneGame:
        return SceneGame(
            self.setting, self.book, replace(self.terms, dice=Dice("")), supposing=True
        )

    def as_known(self) -> SceneGame:
        """The same position without the seed, or anything else that the player does not know."""
        copy = self._copy
        if self._supposed_at != self.state.world.changes:
            copy.restore(self.snapshot())
            copy.state.suppose()
            copy._dials = self.kind.dials(copy.state)
            self._supposed_at = self.state.world.changes
        return copy

    def foretell(self, command: Command) -> Forecast:
        attempt = self._plan(self._actors[0], command)
        return self._forecast(self._actors[0], attempt.plays_as or command.verb, attempt)

    def _forecast(self, actor: Any, verb: str, attempt: Attempt) -> Forecast:
        return forecasting.forecast(self.kind, actor, verb, attempt, self._dials)
