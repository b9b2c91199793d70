"""The table: hands moves to the console, and its replies to the board, the tray and the panels."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.core.events import Event
from game.gui import colours, keys
from game.gui.app import App
from game.gui.bank import calls, dashboard, hand, offers, showing, tray
from game.gui.bank.board import Board
from game.gui.bank.director import Director
from game.gui.bank.full.acts import Acts, wants_the_screen
from game.gui.bank.full.crew_sheet import CrewSheet, extra_moves
from game.gui.bank.marks import Marks
from game.gui.bank.requests import SetUpBank
from game.gui.bank.scenes import scene_for
from game.gui.pen import Pen
from game.gui.requests import ShowEnd
from game.gui.screens.dialog import Dialog
from game.gui.screens.pause import Pause
from game.gui.screens.playing import Playing, submit_typed
from game.gui.screens.screen import Screen
from game.gui.widgets.button import Button, button
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.panels import Panels, hint_note
from game.saves.format import Line
from game.seats.bank import BankMove
from game.text.bank import calling, describe, hints
from game.text.bank.console import BankConsole
from game.text.bank.narrator import narrate
from game.text.console import Reply

BAR, STORY, LINE = 60, 72, 46
BOT_THINKS = 0.15
COLUMN = tray.WIDTH + 20
"""The tray's, with its margins."""
CREW_BUTTONS = 52
LINES_THAT_FIT = 3
HURRY = "Click, or press Space, to hurry things along."


class TableScreen(Playing):
    stage: Board
    director: Director
    kept_in_column = 0.0
    """Units that are left free at the foot of the tray's column."""

    def __init__(self, app: App, console: BankConsole) -> None:
        super().__init__(app)
        self.console, self.seat = console, console.seat
        self.stage = Board(self.seat, app.settings)
        self.marks, self.tray = Marks(self.stage), tray.Tray(lambda: app.settings.reduced_motion)
        self.panels = Panels(self._story, CommandLine(console.completions, self._typed))
        self._untold = 0
        """The story's last lines wait for the table to catch up, so as to give no die away."""
        self.director = Director(self.stage, self.tray, app.audio, self._paint_dashboard)
        self.director.purse = lambda player: (
            Vector2(self._purses[player].center) + self.panels.rect("side").topleft
        )
        self.director.acted = self._tell
        self.moves: list[BankMove] = []
        """One for each of `buttons`."""
        self.numbered = 0
        """How many of them a number key presses."""
        self.explained: BankMove | None = None
        self.crew_button: Button | None = None
        self.crew_buttons: list[Button] = []
        self.on_fixed: Button | None = None
        """The focus has left the moves for one of `crew_buttons`."""
        self.bots_alone = False
        self._tip: tuple[Surface, Rect] | None = None
        self._settled = self._announced = False
        self._thinking = 0.0
        self._performed = self.seat.view
        if waiting := showing.still_waiting(self.seat):
            self.tray.deal(waiting)
        elif not self.seat.begun:
            for card in showing.brought(self.seat):
                self.tray.deal(card)
        if not self.seat.story:
            self.seat.story.append(Line(self.seat.view.mission.text))
            self.seat.story.append(Line(describe.mission(self.seat), "good"))

    @property
    def busy(self) -> bool:
        bots_turn = bool(self.seat.acting.bot) and not self.seat.view.over
        acting_out = self.director.busy or bool(self.director.scenes)
        return acting_out or not self._settled or bool(self.stage.effects) or bots_turn

    @property
    def hurriable(self) -> bool:
        return not self.moves

    @property
    def _has_calls(self) -> bool:
        """People can simply speak to each other."""
        return self.seat.view.talk is not None and 0 < len(self.seat.fixed.people) < len(
            self.seat.crew
        )

    @property
    def _may_act(self) -> bool:
        """Whether the next move is for someone at this screen."""
        return not (self.seat.acting.bot or self.seat.view.over)

    @property
    def _other_act_is_due(self) -> bool:
        return wants_the_screen(self.seat)

    def _other_act(self) -> Screen:
        return Acts(self.app, self.console, self.back, self._catch_up)

    def _story(self) -> list[Line]:
        return self.seat.story[: -self._untold or None]

    def _tell(self, event: Event) -> None:
        self._untold = max(0, self._untold - len(narrate(self.seat, [event])))
        self.panels.paint_story()

    def build(self) -> None:
        pen = self.app.ruler()
        self.marks.unit = self.director.unit = self.tray.unit = pen.unit
        self._width, foot = pen.width - COLUMN, pen.height - STORY
        self._bar_top = foot - BAR
        line = (self._width, pen.height - LINE, COLUMN, LINE)
        self.panels.place(pen, (0, foot, self._width, STORY), line)
        across = self._width - dashboard.SIDE
        self._hand_top = self._bar_top - hand.height(self.seat, across)
        stage = across, self._hand_top - dashboard.TOP
        self.stage.resize(pen.rect((dashboard.SIDE, dashboard.TOP, *stage)))
        self._offer()

    def _paint_dashboard(self, coming: int = 0) -> None:
        panels, view = self.panels, self.stage.view
        if panels.outdated("top", view, coming):
            top = panels.sheet("top", (0, 0, panels.pen.width, dashboard.TOP))
            dashboard.paint_top(top, view, coming)
        kept = CREW_BUTTONS * bool(view.full or self._has_calls)
        if panels.outdated("side", view, self.seat.crew, kept):
            box = (0, dashboard.TOP, dashboard.SIDE, self._bar_top - dashboard.TOP)
            self._purses = dashboard.paint_side(panels.sheet("side", box), self.seat, view, kept)
        danger = 2 if view.countdown is not None else int(view.tension * 2 > view.tension_max)
        self.app.audio.score(danger, outdoors=False)

    def _paint_felt(self) -> None:
        """The tray's column. The hint gives way to a choice that needs the room."""
        pen = self.panels.pen
        box = (self._width, dashboard.TOP, COLUMN, pen.height - dashboard.TOP - LINE)
        felt = self.panels.sheet("felt", box)
        felt.fill(colours.mix(colours.FELT, colours.INK, 0.45), felt.whole)
        felt.fill(colours.OLD_BRASS, (0, 0, 1, felt.height))
        teach = self.app.settings.hints and bool(self.moves)
        hint = hints.hint(self.seat, typed=False) if teach else ""
        height = felt.height - self.kept_in_column
        spare = height - self.tray.needed / pen.unit - 16
        fits = felt.wrapped(hint, tray.WIDTH - 42, 15, colours.PEN).get_height() / pen.unit + 30
        room, foot = min(150, spare), height + 4
        foot = hint_note(felt.at(10, 0), tray.WIDTH, foot, hint * (fits <= spare), room)
        self.tray.area = pen.rect((self._width + 10, dashboard.TOP + 10, tray.WIDTH, foot - 14))

    def _offer(self) -> None:
        """Lay out what the acting person may do, unless a move is playing out or a bot acts."""
        seat, pen = self.seat, self.panels.pen
        live = self._settled and self._may_act and not self._other_act_is_due
        choices = offers.in_the_tray(seat) if live else []
        self.fixed = self._fixed_buttons(pen, live)
        self.moves = choices or (offers.in_the_bar(seat) if live else [])
        self.tray.reserved = sum(
            pen.px(offers.choice_height(pen, seat, move) + 5) for move in choices
        )
        self._paint_felt()
        bar = self.panels.sheet("bar", (0, self._bar_top, self._width, BAR))
        bar.leather((0, 0, self._width + 1, BAR + 1))
        bar.fill(colours.OLD_BRASS, (0, 0, self._width + 1, 1))
        if choices:
            corner = pen.at(self.tray.area.left / pen.unit, self.tray.bottom / pen.unit + 6)
            self.buttons = offers.choice_buttons(corner, seat, choices, self.choose)
        else:
            corner = pen.at(0, self._bar_top)
            self.buttons = offers.action_buttons(corner, self._width, seat, self.moves, self.choose)
        self.numbered = len(self.buttons)
        self._offer_the_hand(live and not choices)
        if choices or not live:
            waiting = self._in_place_of_the_moves(choosing=bool(choices))
            inside = (seat.crew[player] for player in seat.view.seats("inside"))
            self.bots_alone = all(who.bot for who in inside) and not seat.view.over
            if self.bots_alone:
                key = keys.key_for("choose")
                waiting = f"Only bots are left inside. Click here, or press {key}, to skip ahead."
            middle, room = self._width / 2, self._width - 24
            bar.text(waiting, middle, BAR / 2, 17, colours.MUTED, anchor="center", width=room)
        walks = (move for move in seat.options if move.command.verb == "move" and live)
        self.marks.ways = {move.command: move.forecast for move in walks if move.forecast}
        # Nothing is in focus until it is worth doing, or a stray Enter would spend an action.
        worth_it = (n for n, m in enumerate(self.moves) if m.forecast and (choices or n == 0))
        self.focus, self.on_fixed = next(worth_it, -1), None
        self.explain(None)

    def _in_place_of_the_moves(self, *, choosing: bool) -> str:
        return f"{self.seat.acting.name} must choose." if choosing else HURRY

    def _offer_the_hand(self, live: bool) -> None:
        if not self.seat.view.finale:
            return
        x, y, across = dashboard.SIDE, self._hand_top, self._width - dashboard.SIDE
        hand.paint(self.panels.sheet("hand", (x, y, across, self._bar_top - y)), self.seat)
        if live:
            for move, one in hand.buttons(self.panels.pen.at(x, y), across, self.seat, self.choose):
                self.moves.append(move)
                self.buttons.append(one)

    def _fixed_buttons(self, pen: Pen, live: bool) -> list[Button]:
        """Those that are no move, and are there whoever must act."""
        fixed = [button(pen, "", (pen.width - 46, 6, 38, 33), self.back, icon="pause")]
        box: tuple[float, float, float, float] = (pen.width - 166, 6, 114, 33)
        key = keys.key_for("zoom")
        zoom = self.stage.camera.cycle_zoom
        fixed.append(button(pen, "Zoom", box, zoom, icon="magnify", key=key, size=15, repeats=True))
        self.crew_buttons = []
        pitch = (dashboard.SIDE - 10) / max(1, self._has_calls + bool(self.seat.view.full))
        box = (8, self._bar_top - CREW_BUTTONS, pitch - 6, CREW_BUTTONS - 4)
        if self._has_calls:
            key, call, note = keys.key_for("go"), self.open_call_sheet, "go, or leave"
            self.crew_buttons.append(button(pen, "Call", box, call, key=key, note=note, size=15))
            box = (8 + pitch, *box[1:])
        if self.seat.view.full:
            moves = extra_moves(self.seat) if live else []
            verbs = dict.fromkeys(move.command.verb for move in moves if not move.blocked)
            note = ", ".join(verbs) or ("and cards" if self.seat.fixed.people else "and clues")
            key, show = keys.key_for("more"), self.open_crew_sheet
            self.crew_button = button(pen, "Crew", box, show, key=key, note=note, size=15)
            self.crew_buttons.append(self.crew_button)
        return fixed + self.crew_buttons

    def explain(self, move: BankMove | None) -> None:
        """At the foot of the tray's column, where it hides no room."""
        self._tip, self.marks.route = None, []
        self.marks.hovered = move.command.object if move and move.command.verb == "move" else ""
        if move and not offers.in_the_tray(self.seat):
            tip, felt = offers.tip(self.seat, move, self.app.unit), self.panels.rect("felt")
            self._tip = tip, tip.get_rect(bottomleft=(self.tray.area.left, self.tray.area.bottom))
            self._tip[1].clamp_ip(felt)
        self.explained = move
        self._paint_dashboard(move.forecast.tension if move and move.forecast else 0)

    def hurry(self) -> None:
        self.director.skip()
        self.tray.update(tray.TUMBLE_SECONDS)
        self._thinking = BOT_THINKS

    def play_the_bots(self) -> None:
        while self._let_a_bot_move():
            self.director.skip()
            self.director.scenes.clear()

    def _let_a_bot_move(self) -> bool:
        told = len(self.seat.story)
        if reply := self.console.bot_move():
            self.panels.story_fresh = told
            self._answer(reply)
        return reply is not None

    def back(self) -> None:
        setup = self.seat.host.setup
        fixed = self.console.campaign or setup.finale
        again = None if fixed else self.app.asking(SetUpBank(setup))
        self.app.push(Pause(self.app, self.console, setup.seed, again, {}))

    def choose(self, move: BankMove) -> None:
        play = partial(self._play, move.command)
        if move.forecast is None:
            self.app.audio.play("refuse")
        elif doubt := describe.second_thoughts(self.seat, move.command, move.forecast):
            title, text, go_on = doubt
            self.app.push(Dialog(self.app, title, text, {"Think again": None, go_on: play}))
        else:
            play()

    def _play(self, command: Command, sender: int | None = None) -> None:
        self.panels.story_fresh = len(self.seat.story)
        self._answer(self.console.play(command, sender))

    def _typed(self, line: str) -> None:
        # A typed move is the next person's, so any bots before them play first.
        if not calling.is_call(line):
            self.play_the_bots()
        self.director.skip()
        if self.seat.view.face_down:
            self.hurry()
            return
        if self.console.asks_for_secrets(line):
            self.open_crew_sheet()
            return
        self.panels.story_fresh = len(self.seat.story)
        if reply := submit_typed(self.app, self.console, line):
            self._answer(reply)

    def _answer(self, reply: Reply) -> None:
        moved = self.seat.view is not self._performed
        if moved:
            self._performed, self._settled, self._thinking = self.seat.view, False, 0
            self.director.perform(reply.events, self.seat.view)
            self._untold = len(narrate(self.seat, reply.events))
            self.app.notify(self.console.keep())
            self._offer()
        else:
            self.director.skip()
            self.seat.story += reply.lines
            self.panels.story_open = len(reply.lines) > LINES_THAT_FIT
            self.panels.paint_story()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self.tray.update(seconds * self.app.settings.animation_speed)

    def update(self, seconds: float) -> None:
        if not self._announced:
            self._announced = True
            if not self._other_act_is_due:
                self.director.announce(self.seat.view.seat)
        if self.director.scenes:
            self._give_way(self.director.scenes.pop(0)(self.app, self.seat))
            return
        self.animate(seconds)
        if self.director.busy or self.director.scenes:
            return
        if not self._settled:
            self._settle()
        if self.app.screen is not self:
            return
        self._thinking += seconds * self.app.settings.animation_speed
        if self._thinking >= BOT_THINKS:
            self._let_a_bot_move()

    def _give_way(self, screen: Screen) -> None:
        """By the time that the table is back, the pointer will have moved and the talk be stale."""
        self.pointer = None
        self.stage.effects.clear()
        self.app.push(screen)

    def close_menu(self) -> None:
        """The route was to a room that is no longer under the pointer."""
        if self.marks.route:
            self.explain(None)

    def _settle(self) -> None:
        self._settled, self._untold = True, 0
        if self.seat.view.over:
            self.app.ask(ShowEnd(self.console))
            return
        if self._other_act_is_due:
            self._give_way(self._other_act())
            return
        self.panels.shut_story()
        self._offer()
        if self.pointer:
            self.on_hover(self.pointer)

    def _catch_up(self, events: Sequence[Event]) -> None:
        """With what happened while another act had the screen."""
        if self.seat.view.over and not any(scene_for(self.seat, event, events) for event in events):
            self.app.ask(ShowEnd(self.console))
        else:
            self._announced = True
            self._answer(Reply((), events=events))
            self.build()

    def open_call_sheet(self, room: str = "") -> None:
        if self._has_calls and calls.hearers(self.seat):
            self.hurry()
            here = self.seat.view.robbers[calling.caller(self.seat)].room
            self.app.push(calls.CallSheet(self.app, self.seat, self._play, room or here))
        else:
            self.app.audio.play("refuse")

    def open_crew_sheet(self) -> None:
        if self.seat.view.full:
            self.hurry()
            live = self._settled and self._may_act and not offers.in_the_tray(self.seat)
            self.app.push(CrewSheet(self.app, self.seat, self.choose if live else None))

    def draw(self, surface: Surface) -> None:
        stage = self.stage
        surface.set_clip(stage.camera.viewport)
        stage.draw(surface)
        self.marks.draw(surface)
        if stage.view.countdown is not None:
            stage.draw_alarm(surface)
        surface.set_clip(None)
        self.panels.draw(surface)
        self.tray.draw(surface)
        story = self.panels.rect("story")
        if self.panels.story_open:
            stage.draw_effects(surface)
            self.panels.draw_story(surface)
        for one in (*self.buttons, *self.fixed):
            if not story.inflate(-4, -4).colliderect(one.rect):
                focused = self.on_fixed or (self.buttons[self.focus] if self.focus >= 0 else None)
                one.draw(surface, one is focused)
        if not self.panels.story_open:
            stage.draw_effects(surface)
            if self._tip:
                surface.blit(*self._tip)
