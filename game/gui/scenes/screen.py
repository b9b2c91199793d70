"""A scene's screen: hands commands to the console, and its replies to the stage and panels."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.core.events import Event
from game.gui import text_size
from game.gui.app import App
from game.gui.requests import Play, ShowEnd
from game.gui.scenes import choices, rewinding, telling
from game.gui.scenes.choices import Choices, Row
from game.gui.scenes.director import SceneDirector
from game.gui.scenes.headline import Headline
from game.gui.scenes.manual import Manual
from game.gui.scenes.marks import SceneMarks
from game.gui.scenes.notebook import Notebook
from game.gui.scenes.panels import VERB, ScenePanels
from game.gui.scenes.requests import AnotherGo
from game.gui.scenes.stage import SceneStage
from game.gui.scenes.telling import say
from game.gui.scenes.verb_menu import VerbMenu
from game.gui.screens import start_point
from game.gui.screens.dialog import Dialog
from game.gui.screens.hot_spots import LINES_THAT_FIT, HotSpotScreen
from game.gui.screens.pause import Pause
from game.gui.screens.playing import ECHOED, submit_typed
from game.gui.stage.clearance import route_dots
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.tip import Zone
from game.play.orders import Orders
from game.rules.scenes.book import ABORT
from game.rules.scenes.view import View
from game.saves.format import Line
from game.scene.components import PLAYER
from game.seats.scene import SceneMove, SceneSeat
from game.text.console import Reply, refusal
from game.text.scenes import reports, wording
from game.text.scenes.console import SceneConsole

TENSE, DESPERATE = 0.5, 0.85
"""Shares of the way to a dial's bad end, at which the music tightens."""


class SceneScreen(HotSpotScreen):
    """`ControlledScene` adds the player's input, and `ScenePlayback` a recorded run."""

    stage: SceneStage
    director: SceneDirector
    panels: ScenePanels
    marks: SceneMarks
    menu: VerbMenu | None
    card: VerbMenu | None
    console: SceneConsole
    seat: SceneSeat

    def __init__(self, app: App, console: SceneConsole) -> None:
        super().__init__(app)
        self.console, self.seat = console, console.seat
        self.stage = SceneStage(self.seat, app.settings)
        self.marks = SceneMarks(self.stage)
        self.line = CommandLine(console.completions, self._typed)
        self.panels = ScenePanels(self.stage, self.line)
        self.director = SceneDirector(self.stage, app.audio, self.panels.bag)
        self.above: list[tuple[Choices, int]] = []
        """The menus that led to the open one, each with the row that was chosen."""
        self.chosen_at: tuple[int, int] | None = None
        """Where the pointer was left by a menu, so that it is not pointing at anything."""
        self._beside, self._places = Rect(), choices.Places()
        self._no_verbs: Zone | None = None
        self.director.keep_off = self.marks.worth_seeing
        self._offered: View | None = None
        self._headlines: list[Event] = []
        if not self.seat.story:
            self.seat.story += [*reports.briefing(self.seat)[1:], *reports.look(self.seat)[:1]]

    def _refresh(self) -> None:
        seat, view = self.seat, self.seat.view
        hint = view.hint if self.gives_hints and self.app.settings.hints else None
        self._hint = wording.hint(seat, typed=False) if hint else ""
        self._hinted = str(hint.values.get("about", "")) if hint else ""
        self._settled, self.panels.told = False, 0
        self.actions = self.panels.lay_out(self.app.ruler(), self.act)
        self.stage.camera.viewport = self.panels.viewport
        self._show_move(None, "")
        peril, ambience = max(telling.peril(seat, id) for id in view.dials), seat.book.ambience
        self.app.audio.score(
            (peril >= TENSE) + (peril >= DESPERATE),
            outdoors=seat.fixed.house.building.rooms[view.room].outdoors,
            rain=ambience.rain,
            loop=ambience.loop,
        )

    def _button_move(self, action: str) -> SceneMove | None:
        is_verb = action.startswith(VERB) or action == "wait"
        return self.seat.moves.get(Command(action.removeprefix(VERB))) if is_verb else None

    def act(self, action: str) -> None:
        menus = {"go": choices.places, "more": choices.everything}
        if action in menus:
            shown = menus[action](self.seat)
            shown = self._places.kept(self.seat, shown) if action == "more" else shown
            self.open_menu(shown, self.actions[action].rect)
        elif move := self._button_move(action):
            self.attempt(move.command)
        elif action.startswith(VERB):
            own = self.actions[action]
            self.open_menu(choices.of_verb(self.seat, action.removeprefix(VERB)), own.rect)
            self.tip = self._no_verbs = None if self.menu else Zone(own.rect, tip=own.tip)
        elif action == "out":
            self.close_menu()
            self.app.audio.play("page")
            self.app.push(Notebook(self.app, self.seat, self.stage.floors, self._use))
        elif action == "rewind":
            self._answer(rewinding.rewind(self.seat))
        elif action == "help":
            self._help()
        elif action == "back":
            self.back()

    def _use(self, subject: str) -> None:
        """Something chosen in the notebook: an id, or the action of a verb's button."""
        if subject.startswith(VERB):
            self.act(subject)
            return
        on_the_map = self.stage.has(subject)
        self.open_verbs(subject, None if on_the_map else self.actions["out"].rect)

    def _help(self) -> None:
        self.app.push(Manual(self.app, self.seat))

    def back(self) -> None:
        if self.menu and self.above:
            *self.above, (shown, focus) = self.above
            self.menu = self._menu(shown, self._beside, live=True, focus=focus)
        elif self.menu or (self.tip and self.tip is self._no_verbs):
            self.close_menu()
        else:
            again = None if self.console.campaign else self.app.asking(AnotherGo(self.console))
            own: dict[str, Callable[[], object]] = {
                "How to play": self._help,
                self.seat.book.verbs[ABORT].label: self._give_up,
            }
            if self.app.poll:
                own[start_point.LABEL] = self._choose_start
            self.app.push(Pause(self.app, self.console, self.seat.host.seed, again, own))

    def _choose_start(self) -> None:
        app, console, site = self.app, self.console, self.seat.host.site

        def go(orders: Orders) -> None:
            console.orders = orders
            console.restart(site)
            app.ask(Play(console))

        orders = console.orders or self.seat.host.orders_again()
        app.push(start_point.StartPoint(app, site, site.setting.start, orders, go))

    def _give_up(self) -> None:
        self.app.pop()
        self.attempt(Command(ABORT))

    def move_to(self, room: str) -> SceneMove | None:
        move = choices.way_into(self.seat, room)
        return move if move and choices.is_plain_walk(self.seat, move) else None

    def point_at(self, subject: str, action: str = "", zone: Zone | None = None) -> None:
        self.marks.subject = subject
        if self._card_for == (subject, action, zone):
            return
        seat, stage = self.seat, self.stage
        self._card_for, self.card, self.tip = (subject, action, zone), None, None
        self._lingered, stage.lean = 0, Vector2()
        if move := self._button_move(action):
            self.card = self._menu(choices.one_move(seat, move), self.actions[action].rect)
        elif action in self.actions:
            self.tip = Zone(self.actions[action].rect, tip=self.actions[action].tip)
        elif move := choices.way_into(seat, subject):
            floor = stage.camera.frame(stage.rect_of(subject))
            self.card = self._menu(choices.one_move(seat, move, subject), floor)
        elif zone:
            self.tip = Zone(zone.rect, tip=zone.tip or telling.about(seat, subject))
        elif stage.has(subject):
            self.tip = Zone(stage.surroundings(subject), tip=telling.about(seat, subject))

    def _menu(
        self, shown: Choices, beside: Rect, *, live: bool = False, focus: int | None = None
    ) -> VerbMenu | None:
        if not shown.rows:
            return None
        stage, frame = self.stage, self.stage.camera.frame
        shown = replace(shown, note=say("go_back")) if live and self.above else shown
        unit = self.app.unit * text_size.scale()
        menu = VerbMenu(self.seat, shown, unit, self._chosen if live else None)
        menu.focus = menu.focus if focus is None else focus
        clear = [(frame(stage.player.rect), 5.0), (frame(stage.rect_of(stage.view.room)), 2.0)]
        for figure in stage.crowd.figures.values():
            matters = 3 if figure.room == stage.view.room else 0.2 if figure.wash else 0.7
            clear.append((frame(figure.rect.inflate(40, 48)), matters))
        clear.append((self.panels.rect("story"), 3))
        clear += [(frame(rect), 3) for rect in self.director.bubbles()]
        clear += [(frame(rect), 8) for rect in self.marks.threats()]
        if beside.top >= self.panels.viewport.bottom:
            # One from a button may leave it, rather than cover the people whom it lists.
            beside = beside.move_to(bottom=self.panels.viewport.bottom)
        route = route_dots(stage, stage.way_for(menu.move.forecast if menu.move else None))
        menu.put(beside, self.panels.viewport, clear, route)
        return menu

    def _chosen(self, row: Row) -> None:
        assert self.menu
        if row.opens:
            self.above.append((replace(self.menu.choices, note=self.menu.note), self.menu.focus))
            self.menu = self._menu(row.opens, self._beside, live=True)
            self.app.audio.play("page")
        elif row.move:
            self.chosen_at = self.pointer
            self.attempt(row.move.command)

    def open_verbs(self, subject: str, beside: Rect | None = None) -> None:
        stage = self.stage
        where = stage.rect_of(subject) if stage.has(subject) else stage.player.rect
        beside, shown = beside or stage.camera.frame(where), choices.about(self.seat, subject)
        shown = self._places.kept(self.seat, shown)
        self.open_menu(shown, beside)
        self.marks.subject = subject
        if not shown.rows:
            told = (f"{shown.title}.", telling.marked(self.seat, subject), say("no_verbs"))
            self.tip = self._no_verbs = Zone(beside, tip=" ".join(filter(None, told)))

    def open_menu(self, shown: Choices, beside: Rect) -> None:
        self.close_menu()
        self.focused_action = self.marks.subject = ""
        self.panels.shut_story()
        self._beside, self.menu = beside, self._menu(shown, beside, live=True)
        self.app.audio.play("page" if self.menu else "refuse")

    def close_menu(self) -> None:
        super().close_menu()
        self.above = []

    def attempt(self, command: Command) -> None:
        if blocked := self.seat.weigh(command).blocked:
            self._answer(refusal(blocked))
        elif self._goes_ahead(command):
            self._play(command)

    def _goes_ahead(self, command: Command) -> bool:
        """A verb that `asks`, or a move that may end the scene badly, asks first."""
        seat, move = self.seat, self.seat.weigh(command)
        if move.blocked or move.forecast is None:
            return True
        asks, endings = seat.book.verbs[command.verb].asks, seat.book.endings
        ends = [endings[branch.ends] for branch in move.forecast.branches if branch.ends]
        if not asks and all(ending.won for ending in ends):
            return True
        told = [line.text for line in wording.consequences(seat, move.forecast)]
        text = " ".join(filter(None, [asks, *(told if command.verb != ABORT else ())]))
        answers = {say("think_again"): None, say("go_ahead"): partial(self._play, command)}
        wins = len(ends) == len(move.forecast.branches) and all(ending.won for ending in ends)
        self.card = self.tip = None
        self.app.push(Dialog(self.app, wording.move_label(seat, command), text, answers, int(wins)))
        return False

    def _typed(self, line: str) -> None:
        self.hurry()
        self.panels.story_fresh = len(self.seat.story)
        if rewinding.asks_to_rewind(self.seat, line):
            self.seat.story.append(Line(f"> {line[:ECHOED]}", "command"))
            self._answer(rewinding.rewind(self.seat))
            return
        reply = submit_typed(self.app, self.console, line, self._goes_ahead)
        if self.console.seat is not self.seat:
            self.app.ask(Play(self.console))
        elif reply:
            self._answer(reply)

    def _answer(self, reply: Reply) -> None:
        if self.seat.view is not self.stage.view and not reply.events:
            self._headlines, self.stage.effects = [], []
        self._headlines += [e for e in reply.events if wording.row_of(self.seat, e).headline]
        if reply.events and len(reply.lines) > LINES_THAT_FIT:
            lines = telling.run_together(reply.lines)
            self.seat.story[-len(reply.lines) :] = lines
            reply = replace(reply, lines=lines)
        super()._answer(reply)

    def _show_move(self, move: SceneMove | None, subject: str) -> None:
        self._painted_for = move, subject
        self.marks.show(move)
        self.panels.paint_dials(move.forecast if move else None, self._hint, subject)

    def _spoken_of(self) -> list[Rect]:
        """The route or, with none, the head and the feet of everyone in the room."""
        stage = self.stage
        bodies = [figure.body for figure in stage.cast() if figure.room == stage.view.room]
        ends = (
            body.move_to(y=y, height=4) for body in bodies for y in (body.top - 8, body.bottom + 12)
        )
        return super()._spoken_of() or [
            stage.camera.frame(end) for end in (*ends, *self.director.bubbles())
        ]

    def _settle(self) -> None:
        self._settled = True
        if self._headlines:
            self.app.push(
                Headline(self.app, self.seat, self._headlines.pop(0), self.stage.close_up())
            )
        elif self.seat.view.over:
            self.app.ask(ShowEnd(self.console))
        else:
            self.marks.pointed_at = self._hinted
            if not (self.line.active or self.menu or self._offered is self.seat.view):
                self._offer_answers()
            if self.pointer:
                self.on_hover(self.pointer)

    def _offer_answers(self) -> None:
        """When the player cannot even wait, what they can do comes up by itself, once."""
        self._offered = self.seat.view
        if self.seat.weigh(Command("wait")).blocked:
            self.open_menu(choices.answers(self.seat), self.stage.surroundings(PLAYER))
            self.app.gate.appeared()

    def draw(self, surface: Surface) -> None:
        surface.set_clip(self.panels.viewport)
        self.stage.draw_ground(surface)
        self.marks.draw_under(surface)
        self.stage.draw_cast(surface)
        self.marks.draw_over(surface, naming=self.menu is None)
        surface.set_clip(None)
        self.draw_panels(surface, [self.panels.rect("side")])
