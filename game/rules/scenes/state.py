"""The base of each kind's state: the player, the people, and what the player knows of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import esper

from game.rules.scenes import events as e
from game.rules.scenes.book import SceneBook
from game.rules.scenes.components import Finished, LastSeen, Used
from game.rules.scenes.setting import SceneTerms, Setting
from game.scene import components as c
from game.scene import fog
from game.scene.building import Step
from game.scene.checks import Check
from game.scene.components import PLAYER, SCENE
from game.scene.speech import spoken
from game.scene.state import SceneState

SIDES = 20


class KindState(SceneState):
    """Whatever depends on the seed is dealt into components, so that `suppose` can remove it."""

    setting: Setting
    supposing = False
    """It is the copy in which forecasts are tried. Systems must leave nothing to chance there."""

    def __init__(
        self,
        setting: Setting,
        book: SceneBook,
        terms: SceneTerms,
        systems: Sequence[esper.Processor],
        numbers: Any,
    ) -> None:
        super().__init__(setting, book.verbs, book.verbs["wait"], terms.dice, systems)
        self.book, self.terms, self.numbers = book, terms, numbers
        for id in setting.entries:
            if id not in self.world:
                self.world.spawn(id)
        for person in setting.people.values():
            self.world.put(person.id, c.Place(person.room))
        if terms.room and terms.room not in self.building.rooms:
            raise ValueError(f"{terms.room!r:.40} is no room to start in")
        self.world.spawn(PLAYER, c.Place(terms.room or setting.start), Used())

    def deal(self) -> None:
        """Sets up a new scene from the seed."""

    def open_the_way_back(self) -> None:
        """For a start in a chosen room: a way from the usual start is known, and stands open."""
        start, routes = self.setting.start, self.building.routes
        ways = routes(start, lambda step: step.doorway.on_foot) | routes(start, self.can_pass)
        for step in ways.get(self.here, ()):
            self.learn(step.doorway.id)
            if self.is_shut(step.doorway.id):
                self.world.change(step.doorway.id, c.Fastening, shut=False)

    def suppose(self) -> None:
        """Removes all that the player does not know. A kind adds its own secrets to this."""
        for id in [id for id in self.setting.people if not self.sees(id)]:
            self.world.remove(id, c.Place)

    def sees_into(self, room: str) -> bool:
        return room == self.here

    def sees(self, person: str) -> bool:
        room = self.room_of(person)
        return bool(room) and self.sees_into(room)

    def placed(self, person: str) -> str:
        """Their room, if the player can tell it now by any means."""
        return self.room_of(person) if self.sees(person) else ""

    def risk(self, step: Step) -> int:
        """As far as the player knows. Of equally short ways, `go` takes the one with least."""
        return 0

    def has_knack(self, key: str) -> bool:
        return key in self.book.knacks_of(self.terms.visitor.bonuses)

    def can_pass(self, step: Step) -> bool:
        """Whether `go` may use a known doorway."""
        return step.doorway.on_foot and not self.is_shut(step.doorway.id)

    @property
    def here(self) -> str:
        return self.world.get(PLAYER, c.Place).room

    @property
    def look(self) -> str:
        """The player's figure."""
        return self.terms.visitor.id

    @property
    def over(self) -> bool:
        return self.world.has(SCENE, Finished)

    def people_in(self, room: str) -> list[str]:
        places = self.world.by_id(c.Place)
        return [id for id in self.setting.people if id in places and places[id].room == room]

    def label(self, id: str) -> str:
        if person := self.setting.people.get(id):
            return person.label
        if id in self.building.rooms or id in self.building.doorways or id in self.setting.things:
            return super().label(id)
        entry = self.setting.entries.get(id)
        return str(entry.says.get("label", id)) if entry else self.book.names.get(id, id)

    def learn(self, id: str) -> None:
        """The player can now name it."""
        if door := self.building.doorways.get(id):
            fog.learn_doorway(self, door)
        elif id in self.building.rooms:
            fog.learn_name(self, id)
        elif not self.knows(id):
            self.world.put(id, c.Known())

    def learn_the_plan(self) -> None:
        """Every room, and every doorway that is not hidden."""
        for room in self.building.rooms:
            self.world.put(room, c.Intel("cased"))
        for door in self.building.doorways.values():
            if not door.fact:
                self.learn(door.id)

    def look_around(self) -> None:
        """Brings what the player knows up to what they can see."""
        fog.see_room(self, self.here)
        for room, intel in self.world.each(c.Intel):
            if intel.level != "seen" and self.sees_into(room):
                fog.see_room(self, room)
        for id in self.setting.people:
            last = self.world.find(id, LastSeen)
            if room := self.placed(id):
                self.learn(id)
                if last is None or last.room != room:
                    self.world.put(id, LastSeen(room))
            elif last and self.sees_into(last.room):
                self.world.remove(id, LastSeen)

    def check(self, verb: str, difficulty: int, bonus: int = 0) -> Check:
        """A d20 and the player's bonus in the skill of the verb's row."""
        row = self.verbs[verb]
        bonus += row.bonus + self.terms.visitor.bonuses.get(row.skill, 0)
        return Check(SIDES, bonus, difficulty, certain=False)

    def say(self, person: str, occasion: str, /, **about: str) -> None:
        """Their own line, or else the book's. `about` gives ids for the words in its {braces}."""
        if self.supposing:
            return
        lines = self.setting.people[person].lines.get(occasion) or self.book.lines[occasion]
        line = self.dice.stream("line", person, occasion, self.turn).pick(lines)
        self.tell(e.Spoke(person, spoken(line, {k: self.label(id) for k, id in about.items()})))

    def end(
        self, outcome: str, score: int = 0, haul: int = 0, takings: tuple[str, ...] = ()
    ) -> None:
        """`outcome` is a key of the book's endings. Only the first counts."""
        if not self.over:
            self.world.put(SCENE, Finished(outcome, score, haul, takings))
            self.tell(e.SceneEnded(outcome, self.book.endings[outcome].won))
