"""The table online. Everyone else's moves are shown as a bot's are at one screen."""

from __future__ import annotations

from dataclasses import replace

import pygame
from pygame import FRect

from game.core.errors import Refused
from game.gui import colours
from game.gui.app import App
from game.gui.bank import dashboard, speech, tray
from game.gui.bank.board import colour_of
from game.gui.bank.controls import ControlledTable
from game.gui.bank.table import BOT_THINKS, HURRY, LINE
from game.gui.online import chat_key, dock
from game.gui.online.acts import OnlineActs, wants_the_screen
from game.gui.online.company import may_cover
from game.gui.online.form import ENTERS
from game.gui.online.pointing import pointed
from game.gui.online.requests import PauseOnline, ShowCompany
from game.gui.online.status import status
from game.gui.online.visit import ShownGame, Talk, Visit
from game.gui.online.words import plain, say
from game.gui.screens.playing import Pixel, submit_typed
from game.gui.screens.screen import Screen
from game.online.requests import PointAt
from game.saves.format import Line
from game.text.console import Reply, help_lines, refusal
from game.text.online import commands, wording

AWAKE_SECONDS = 1.5
"""For the camera to come to rest, before a window that is only waiting stops drawing."""
TYPING_SECONDS = 4.0
"""After the last letter of an unfinished line, before another screen may take the keyboard."""
TALLEST_DOCK, IN_A_BUBBLE = 126, 80
SKIPPED_A_FRAME = 3
DROPS_SCENES_FROM = 80
"""Moves behind. Whoever has been away so long would have a scene to put away for each round."""


class OnlineTable(ControlledTable):
    def __init__(self, app: App, visit: Visit, game: ShownGame) -> None:
        self.visit, self.feed = visit, game.feed
        super().__init__(app, game.console)
        self.director.you = visit.sitting.me.seat
        self.dock_box: FRect | None = None
        self._awake = AWAKE_SECONDS
        self._others_moved = False
        self._typing_for = 0.0
        self._refused_line = ""
        """It may have been meant for the chat, where Enter now sends it."""

    @property
    def busy(self) -> bool:
        acting_out = self.director.busy or bool(self.director.scenes or self.stage.effects)
        return acting_out or not self._settled or self.feed.has_more

    @property
    def animated(self) -> bool:  # type: ignore[override]
        return bool(self.moves) or self._awake > 0

    @property
    def hurriable(self) -> bool:
        return self.busy and not self.moves

    @property
    def _may_act(self) -> bool:
        return self.seat.update.acting is not None

    @property
    def _other_act_is_due(self) -> bool:
        return wants_the_screen(self.seat)

    def _other_act(self) -> Screen:
        assert self.visit.game
        return OnlineActs(self.app, self.visit, self.visit.game, self._catch_up)

    def _in_place_of_the_moves(self, *, choosing: bool) -> str:
        sitting = self.visit.sitting
        if choosing:
            return "You must choose."
        if not self._settled or self.feed.queue:
            return HURRY
        if self.feed.moving or not sitting.linked:
            return status(self.visit).text
        if sitting.me.seat in sitting.company.covered:
            return say("covered_how", key=chat_key.label())
        waited_on = (wording.holder(sitting, seat) for seat in wording.waited_on(sitting))
        stuck = may_cover(sitting) and any(one and not one.here for one in waited_on)
        pastime = "watching_how" if sitting.me.seat is None else "point_how"
        advice = say("cover_how" if stuck else pastime, key=chat_key.label())
        return f"{plain(wording.waiting(sitting))} {advice}"

    def _offer(self) -> None:
        super()._offer()
        self.bots_alone &= bool(self.feed.queue)

    def _paint_felt(self) -> None:
        """The dock gives way to a choice that needs the room."""
        pen = self.panels.pen
        foot = pen.height - LINE - 6
        spare = foot - dashboard.TOP - 24 - self.tray.needed / pen.unit
        height = max(dock.HEAD, min(TALLEST_DOCK, spare))
        height = dock.HEAD if height < dock.HEAD + dock.ROW + 4 else height
        self.kept_in_column = height + 4
        self.dock_box = FRect(self._width + 10, foot - height, tray.WIDTH, height)
        super()._paint_felt()

    def refresh(self) -> None:
        """Who is here has changed, or the link has."""
        if not self.moves:
            self._offer()
        else:
            self._paint_dashboard()

    def hear(self, talk: Talk) -> None:
        story, remark = self.seat.story, talk.remark
        story.insert(len(story) - self._untold, talk.line)
        self.panels.paint_story()
        if remark is None:
            return
        player = remark.seat if remark.seat in range(len(self.seat.crew)) else None
        if remark.what == "pointed" and remark.text in self.stage.floors.extent:
            colour = colours.CREAM if player is None else colour_of(self.seat, player)
            self.stage.add(pointed(self.stage, remark.text, remark.name, colour, self.app.unit))
        elif remark.what == "said" and player is not None and self.app.screen is self:
            words = plain(remark.text, IN_A_BUBBLE)
            self.stage.add(speech.saying(self.stage, player, words, self.app.unit))

    def handle(self, event: pygame.Event) -> None:
        self._awake = AWAKE_SECONDS
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN):
            line, self._refused_line, self._typing_for = self._refused_line, "", TYPING_SECONDS
            if line and self.typing and event.type == pygame.KEYDOWN and event.key in ENTERS:
                self._typed(f"chat {line}")
                return
        super().handle(event)

    def on_click(self, at: Pixel, button: int) -> None:
        if button != pygame.BUTTON_RIGHT or not self.on_stage(at):
            super().on_click(at, button)
            return
        room = self.stage.floors.room_at(self.stage.camera.to_map(at))
        if room in self.seat.view.building.rooms:
            self.visit.sitting.ask(PointAt(room))

    def back(self) -> None:
        self.app.ask(PauseOnline())

    def _typed(self, line: str) -> None:
        verb, rest = commands.split(line) or ("", "")
        if verb in ("who", "invite"):
            self.app.ask(ShowCompany())
        elif verb:
            try:
                self.visit.sitting.ask(commands.deed(self.visit.sitting, verb, rest))
            except Refused as why:
                self._answer(refusal(plain(str(why))))
        elif line.lower().split() == ["help", "table"]:
            self._answer(Reply(help_lines(wording.words()["commands"], {})))
        elif self.console.asks_for_secrets(line):
            self.open_crew_sheet()
        else:
            self.director.skip()
            self.panels.story_fresh = len(self.seat.story)
            reply = submit_typed(self.app, self.console, line)
            if reply and not reply.ok and reply.lines:
                *first, last = reply.lines
                offer = Line(f"{last.text} {say('say_it_instead')}", last.tone)
                self._refused_line, reply = line, replace(reply, lines=[*first, offer])
            if reply:
                self._answer(reply)

    def _answer(self, reply: Reply) -> None:
        if self.seat.view is not self._performed:
            super()._answer(reply)
            return
        if reply.lines:
            super()._answer(reply)
        # A move has gone off to the server, or has been refused there.
        if self._may_act != bool(self.moves):
            self._offer()

    def _settle(self) -> None:
        """Someone else's move does not shut a story that is being read."""
        panels = self.panels
        reading, back = panels.story_held, panels.story_back
        super()._settle()
        if reading and self.app.screen is self:
            panels.scroll_story(0)
            panels.scroll_story(back)
        if self.moves and self._others_moved:
            self.app.gate.appeared()
        self._others_moved = not self.moves

    def update(self, seconds: float) -> None:
        self._awake = AWAKE_SECONDS if self.busy else self._awake - seconds
        self._typing_for -= seconds
        mid_sentence = self.typing and self.panels.line.text and self._typing_for > 0
        if mid_sentence and (self.director.scenes or self._other_act_is_due or self.seat.view.over):
            # There, the next space would play a card.
            self.animate(seconds)
            return
        for _ in range(SKIPPED_A_FRAME):
            if len(self.feed.queue) >= DROPS_SCENES_FROM:
                self.director.scenes.clear()
            if self.feed.far_behind and not self.director.scenes:
                self.director.skip()
                if not self.director.scenes:
                    self._let_a_bot_move()
        if not self.feed.queue:
            self._thinking = BOT_THINKS
        super().update(seconds * self.feed.pace)
        if self.feed.has_more and not self.feed.queue and self.app.screen is self:
            self._let_a_bot_move()
