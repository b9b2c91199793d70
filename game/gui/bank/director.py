"""Acts out a move at the table: figures walk, dice tumble, cards turn, and the turn passes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.core.events import Event
from game.gui import colours
from game.gui.audio import Audio
from game.gui.bank import showing, speech
from game.gui.bank.board import Board, colour_of
from game.gui.bank.card_art import guard_figure
from game.gui.bank.scenes import Opening, scene_for
from game.gui.bank.tray import Throw, Tray, TrayCard
from game.gui.pen import Pen
from game.gui.pictures import picture
from game.gui.stage import effects, tags
from game.gui.stage.performer import Performer, Script
from game.gui.tables import table
from game.rules.bank import events as e
from game.rules.bank.view import View
from game.text.bank import talk

SOUNDS = table("bank", "sounds", str)
THROW_SECONDS, READING_SECONDS, BANNER_SECONDS = 0.9, 2.2, 1.3
SPEAKING_SECONDS = 1.1


class Director(Performer):
    def __init__(self, board: Board, tray: Tray, audio: Audio, repaint: Callable[[], None]) -> None:
        super().__init__(board, audio)
        self.board, self.tray, self.repaint = board, tray, repaint
        self.purse: Callable[[int], Vector2] = lambda player: Vector2()
        self.acted: Callable[[Event], None] = lambda event: None
        self.staging = bool(board.seat.fixed.people)
        """Whether anyone is there to read a scene, and put it away."""
        self.scenes: list[Opening] = []
        """Waiting for the screen. Hurrying does not skip them."""
        self.you: int | None = None
        """Whose screen it is, if each player has their own."""

    def perform(self, events: Sequence[Event], view: View) -> None:
        self.begin(self._act(events, view))

    def _act(self, events: Sequence[Event], view: View) -> Script:
        board, seats = self.board, self.board.seat.crew
        board.paste(view)
        by_bot = bool(seats[board.view.seat].bot)
        # A bot's walk can leave the last dice and cards up for longer.
        talking = all(isinstance(event, e.Said | e.Called) for event in events)
        if not (by_bot or talking) or any(showing.for_the_tray(board.seat, x) for x in events):
            self.tray.clear()
        if view.turn_of == board.view.turn_of and view.round == board.view.round:
            self._update(action_points=view.action_points)
        for event in events:
            yield from self._before(event, view)
            self.sound(SOUNDS.get(event.kind, ""))
            if scene := self.staging and scene_for(board.seat, event, events):
                self.scenes.append(scene)
                yield 0.05
            if item := showing.for_the_tray(board.seat, event):
                self.tray.deal(item)
            if isinstance(item, Throw) and not scene:
                self.sound("dice")
                yield THROW_SECONDS
            self.acted(event)
            if isinstance(item, TrayCard):
                # A person reads a card that waits on them in their own time.
                theirs = event is events[-1] and not seats[view.seat].bot
                yield 0.3 if theirs or scene or isinstance(event, e.DyeBurst) else READING_SECONDS
            yield from self._after(event, view)
        board.show(view)
        self.repaint()
        if view.over:
            yield 1.2

    def _update(self, **fields: object) -> None:
        self.board.view = self.board.view._replace(**fields)  # type: ignore[arg-type]
        self.repaint()

    def _before(self, event: Event, view: View) -> Script:
        board = self.board
        match event:
            case e.LootRolled(seat=player) | e.LockTried(seat=player, cuffs=False):
                yield from self._walk_up_to(player, "Stash")
                board.robbers[player].pose = "work"
            case e.Escaped(seat=player):
                yield from self._walk_up_to(player, "Exit")
                board.gone.add(player)
            case e.Moved(seat=player, room=room):
                figure = board.followed = board.robbers[player]
                figure.wash, figure.pose = "", "idle"
                seconds = board.send(figure, room, "sneak")
                robbers = list(board.view.robbers)
                robbers[player] = replace(robbers[player], room=room)
                self._update(robbers=robbers)
                yield seconds / 2
                board.turn_up(room, view)
                yield seconds / 2
            case e.RoomRevealed(room=room):
                board.turn_up(room, view)
            case e.GuardMoved(guard=id, room=room):
                guard = board.guard(id, room)
                board.followed, guard.pose = guard, "idle"
                yield board.send(guard, room) + 0.2
            case e.GuardCardDrawn(seat=player, guard=id, card=card):
                board.guard(id, board.robbers[player].room).look = guard_figure(card)
                board.followed = board.robbers[player]

    def _walk_up_to(self, player: int, kind: str) -> Script:
        board, figure = self.board, self.board.robbers[player]
        if thing := board.part(figure.room, kind):
            figure.wash = ""
            beside = board.floors.before(figure.room, thing)
            yield figure.walk_to(board.floors, figure.room, beside, "sneak")
            figure.face(thing.center)

    def _after(self, event: Event, view: View) -> Script:
        board = self.board
        match event:
            case e.TensionChanged(by=by, tension=tension):
                self._update(tension=tension)
                colour = colours.RED if by > 0 else colours.GREEN
                tag = tags.tag(f"{by:+} tension", self.unit, colour)
                self.add(effects.rising(board.followed.place - (0, 70), tag, board.bodies))
            case e.AlarmSounded(countdown=countdown) | e.CountdownChanged(countdown=countdown):
                self._update(countdown=countdown)
                yield 0.5
            case e.NoiseChanged(by=by, noise=noise):
                self._update(noise=noise)
                tag = tags.tag(f"{by:+} noise", self.unit, colours.RED)
                self.add(effects.rising(board.followed.place - (0, 70), tag, board.bodies))
            case e.Said(seat=player) | e.Called(seat=player):
                if player not in board.gone:
                    board.followed = board.robbers[player]
                self._update(talk=view.talk)
                board.add(speech.saying(board, player, talk.spoken(board.seat, event), self.unit))
                yield SPEAKING_SECONDS * isinstance(event, e.Said)
            case e.LockTried(opened=True, verb=verb):
                self.sound("splinter" if verb == "force" else "unlock")
                self.add(effects.sparks(board.followed.place - (0, 24), colours.AMBER))
                yield 0.3
            case e.GuardRolled(guard=id, woke=True):
                board.guard(id, board.followed.room).pose = "idle"
            case e.Kept(seat=player, chips=chips):
                figure = board.robbers[player]
                hand, purse = figure.place - (0, 24), partial(self.purse, player)
                for _ in range(min(chips, 5)):
                    self.sound("take")
                    self.add(effects.to_the_bag(picture("props", "chip"), hand, purse))
                    yield 0.12
                figure.pose = "idle"
                yield board.send(figure, figure.room, "sneak")
            case e.TurnBegan(seat=player, round=round, action_points=points):
                yield 0.25
                board.followed = board.robbers[player]
                self._update(seat=player, turn_of=player, round=round, action_points=points)
                self.announce(player, "" if points else "loses this turn")
                yield 0.7

    def announce(self, player: int, but: str = "") -> None:
        """Say plainly whose turn it is: the screen is shared."""
        seat, who = self.board.seat, self.board.seat.crew[player]
        whose = "Your" if player == self.you else f"{who.name}’s"
        words = f"{who.name} {but}" if but else f"{whose} turn"
        width = min(420, Pen.blank(1, 1, self.unit).measure(words, 28, "heading")) + 116
        pen = Pen.blank(width, 80, self.unit)
        pen.leather((0, 0, width, 80))
        pen.portrait(who.character, (8, 8, 64, 64))
        pen.text(words, 88, 31, 28, colour_of(seat, player), "heading", width=424)
        note = f"Round {self.board.view.round}" + (" · bot" if who.bot else "")
        pen.text(note, 88, 59, 15, colours.MUTED)
        pen.frame(colour_of(seat, player), (0, 0, width, 80), 3)
        self.sound("stamp")
        slide = not self.board.settings.reduced_motion
        self.board.add(effects.banner(pen.surface, BANNER_SECONDS, slide=slide))
