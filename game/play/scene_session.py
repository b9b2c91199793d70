"""One scene being played, of any kind but a burglary."""

from __future__ import annotations

from typing import Any, cast

from msgspec.structs import replace

from game.content import catalogue
from game.content.scenes.site import SceneSite, read_scene
from game.core.command import Command
from game.core.dice import Dice
from game.core.errors import FileFault, Refused
from game.core.events import Event
from game.core.invariants import check_number_bounds
from game.core.reasons import Reason
from game.play.orders import UNLIMITED, Orders, new_seed
from game.play.rewinding import RewindableJob
from game.play.running import STORY_SAVED
from game.rules.burglary.rulebook import Thief
from game.rules.scenes.game import SceneGame
from game.rules.scenes.invariants import read_world
from game.rules.scenes.setting import SceneTerms, Visitor
from game.rules.scenes.view import Forecast, View
from game.saves.format import RecordedResult, SavedScene, SceneUndo, Undo
from game.tiled.soundness import require_sound

FIXED_SEED = "fixed"


def seed_for(orders: Orders) -> str:
    """Fixed dice fix the deal too, so that a solved run can be played back without its seed."""
    if orders.seed is not None:
        return orders.seed
    return new_seed() if orders.luck == "fair" else FIXED_SEED


def visitor(thief: Thief) -> Visitor:
    skills = catalogue.rulebook().rolls.stat_for.items()
    bonuses = {skill: thief.ranks.get(skill, 0) + thief.stats.get(s, 0) for skill, s in skills}
    return Visitor(thief.id, thief.name, bonuses)


def terms_for(orders: Orders) -> SceneTerms:
    thief = catalogue.rulebook().recruit(orders.thief, orders.rank)
    dice = Dice(seed_for(orders), orders.luck)
    return SceneTerms(visitor(thief), dice, orders.security, orders.cased)


class SceneSession(RewindableJob[SceneGame, View, Forecast]):
    mode = "scene"

    def __init__(self, site: SceneSite, terms: SceneTerms, rewinds: int) -> None:
        super().__init__(SceneGame(site.setting, site.book, terms), rewinds)
        self.site, self.practice = site, bool(terms.room)

    @classmethod
    def start(cls, site: SceneSite, orders: Orders) -> SceneSession:
        room = orders.room_among(site.building.rooms, site.setting.start)
        terms = replace(terms_for(orders), room=room)
        return cls(site, terms, catalogue.rulebook().rewinds[orders.difficulty])

    def afresh(self) -> SceneSession:
        return SceneSession(self.site, self.game.terms, UNLIMITED)

    @property
    def seed(self) -> str:
        return self.game.terms.dice.seed

    @property
    def rewind_blocked(self) -> Reason | None:
        ending = self.view.ending
        if ending and self.game.book.endings[ending.outcome].final:
            return Reason("session.final")
        if self.rewinds and self.commands and not self._history:
            return Reason("session.sealed")
        return super().rewind_blocked

    def play(self, command: Command, seat: int | None = None) -> list[Event]:
        events, book = super().play(command, seat), self.game.book
        if any(book.event(event.kind, getattr(event, "how", "")).seals for event in events):
            self._history.clear()
        return events

    def result(self) -> RecordedResult:
        view = self.view
        told: RecordedResult = {"over": self.over, "turn": view.turn, "won": view.won}
        if view.ending:
            told |= {"outcome": view.ending.outcome, "score": view.ending.score}
        return told

    def to_save(self) -> SavedScene:
        setting, terms = self.site.setting, self.game.terms
        return SavedScene(
            summary=f"{setting.title}: {terms.visitor.name}, turn {self.view.turn}",
            scene=setting.id,
            terms=terms,
            world=self.game.snapshot(),
            rewinds=self.rewinds,
            history=tuple(SceneUndo(undo.command, undo.was) for undo in self._history),
            story=tuple(self.story[-STORY_SAVED:]),
            map=self.site.saved_tiles,
            commands=tuple(self.commands),
            practice=self.practice,
        )

    @classmethod
    def from_save(cls, saved: SavedScene, file: object) -> SceneSession:
        """Raises `FileFault`."""
        try:
            require_sound(saved.map)
            check_number_bounds(saved.terms)
            catalogue.rulebook().recruit(saved.terms.visitor.id)
            session = cls(read_scene(saved.scene, saved.map, file), saved.terms, saved.rewinds)
            game, world = session.game, read_world(session.game, saved.world)
            if missing := game.snapshot().keys() - world.keys():
                raise ValueError(f"it has lost {min(missing)}")
            history = [Undo(x.command, cast(Any, read_world(game, x.was))) for x in saved.history]
            session._check(world, history)
        except (LookupError, ValueError, ArithmeticError, Refused) as error:
            raise FileFault(file, f"the save is damaged: {error}.") from error
        session._history, session.story = history, list(saved.story)
        session.commands = list(saved.commands)
        session.practice |= saved.practice
        session.moves_made = session.moves_when_opened = len(saved.commands)
        return session

    def _check(self, world: dict[str, Any], history: list[Undo]) -> None:
        """Leaves the game in that world, having tried each that a rewind would give."""
        worlds = [world]
        for undo in reversed(history):
            worlds.append(worlds[-1] | undo.was)
        for each in reversed(worlds):
            self.game.restore(each)
            self.game.kind.check(self.game.state)
        self.check_playable()
        self.game.disclose(0)
