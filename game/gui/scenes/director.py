"""Acts out a command's events, in a scene of any kind."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import Rect, Surface, Vector2

from game.core.events import Event
from game.gui import colours
from game.gui.scenes import telling
from game.gui.scenes.stage import SceneStage
from game.gui.stage import effects, tags
from game.gui.stage.figure import Figure
from game.gui.stage.performer import Script
from game.gui.stage.player_director import PlayerDirector
from game.hosts.scene_messages import SceneUpdate
from game.rules.scenes.events import Spoke
from game.rules.scenes.view import View
from game.scene.building import Step
from game.scene.events import Began, Moved, Rolled
from game.text.scenes import wording

WORK_SECONDS, ARMS_LENGTH = 0.3, 36
READING = (1.4, 0.045)
"""Seconds for any line, and for each of its letters."""


class SceneDirector(PlayerDirector):
    stage: SceneStage
    keep_off: Callable[[], list[Rect]]
    """On screen, what speech must not cover."""
    _said: Sequence[tuple[Figure, Surface, float]] = ()

    def _act(self, events: Sequence[Event], update: SceneUpdate) -> Script:
        stage, seat, before, view = self.stage, self.stage.seat, self.stage.view, update.view
        stage.effects = [effect for effect in stage.effects if effect.kind != "speech"]
        began = next((event for event in events if isinstance(event, Began)), None)
        moves = [event for event in events if isinstance(event, Moved)]
        subject = began.object.partition(" ")[0] if began and not moves else ""
        yield from self._approach(subject)
        self.sound(wording.row_of(seat, began).sound if began else "")

        def look_in(step: Step) -> None:
            stage.crowd.follow(update, stage.floors.inside(step), walk=False)

        for event in events:
            if isinstance(event, Rolled) and not event.certain:
                yield from self._roll(event)
            elif isinstance(event, Moved) and (event.door, stage.player.room) in stage.site.ends:
                yield from self._go_through(event, update, "walk", look_in, last=event is moves[-1])
        if not moves:
            stage.player.pose = "work" if subject in before.things else "idle"
            yield WORK_SECONDS
        for sound in dict.fromkeys(wording.row_of(seat, e).sound for e in events if e is not began):
            self.sound(sound)
        self._pocket([id for id in view.carrying if id not in before.carrying])
        settle = stage.show(update, walk=True)
        self._tally(before, view)
        self._speak([event for event in events if isinstance(event, Spoke)])
        yield settle
        self.in_suspense = False
        if view.over:
            yield 1.2

    def _approach(self, id: str) -> Script:
        """Walk up to whoever or whatever the command is about, if it is in this room."""
        stage, floors, player = self.stage, self.stage.floors, self.stage.player
        figure, thing = stage.crowd.figures.get(id), stage.view.things.get(id)
        if figure and figure.room == player.room:
            side = 1 if player.place.x > figure.place.x else -1
            spot = floors.stand(player.room, figure.place + Vector2(side * ARMS_LENGTH, 0))
        elif thing and player.room in thing.rooms and thing.kind == "door":
            spot = floors.threshold(id, player.room)
        elif thing and player.room in thing.rooms:
            spot = floors.before(player.room, stage.rect_of(id))
        else:
            return
        yield player.walk_to(floors, player.room, stage.free_spot(player.room, spot))
        player.face(figure.place if figure else stage.rect_of(id).center)
        if figure:
            figure.face(player.place)

    def _pocket(self, taken: Sequence[str]) -> None:
        stage = self.stage
        for id in taken:
            if sprite := stage.sprite_of(id):
                start = stage.rect_of(id) if id in stage.items_on_show() else stage.player.rect
                self.add(effects.to_the_bag(sprite, Vector2(start.center), self.bag))

    def _tally(self, before: View, after: View) -> None:
        """What the move did to the danger dial, unless it is only that time passed."""
        stage, seat = self.stage, self.stage.seat
        id, row = next((id, row) for id, row in seat.book.dials.items() if row.danger)
        change = after.dials[id].value - before.dials[id].value
        figure, colour = telling.dial_change(seat, id, change, after.turn - before.turn)
        if change and colour != colours.CREAM and not after.over:
            label = tags.tag(f"{row.label} {figure}", self.unit, colour, row.icon)
            self.add(effects.rising(stage.player.place - (0, 46), label, stage.bodies))
            if colour == colours.RED:
                self.add(effects.noise(stage.player.place, 20))

    def bubbles(self) -> list[Rect]:
        """On the map, about where the speech that is on show goes."""
        if not any(effect.kind == "speech" for effect in self.stage.effects):
            return []
        zoom = self.stage.camera.zoom
        return [
            Rect((0, 0), Vector2(bubble.get_size()) / zoom).move_to(
                midbottom=figure.rect.move(0, -12).midtop
            )
            for figure, bubble, _ in self._said
        ]

    def _speak(self, said: Sequence[Spoke]) -> None:
        self._said = lines = [
            (figure, tags.speech(one.words, self.unit), READING[0] + READING[1] * len(one.words))
            for one in said
            if (figure := self.stage.figure(one.person))
        ]
        if lines:
            self.add(effects.conversing(lines, self.keep_off))
