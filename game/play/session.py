"""One job being played: the rules, with a way back and a story so far."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from game.content import catalogue
from game.content.site import Site, read_site
from game.core.command import Command
from game.core.errors import FileFault
from game.core.invariants import check_number_bounds
from game.core.offers import Option
from game.play import contracts
from game.play.orders import UNLIMITED, Orders
from game.play.rewinding import RewindableJob
from game.play.running import STORY_SAVED
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.game import Burglary
from game.rules.burglary.invariants import check_saved
from game.rules.burglary.target import Terms
from game.rules.burglary.view import View
from game.saves.format import RecordedResult, SavedJob, SavedWorld
from game.saves.settings import load_settings
from game.tiled.soundness import require_sound


def leaves_house(command: Command, view: View, street: str) -> bool:
    door = view.things.get(command.object)
    if view.phase == "plan" or door is None or street not in door.rooms:
        return False
    return command.verb in ("walk" if view.thief.held_by else "sneak", "climb", "slip_through")


class Session(RewindableJob[Burglary, View, Forecast]):
    mode = "burglary"

    def __init__(self, site: Site, terms: Terms, rewinds: int) -> None:
        site = site.at(terms.security, catalogue.rulebook())
        super().__init__(Burglary(site.target, terms, catalogue.rulebook()), rewinds)
        self.site, self.practice = site, bool(terms.room)

    @classmethod
    def start(cls, site: Site, orders: Orders) -> Session:
        """Raises `FileFault` if the map is at fault at that security level."""
        rulebook = catalogue.rulebook()
        site = site.at(orders.security, rulebook)
        return cls(site, orders.terms(site.target, rulebook), rulebook.rewinds[orders.difficulty])

    def afresh(self) -> Session:
        return Session(self.site, self.game.terms, UNLIMITED)

    @property
    def seed(self) -> str:
        return self.game.terms.dice.seed

    def result(self) -> RecordedResult:
        outcome = self.game.outcome()
        told: RecordedResult = {"over": self.over, "turn": self.view.turn, "haul": self.view.haul}
        return told | ({"outcome": outcome.kind, "score": outcome.score} if outcome else {})

    @property
    def begun(self) -> bool:
        return self.view.turn > 0

    def orders_again(self) -> Orders:
        """Orders for another go by the same kind of thief, with new dice."""
        terms = self.game.terms
        difficulty = load_settings()[0].difficulty
        again = Orders(terms.thief.id, cased=bool(terms.cased), difficulty=difficulty)
        return replace(again, security=terms.security, kit=terms.kit, room=terms.room)

    def exits(self) -> list[Option[Forecast]]:
        """The moves that would take the thief out of the house."""
        street = self.site.target.street
        return [o for o in self.options if leaves_house(o.command, self.view, street)]

    def to_save(self) -> SavedJob:
        target, terms = self.site.target, self.game.terms
        return SavedJob(
            summary=f"{target.title}: {terms.thief.name}, turn {self.view.turn}",
            target=target.id,
            terms=terms,
            world=cast(SavedWorld, self.game.snapshot()),
            rewinds=self.rewinds,
            history=tuple(self._history),
            story=tuple(self.story[-STORY_SAVED:]),
            map=self.site.saved_tiles,
            commands=tuple(self.commands),
            practice=self.practice,
        )

    @classmethod
    def from_save(cls, saved: SavedJob, file: object) -> Session:
        """Raises `FileFault`."""
        try:
            require_sound(saved.map)
            check_number_bounds(saved.terms)
            site = read_site(
                saved.target, saved.map, catalogue.rulebook(), file, saved.terms.security
            )
            session = cls(contracts.levelled(site), saved.terms, saved.rewinds)
            missing = session.game.snapshot().keys() - saved.world.keys()
            if missing:
                raise ValueError(f"it has lost {min(missing)}")
            check_saved(session.game, saved.world, *(undo.was for undo in saved.history))
            session.game.restore(dict(saved.world))
            session.check_playable()
        except (LookupError, ValueError, ArithmeticError) as error:
            raise FileFault(file, f"the save is damaged: {error}.") from error
        session._history, session.story = list(saved.history), list(saved.story)
        session.commands = list(saved.commands)
        session.practice |= saved.practice
        return session
