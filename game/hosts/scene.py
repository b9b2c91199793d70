"""Hosts a scene of any kind but a burglary."""

from __future__ import annotations

from dataclasses import replace
from types import ModuleType
from typing import Any

from msgspec import structs

from game.bots.scenes import learner
from game.content.drawing import drawing
from game.content.scenes.site import SceneSite
from game.core.command import Command
from game.core.rules import Disclosed
from game.hosts.host import Host
from game.hosts.scene_messages import SceneFixed, SceneUpdate
from game.play import changed_rules, scene_maps
from game.play.orders import Orders
from game.play.review import SceneDebrief
from game.play.scene_debrief import debrief_of, replayed
from game.play.scene_session import SceneSession, seed_for, terms_for
from game.rules.scenes import events
from game.rules.scenes.view import View
from game.saves.settings import load_settings
from game.scene import events as scene_events
from game.solver.scenes import SceneRun, solve


class SceneHost(Host[SceneSession]):
    @property
    def messages(self) -> tuple[type, type[SceneUpdate], tuple[ModuleType, ...]]:  # type: ignore[override]
        return SceneFixed, SceneUpdate, (scene_events, events, self._game.game.kind.events)

    @classmethod
    def start(cls, name: str, orders: Orders) -> SceneHost:
        """`name` is a scene's id or a map's path. Raises `FileFault`."""
        seed = seed_for(orders)
        return cls(SceneSession.start(scene_maps.site(name, seed), replace(orders, seed=seed)))

    def fixed(self) -> SceneFixed:
        site, terms = self.site, self._game.game.terms
        setting, doors = site.setting, site.building.doorways.values()
        hidden = {spot.id: spot.id for spot in setting.spots.values() if spot.fact}
        hidden |= {site.ends[d.id, room].id: d.id for d in doors if d.fact for room in d.rooms}
        posts = [piece.object.centre for piece in site.pieces.values() if piece.kind == "Post"]
        return SceneFixed(
            house=drawing(site),
            concealed=hidden,
            posts={
                room: tuple(at for at in posts if site.survey.room_under(at) == room)
                for room in site.building.rooms
            },
            scene=setting.id,
            title=setting.title,
            address=setting.says["address"],
            briefing=setting.says["briefing"],
            visitor=terms.visitor,
            security=terms.security,
            book=site.book,
        )

    def _update(self, told: Disclosed[View], **common: Any) -> SceneUpdate:
        site, view = self.site, told.view
        at_home = [id for id, p in view.people.items() if p.room == site.setting.people[id].room]
        return SceneUpdate(
            prepositions={id: site.building.rooms[id].preposition for id in view.rooms},
            homes={id: site.pieces[id].object.centre for id in at_home},
            rewinds=self._game.rewinds,
            rewind_blocked=self._game.rewind_blocked,
            **common,
        )

    @property
    def site(self) -> SceneSite:
        """The whole map, for its owner."""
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
        """For best scores: a single scene, with fair dice and starting ranks."""
        terms = self._game.game.terms
        if self.practice or self._watched or self._owner is not self:
            return False
        if self.changed_by_a_pack:
            return False
        usual = terms_for(Orders(terms.visitor.id)).visitor
        return terms.dice.luck == "fair" and terms.visitor == usual

    @property
    def changed_by_a_pack(self) -> bool:
        setting = self._game.site.setting
        return changed_rules.in_a_scene(setting.id, setting.kind)

    def rewind(self) -> Command:
        """Takes back the last command, and returns it. Raises `Refused`."""
        return self._game.rewind()

    def orders_again(self) -> Orders:
        """For another go by the same class, with a new seed."""
        terms, difficulty = self._game.game.terms, load_settings()[0].difficulty
        again = Orders(terms.visitor.id, cased=terms.cased, difficulty=difficulty)
        return replace(again, security=terms.security, room=terms.room)

    def again(self) -> SceneHost:
        """The same scene with a new seed. A designer's map is played as it was when opened."""
        orders, id = self.orders_again(), self.site.setting.id
        if id in self.site.book.scenes:
            return self.start(id, orders)
        return SceneHost(SceneSession.start(self.site, orders))

    def restarted(self, site: SceneSite, orders: Orders) -> SceneHost:
        """On a new version of the map. It is the same game, with the same autosave."""
        old = self._game
        host = SceneHost(SceneSession.start(site, orders.staying_in(old.view.room)))
        host._game.identity, host._game.autosave_checksum = old.identity, old.autosave_checksum
        host._autosave = self._autosave
        return host

    def debrief(self) -> SceneDebrief:
        return debrief_of(self._game)

    def replayed(self, moves: int, *, watched: bool) -> SceneHost:
        """The scene as it stood after so many moves, to watch or to take over."""
        return SceneHost(replayed(self._game, moves), watched=watched)

    def par(self) -> tuple[SceneHost, SceneRun]:
        """A winning run with this seed and the best dice, and a scene to play it back in."""
        terms = self._game.game.terms
        terms = structs.replace(terms, dice=structs.replace(terms.dice, luck="best"))
        job = SceneSession(self.site, terms, rewinds=0)
        run = solve(job.afresh().game, learner(self.site.setting.kind))
        return SceneHost(job, watched=True), run
