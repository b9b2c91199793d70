"""Acts out a command's events, in the house."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import prod

from pygame import Surface, Vector2

from game.content import catalogue
from game.core.events import Event
from game.gui import colours
from game.gui.burglary.badges import gadget_art
from game.gui.burglary.choices import GOING
from game.gui.burglary.house import HouseStage
from game.gui.burglary.night_notice import night_notice
from game.gui.burglary.suspense import on_entering
from game.gui.burglary.tips import hanging_on
from game.gui.pictures import picture
from game.gui.stage import effects, tags
from game.gui.stage.performer import Script
from game.gui.stage.player_director import PlayerDirector
from game.gui.tables import table
from game.hosts.burglary_messages import BurglaryUpdate
from game.rules.burglary import events as e
from game.rules.burglary.components import THIEF
from game.rules.burglary.view import View
from game.scene.building import Step
from game.text.burglary.narrator import bark, keys_for
from game.text.burglary.outlook import came_to_nothing
from game.text.words import fill

SOUNDS = table("burglary", "sounds", str)
DOG = table("burglary", "dog", str)
FLASHES = table("burglary", "flashes", tuple[str, str, str])
NOTICES = table("burglary", "notices", str)
NOTICE_SECONDS = 4.5
WORK_SECONDS = {"lockpick": 0.7, "search": 0.55, "take": 0.15, "drop": 0.05, "wait": 0.15}


class Director(PlayerDirector):
    stage: HouseStage

    def _is_dog(self, event: Event) -> bool:
        person = self.stage.view.people.get(getattr(event, "person", ""))
        return person is not None and person.role == "dog"

    def _sound(self, event: Event) -> None:
        if self._is_dog(event) and event.kind in DOG:
            self.sound(DOG[event.kind])
            return
        own = catalogue.rulebook().verb(getattr(event, "verb", "")).sounds.get(event.kind)
        self.sound(own or next((SOUNDS[key] for key in keys_for(event) if key in SOUNDS), ""))

    def _act(self, events: Sequence[Event], update: BurglaryUpdate) -> Script:
        stage, began, view = self.stage, events[0], update.view
        assert isinstance(began, e.Began)
        before, moves = stage.shown, [event for event in events if isinstance(event, e.Moved)]
        yield from self._approach(began, view)
        self._sound(began)
        for event in events:
            if isinstance(event, e.Rolled) and not event.certain:
                yield from self._roll(event)
            elif isinstance(event, e.Moved):
                turns = (view.turn - before.view.turn) * (moves.index(event) + 1) // len(moves)
                entering = on_entering(before, update, turns)
                if event.door:
                    yield from self._move(event, entering, last=event.room == view.room)
                else:
                    yield from self._phase(event, entering)
        if began.verb not in GOING:
            stage.thief.pose = "work" if began.object in view.things else stage.thief.pose
            yield WORK_SECONDS.get(began.verb, 0.3)
        for event in events[1:]:
            self._mark(event)
        settle = stage.show(update, walk=True)
        for event in events:
            figure = stage.figure(who := getattr(event, "person", ""))
            role = view.people[who].role if who in view.people else ""
            if figure and (line := bark(event, view.turn, role)):
                self.add(effects.speaking(figure, tags.speech(line, self.unit), stage.bodies))
        yield settle
        self.in_suspense = False
        self._announce([event for event in events if not came_to_nothing(view, event)])
        if view.thief.held_by and (holder := stage.figure(view.thief.held_by)):
            holder.face(stage.thief.place)
            stage.thief.face(holder.place)
        if view.over:
            yield 0.7

    def _approach(self, began: e.Began, after: View) -> Script:
        """Walk up to whatever the command is about."""
        stage, floors, thief = self.stage, self.stage.floors, self.stage.thief
        id = after.thief.cover if began.verb == "hide" else began.object
        if began.verb == "use":
            opened = (id for id, t in after.things.items() if t != stage.view.things.get(id, t))
            id = next(opened, "")
        steps = stage.site.building.steps_from(thief.room)
        doors = [
            s.doorway.id
            for s in steps
            if id in (s.end, s.doorway.id) and s.doorway.id in after.things
        ]
        thing = stage.view.things.get(id)
        if began.verb in ("sneak", "walk", "flit", "phase"):
            return
        if doors:
            id, spot = doors[0], floors.threshold(doors[0], thief.room)
        elif id in stage.household.figures:
            near = stage.household.figures[id].place
            spot = floors.stand(thief.room, near.move_towards(thief.place, 26))
        elif thing and (thing.rooms or began.verb == "plant"):
            spot = floors.before(thief.room, stage.rect_of(id))
        else:
            return
        thief.wash = ""
        yield thief.walk_to(floors, thief.room, stage.free_spot(thief.room, spot), "sneak")
        thief.face(stage.rect_of(id).center)

    def _move(self, event: e.Moved, update: BurglaryUpdate, *, last: bool) -> Script:
        stage = self.stage

        def look_in(step: Step) -> None:
            inside = stage.floors.inside(step)
            stage.household.follow(update, stage.looks, inside, walk=False, midway=True)
            carried = (update.view.things[id].workings for id in update.view.carrying)
            if any(works and "noisy" in works.burdens for works in carried):
                self.sound("jingle")

        stage.thief.wash = ""
        gait = "walk" if event.verb in ("walk", "flit") else "sneak"
        yield from self._go_through(event, update, gait, look_in, last=last)

    def _phase(self, event: e.Moved, update: BurglaryUpdate) -> Script:
        """Up to the wall, and out of the other side of it."""
        stage, floors, thief = self.stage, self.stage.floors, self.stage.thief
        beyond = floors.stand(event.room, thief.place)
        near = floors.stand(thief.room, beyond)
        yield thief.walk_to(floors, thief.room, near, "sneak")
        self.add(effects.sparks(Vector2(thief.rect.center), colours.MOON))
        stage.shown, thief.wash = update, "ghost"
        stage.looks |= {event.room: "lit"}
        stage.redress()
        stage.household.follow(update, stage.looks, beyond, walk=False, midway=True)
        yield thief.walk([stage.free_spot(event.room, beyond)], "sneak") + 0.15
        thief.arrive()
        thief.room, thief.wash = event.room, ""
        self.add(effects.sparks(Vector2(thief.rect.center), colours.MOON))

    def _announce(self, events: Sequence[Event]) -> None:
        """It is shown even if the move is hurried, since it changes what is safe."""
        lines = [(event.does, event.text) for event in events if isinstance(event, e.Tightened)]
        title = NOTICES["tightened" if lines else "hastened"]
        if sooner := sum(event.turns for event in events if isinstance(event, e.Hastened)):
            lines.append(("", fill(NOTICES["sooner"], turns=sooner)))
        if lines:
            notice, slide = (
                night_notice(title, lines, self.unit),
                not self.stage.settings.reduced_motion,
            )
            self.stage.add(
                effects.banner(notice, NOTICE_SECONDS, slide=slide, at=self._corner(notice))
            )
            self.audio.play(SOUNDS["tightened" if lines[0][0] else "hastened"])

    def _corner(self, notice: Surface) -> str:
        """The one where a notice hides least of the thief and their room."""
        stage, camera = self.stage, self.stage.camera
        # The camera may still be on its way.
        shift = (camera.centre - camera.held_within(stage.aim(), camera.world)) * camera.zoom
        thief, room = (
            camera.frame(stage.rect_of(id)).move(shift) for id in (THIEF, stage.thief.room)
        )

        def hidden(corner: str) -> tuple[bool, int]:
            rect = effects.in_corner(notice, camera, corner)
            return rect.colliderect(thief), prod(rect.clip(room).size)

        return min(("topleft", "topright", "bottomleft", "bottomright"), key=hidden)

    def _flash(self, event: Event) -> None:
        """A few words over where it happened, or at the edge of the map nearest to that."""
        stage = self.stage
        if key := next((key for key in keys_for(event) if key in FLASHES), ""):
            icon, colour, words = FLASHES[key]
            about = (getattr(event, field, "") for field in ("thing", "room", "person"))
            known = {*stage.view.things, *stage.view.rooms, *stage.household.figures}
            at = Vector2(stage.rect_of(next((id for id in about if id in known), THIEF)).center)
            label = tags.tag(words, self.unit, getattr(colours, colour), icon)
            self.add(replace(effects.rising(at, label, stage.bodies), kind=event.kind, seconds=2))
            if isinstance(event, e.Rang | e.WentOff):
                self.add(effects.noise(at, 70))

    def _mark(self, event: Event) -> None:
        stage = self.stage
        if not isinstance(event, e.Tightened | e.Hastened):
            self._sound(event)
        self._flash(event)
        match event:
            case e.NoiseMade(room=room, amount=amount):
                here = room == stage.thief.room
                at = stage.thief.place if here else stage.floors.middle(room)
                self.add(effects.noise(at, amount))
                label = tags.tag(f"+{amount}", self.unit, colours.AMBER, "volume_high")
                self.add(effects.rising(at - (0, 46), label, stage.bodies))
            case e.Took(item=item) if sprite := stage.sprite_of(item):
                # What comes out of a pocket was never on the map.
                start = stage.rect_of(item if item in stage.items_on_show() else THIEF)
                self.add(effects.to_the_bag(sprite, Vector2(start.center), self.bag))
            case e.Switched(thing=switch) if switch in stage.view.things:
                hanging = {
                    id: stage.view.things[id].workings for id in hanging_on(stage.view, switch)
                }
                for id in (switch, *hanging):
                    self.add(effects.sparks(Vector2(stage.rect_of(id).center), colours.MOON))
                self.sound("shutter" * any(works and works.shutter for works in hanging.values()))
            case e.Spent(tool=tool):
                above = stage.thief.place - (28, 30)
                self.add(
                    replace(
                        effects.rising(above, picture("gadgets", gadget_art(tool))), kind=event.kind
                    )
                )
            case e.Opened(thing=thing, verb=verb) | e.Failed(verb="bash" as verb, object=thing):
                colour = colours.MOON if verb in ("magic_open", "knock") else colours.AMBER
                self.add(effects.sparks(Vector2(stage.rect_of(thing).center), colour))
            case e.Hurt():
                self.add(effects.sparks(Vector2(stage.thief.rect.center), colours.RED))
