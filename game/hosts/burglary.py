"""Hosts a burglary."""

from __future__ import annotations

import contextlib
import datetime
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

import msgspec

from game.content.drawing import drawing, drawn_doorway
from game.content.site import Site
from game.core.command import Command
from game.core.errors import Refused
from game.core.offers import Move
from game.core.rules import Disclosed
from game.hosts.burglary_messages import BurglaryFixed, BurglaryUpdate, JobEnding, Placing
from game.hosts.host import Host, Response
from game.play import changed_rules, daily, scores
from game.play.daily import Standing
from game.play.debrief import debrief_of, replayed
from game.play.glossary import glossary
from game.play.orders import Orders
from game.play.review import Debrief, Par
from game.play.session import Session, leaves_house
from game.rules.burglary import events
from game.rules.burglary.outcome import Outcome, grades
from game.rules.burglary.view import PersonView, View
from game.saves.first_tries import FirstTry
from game.scene.building import Step
from game.tiled.model import Point

if TYPE_CHECKING:
    from game.play.par import ParSearch


class BurglaryHost(Host[Session]):
    messages = BurglaryFixed, BurglaryUpdate, (events,)
    _swift_within: int | None = None
    _try_noted = False

    @classmethod
    def start(cls, site: Site, orders: Orders) -> BurglaryHost:
        return cls(Session.start(site, orders))

    def fixed(self) -> BurglaryFixed:
        game, target, terms = self._game.game, self.site.target, self._game.game.terms
        spots = {s.id: s.id for s in target.spots.values() if s.inside or s.revealed_by != "sight"}
        doors = [door for door in target.building.doorways.values() if door.fact]
        ends = {self.site.ends[door.id, room].id: door.id for door in doors for room in door.rooms}
        return BurglaryFixed(
            house=drawing(self.site),
            concealed=spots | ends,
            target=target.id,
            title=target.title,
            address=target.address,
            briefing=target.briefing,
            tier=target.tier,
            best_night=target.best_night,
            night=terms.night,
            hour=terms.starts(target),
            thief=terms.thief,
            cased=[target.facts[id].text for id in terms.cased],
            rulebook=game.rulebook,
            security=terms.security,
            twists=target.twists,
        )

    def _update(self, told: Disclosed[View], **common: Any) -> BurglaryUpdate:
        game, view, target = self._game.game, told.view, self.site.target
        things = [target.things[id] for id in view.things if id in target.things]
        behind = [t.inside for t in things if t.id in target.spots and t.revealed_by == "examine"]
        outcome = game.outcome()
        common["moves"] = tuple(map(self._with_drawn_route, told.moves))
        return BurglaryUpdate(
            exits=[m.command for m in told.moves if leaves_house(m.command, view, target.street)],
            ways_out=game.ways_out(),
            glossary=glossary(game, view, told.events),
            placings={id: self._placing(id, person) for id, person in view.people.items()},
            moved_aside=[id for id in behind if target.spots[id].opens == "none"],
            caches=[thing.id for thing in things if thing.fact],
            rewinds=self._game.rewinds,
            rewind_blocked=self._game.rewind_blocked,
            ending=self._ending(outcome) if outcome else None,
            **common,
        )

    def weigh(self, command: Command) -> Move[Any]:
        return self._with_drawn_route(super().weigh(command))

    def _with_drawn_route(self, move: Move[Any]) -> Move[Any]:
        """The rules' own doorways hold their keys, and what examining them would say."""
        if not (move.forecast and move.forecast.route):
            return move
        route = tuple([self._drawn_steps[s.doorway.id, s.start] for s in move.forecast.route])
        return msgspec.structs.replace(move, forecast=replace(move.forecast, route=route))

    @cached_property
    def _drawn_steps(self) -> dict[tuple[str, str], Step]:
        """By doorway, and the room that it is entered from."""
        doors = map(drawn_doorway, self.site.target.building.doorways.values())
        return {(d.id, room): Step(d, room, d.beyond(room)) for d in doors for room in d.rooms}

    def _placing(self, id: str, seen: PersonView) -> Placing:
        if (piece := self.site.pieces.get(id)) is None:
            return Placing()
        route, asleep = (
            self.site.pieces.get(seen.route or piece.says["route"]),
            seen.sign == "asleep",
        )
        points = route.object.points if route else ()
        if route and route.object.shape == "polygon":
            points += points[:1]
        home = self.site.target.people[id].room

        def on_round(room: str, point: int | None) -> Point | None:
            # Their round may have changed unknown to the thief, or be about to.
            at = points[point] if point is not None and point < len(points) else None
            return at if at and room and self._room_under(at) == room else None

        room, point = seen.path[0][:2] if seen.path else (seen.room, seen.point)
        # A drugged dog sleeps where it dropped.
        asleep = asleep and seen.room == home and not (seen.path and seen.path[0].awake)
        return Placing(
            spot=piece.object.centre if asleep else on_round(room, point),
            post=piece.object.centre if home == (room or seen.room) else None,
            ahead=tuple(on_round(then.room, then.point) for then in seen.path),
            round=points if seen.route_known else (),
            in_bed=asleep and piece.says["bed"],
            resident=piece.says["role"] == "resident",
        )

    @cached_property
    def _room_under(self) -> Callable[[Point], str]:
        return cache(self.site.survey.room_under)

    def _ending(self, outcome: Outcome) -> JobEnding:
        game, target = self._game.game, self.site.target
        # What only casing reveals stays a secret, even from a total.
        left = [
            item.value
            for item in target.items.values()
            if item.value and item.id not in outcome.loot and item.goal in ("take", "swap")
            if all(t.fact in ("", *game.terms.cased) for t in (item, *target.containers(item)))
        ]
        return JobEnding(outcome, sorted(left), grades(target, game.rulebook))

    @property
    def site(self) -> Site:
        """The whole map: to rob again, to export, or for the designer's overlay."""
        return self._game.site

    @property
    def practice(self) -> bool:
        return self._game.practice

    @property
    def start_room(self) -> str:
        """If a designer chose one."""
        return self._game.game.terms.room

    @property
    def counts(self) -> bool:
        """For scores and medals: a single job with fair dice, and no more help than is usual.

        The thief has starting ranks or those that the target is meant for, and no kit at level 1.
        """
        terms, rules = self._game.game.terms, self._game.game.rulebook
        ranks = (None, Orders().fit_for(self.site.target).rank)
        if self.practice or self._watched or self._owner is not self:
            return False
        if terms.thief.id not in rules.classes or (terms.kit and terms.security == 1):
            return False
        if self.changed_by_a_pack:
            return False
        usual = [rules.recruit(terms.thief.id, rank, terms.security) for rank in ranks]
        return terms.dice.luck == "fair" and terms.thief in usual

    @property
    def changed_by_a_pack(self) -> bool:
        return changed_rules.in_a_burglary(self.site.target.id, self._game.game.terms.kit)

    def send(self, seat: int, command: Command) -> Response:
        response = super().send(seat, command)
        if self.day and (self._game.over or not self._try_noted):
            self._try_noted = True
            daily.note(self.day, self._as_a_try())
        return response

    def medals(self) -> list[str]:
        """Those that the job has earned. `swift` is not among them until par has been sought."""
        outcome = self._game.game.outcome()
        if outcome is None or not self.counts:
            return []
        return scores.earned(outcome, self._game.view, self._swift_within)

    @property
    def day(self) -> datetime.date | None:
        """If it is a daily that is being played."""
        return None if self._watched or self.practice else daily.day_of(self.site.target.id)

    def _as_a_try(self) -> FirstTry:
        terms, outcome = self._game.game.terms, self._game.game.outcome()
        begun = self._game.identity, terms.security, terms.thief.id
        if not self.counts:
            return FirstTry(*begun, daily.PRACTICE)
        if outcome is None:
            return FirstTry(*begun)
        return FirstTry(*begun, outcome.kind, outcome.turns, outcome.score, tuple(self.medals()))

    def daily(self) -> Standing | None:
        """How the day's first try went, if this is a daily and that try is over."""
        return daily.standing(self.day) if self.day else None

    def is_first_try(self) -> bool:
        standing = self.daily()
        return standing is not None and daily.is_same(standing.first, self._as_a_try())

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        return self._game.rewind()

    def orders_again(self) -> Orders:
        return self._game.orders_again()

    def restarted(self, site: Site, orders: Orders) -> BurglaryHost:
        """On a new version of the map. It is the same game, with the same autosave."""
        old = self._game
        host = self.start(site, orders.staying_in(old.view.room))
        host._game.identity, host._game.autosave_checksum = old.identity, old.autosave_checksum
        host._autosave = self._autosave
        return host

    def debrief(self) -> Debrief:
        return debrief_of(self._game)

    def replayed(self, moves: int, *, watched: bool) -> BurglaryHost:
        """The job as it stood after so many moves, to watch or to take over."""
        return BurglaryHost(replayed(self._game, moves), watched=watched)

    @cached_property
    def _par(self) -> ParSearch:
        from game.play.par import ParSearch

        return ParSearch(self._game.game)

    def par(self, seconds: float) -> Par | None:
        """Searches for about this long. None if there is more to do. Raises `Refused`."""
        try:
            par = self._par.work(seconds)
        except Refused:
            self._settle_swift(None)
            raise
        if par:
            self._settle_swift(par)
        return par

    def _settle_swift(self, par: Par | None) -> None:
        self._swift_within = scores.swift_within(par, self.site.target.cadence)
        if self.day and self._game.over:
            daily.note_medals(self.day, self._as_a_try())

    def finish_par(self) -> None:
        """If a medal hangs on it."""
        if "everything" in self.medals():
            with contextlib.suppress(Refused):
                self.par(math.inf)

    def par_run(self) -> tuple[BurglaryHost, list[Command]]:
        """Once par is found: a job to play it back in, and its moves."""
        job = Session(self.site, self._par.terms, rewinds=0)
        job.game.restore(self._par.start)
        return BurglaryHost(job, watched=True), self._par.run()

    def with_the_best_dice(self) -> Par | None:
        from game.play.par import with_the_best_dice

        return with_the_best_dice(self._game.game)
