"""The job screen: hands commands to the console, and its replies to the stage and panels."""

from __future__ import annotations

from pygame import Rect, Surface, Vector2

from game.core.command import Command
from game.gui import keys, text_size
from game.gui.app import App
from game.gui.burglary import choices, clearance, kit_bar, rewinding, safety, tips
from game.gui.burglary.director import Director
from game.gui.burglary.foreseen import preview_of
from game.gui.burglary.house import HouseStage
from game.gui.burglary.marks import Marks
from game.gui.burglary.overlay import draw_overlay
from game.gui.burglary.panels import JobPanels
from game.gui.burglary.requests import ShowBriefing
from game.gui.burglary.verb_menu import Choices, Row, VerbMenu
from game.gui.requests import Play, ShowEnd, ShowHelp
from game.gui.screens import start_point
from game.gui.screens.dialog import Dialog
from game.gui.screens.hot_spots import HotSpotScreen
from game.gui.screens.pause import Pause
from game.gui.screens.playing import ECHOED, submit_typed
from game.gui.stage.clearance import route_dots
from game.gui.widgets.command_line import CommandLine
from game.gui.widgets.tip import Zone
from game.play.orders import Orders
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.target import ABORT
from game.saves.format import Line
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary import describe, forecasts, hints
from game.text.burglary.console import BurglaryConsole
from game.text.console import refusal
from game.text.words import capital, verb_name

TENSE_WITHIN = 8


class JobScreen(HotSpotScreen):
    """`ControlledJob` adds the player's input, and `Playback` a recorded run."""

    stage: HouseStage
    director: Director
    panels: JobPanels
    marks: Marks
    menu: VerbMenu | None
    card: VerbMenu | None
    console: BurglaryConsole
    seat: BurglarySeat

    def __init__(self, app: App, console: BurglaryConsole, way_in: str = "") -> None:
        super().__init__(app)
        assert console.seat
        self.console, self.seat = console, console.seat
        fixed = self.seat.fixed
        # In a campaign it may have been chosen on the plan of another house.
        way_in = way_in if way_in in fixed.house.building.doorways else ""
        self._offer = "" if self.seat.host.start_room else way_in
        """Whose verbs to open as soon as the stage is still."""
        way_in = way_in or next(iter(choices.ways_in(self.seat)), "")
        self.stage = HouseStage(fixed, self.seat.update, app.settings, way_in)
        self.marks = Marks(self.stage, fixed.rulebook.noise)
        self.line = CommandLine(console.completions, self._typed)
        self.panels = JobPanels(self.seat, self.stage, self.line)
        self.director = Director(self.stage, app.audio, self.panels.bag)
        if not self.seat.story:
            self.seat.story += [Line(fixed.briefing), *describe.look(self.seat)[:1]]

    def _refresh(self) -> None:
        seat, view = self.seat, self.seat.view
        hinting = self.gives_hints and self.app.settings.hints
        hint = hints.pick(seat, self.console.aims) if hinting else None
        self._hint = hints.word(seat, hint, typed=False) if hint else ""
        self._hinted = hint.about if hint else ""
        self._settled, self.panels.told = False, 0
        self.actions = self.panels.lay_out(self.app.ruler(), self.act)
        self.stage.camera.viewport = self.panels.viewport
        self._show_move(None, "")
        near = any(
            p.in_view and p.sign in ("calm", "searching", "alarmed") for p in view.people.values()
        )
        late = view.watch_due is not None and view.watch_due - view.turn <= TENSE_WITHIN
        danger = 2 if view.alarm or view.watch else int(near or late or bool(view.footsteps))
        self.app.audio.score(danger, outdoors=seat.fixed.house.building.rooms[view.room].outdoors)

    def act(self, action: str) -> None:
        """One of the buttons under the stage, or its key."""
        menus = {"go": choices.places, "more": choices.about_me, "out": choices.ways_out}
        if action in menus:
            self.open_menu(menus[action](self.seat), self.actions[action].rect)
        elif action in ("hide", "wait"):
            self.attempt(Command(action))
        elif action.startswith(kit_bar.ACTION):
            self._offer_tool(action.removeprefix(kit_bar.ACTION), self.actions[action].rect)
        elif action == "rewind":
            self._answer(rewinding.rewind(self.seat))
        elif action == "help":
            self.app.ask(ShowHelp("security" if self.seat.view.security > 1 else "burglary"))
        elif action == "overlay":
            self._toggle_overlay()
        elif action == "back":
            self.back()

    def _offer_tool(self, tool: str, button: Rect) -> None:
        shown = choices.with_tool(self.seat, tool)
        self.open_menu(shown, button)
        if not shown.rows:
            self.tip = Zone(button, tip=f"{choices.why_not(self.seat, tool)}\n{shown.tip}")
            self._card_for = ("", kit_bar.ACTION + tool, None)

    def _toggle_overlay(self) -> None:
        if self.app.poll:
            self.app.overlay = not self.app.overlay
        else:
            self.app.notify("The overlay gives a house away, so it is only for your own map files.")

    def back(self) -> None:
        if self.menu:
            self.close_menu()
        else:
            again = self.app.asking(ShowBriefing(self.seat.host.site, self.console.orders))
            alone = not self.console.campaign
            seed, abort = self.seat.host.seed, {"Abort the job": self._abort}
            if self.app.poll:
                abort[f"Designer's overlay ({keys.bound_to('overlay')})"] = self._overlay_from_pause
                abort[start_point.LABEL] = self._choose_start
            self.app.push(Pause(self.app, self.console, seed, again if alone else None, abort))

    def _choose_start(self) -> None:
        app, console, site = self.app, self.console, self.seat.host.site

        def go(orders: Orders) -> None:
            console.restart(site, orders)
            app.ask(Play(console))

        app.push(start_point.StartPoint(app, site, site.street, console.orders, go))

    def _overlay_from_pause(self) -> None:
        self.app.pop()
        self._toggle_overlay()

    def _abort(self) -> None:
        if blocked := self.seat.weigh(Command(ABORT)).blocked:
            self.app.notify(blocked)
        else:
            self.app.pop()
            self.attempt(Command(ABORT))

    def move_to(self, room: str) -> BurglaryMove | None:
        """The move that a click on a room makes, if it is as simple as sneaking there."""
        move = safety.safest_way(self.seat, room)
        return move if move and move.forecast and room != self.seat.fixed.house.street else None

    def point_at(self, subject: str, action: str = "", zone: Zone | None = None) -> None:
        """`zone` is the part of a panel that stands for the subject, if it is not on the map."""
        self.marks.subject = subject
        if self._card_for == (subject, action, zone):
            return
        self._card_for, self.card, view = (subject, action, zone), None, self.seat.view
        self.tip, self._lingered, self.stage.lean = self._tip(subject, action, zone), 0, Vector2()
        if action in ("hide", "wait"):
            row = Row(verb_name(action), self.seat.weigh(Command(action)))
            shown = Choices(row.label, "", [row])
            self.card = self._menu(shown, self.actions[action].rect, live=False)
        elif subject in view.rooms and (move := self.move_to(subject)):
            name, floor = capital(view.rooms[subject].label), self.stage.rect_of(subject)
            shown = Choices(
                name,
                "right-click for more",
                [choices.row_for(self.seat, move, move.command.object)],
            )
            self.card = self._menu(shown, self.stage.camera.frame(floor), live=False)
        elif subject in view.carrying:
            shown = choices.about(self.seat, subject)
            self.card = self._menu(shown, self.panels.slots()[subject], live=False)

    def _tip(self, subject: str, action: str, zone: Zone | None) -> Zone | None:
        if action in self.actions:
            return Zone(self.actions[action].rect, tip=self.actions[action].tip)
        about = "" if subject in self.seat.view.carrying else tips.about(self.seat, subject)
        if (person := self.stage.household.shown.get(subject)) and not (zone and zone.tip):
            about = f"{capital(describe.state_of(person))}. {about}".strip()
        if zone:
            # A tip must not hide the strip's own turns.
            strip = self.panels.rect("strip")
            rect = strip.clip(zone.rect.inflate(0, 2 * strip.height))
            return Zone(rect if strip.contains(zone.rect) else zone.rect, tip=zone.tip or about)
        return Zone(self.stage.surroundings(subject), tip=about) if about else None

    def _menu(self, shown: Choices, beside: Rect, *, live: bool) -> VerbMenu | None:
        if not shown.rows:
            return None
        choose = self.attempt if live else None
        viewport, clear = self.panels.viewport, clearance.keep_clear(self.stage, shown)
        unit = self.app.unit * text_size.scale()

        def dots(forecast: Forecast | None) -> list[Rect]:
            return route_dots(self.stage, self.stage.way_for(forecast))

        return VerbMenu(self.seat, shown, beside, viewport, unit, choose, clear, dots)

    def open_verbs(self, subject: str, beside: Rect | None = None) -> None:
        beside = beside or self.stage.camera.frame(self.stage.rect_of(subject))
        self.open_menu(choices.about(self.seat, subject), beside)
        self.marks.subject = subject

    def open_menu(self, shown: Choices, beside: Rect) -> None:
        self.close_menu()
        self.focused_action = self.marks.subject = ""
        self.panels.shut_story()
        self.menu = self._menu(shown, beside, live=True)
        self.app.audio.play("page" if self.menu else "refuse")

    def attempt(self, command: Command) -> None:
        rows = self.menu.rows if self.menu else ()
        if any(row.leads_out and row.move.command == command for row in rows):
            self._offer = self.seat.fixed.house.street
        if blocked := self.seat.weigh(command).blocked:
            # The console would go on to suggest what to type.
            self._answer(refusal(blocked))
        elif self._goes_ahead(command):
            self._play(command)

    def _goes_ahead(self, command: Command) -> bool:
        """A move that is sure to be seen or heard, or that throws the job away, asks first."""
        forecast = self.seat.weigh(command).forecast
        if not (forecast and (title := safety.question(self.seat.view, command.verb, forecast))):
            return True
        text = " ".join(line.text for line in forecasts.consequences(self.seat, forecast))
        answers = {
            "Think again": None,
            f"{verb_name('sneak' if command.verb == 'skirt' else command.verb)} anyway": lambda: (
                self._play(command)
            ),
        }
        self.app.push(Dialog(self.app, title, text, answers))
        return False

    def _typed(self, line: str) -> None:
        self.hurry()
        self.panels.story_fresh = len(self.seat.story)
        if rewinding.asks_to_rewind(line):
            self.seat.story.append(Line(f"> {line[:ECHOED]}", "command"))
            self._answer(rewinding.rewind(self.seat))
            return
        reply = submit_typed(self.app, self.console, line, self._goes_ahead)
        if self.console.seat is not self.seat:
            self.app.ask(Play(self.console))
        elif reply:
            self._answer(reply)

    def _show_move(self, move: BurglaryMove | None, subject: str) -> None:
        self._painted_for = move, subject
        self.marks.show(preview_of(self.seat.view, move))
        self.panels.paint_dials(self.marks.preview, self._hint, subject)

    def _settle(self) -> None:
        self._settled = True
        view, offer, self._offer = self.seat.view, self._offer, ""
        if view.over:
            self.app.ask(ShowEnd(self.console))
            return
        self.marks.pointed_at = self._hinted
        if (subject := view.thief.held_by or offer) and not (self.line.active or self.menu):
            on_the_way_out = subject == self.seat.fixed.house.street
            self.open_verbs(subject, self.actions["out"].rect if on_the_way_out else None)
            self.menu_offered = not view.thief.held_by
            self.app.gate.appeared()
        if self.pointer:
            self.on_hover(self.pointer)

    def draw(self, surface: Surface) -> None:
        viewport, view = self.panels.viewport, self.stage.view
        surface.set_clip(viewport)
        self.stage.draw_ground(surface)
        self.marks.draw_under(surface)
        self.stage.draw_cast(surface)
        self.marks.draw_over(surface, naming=self.menu is None)
        if self.app.overlay and self.app.poll:
            source = self.marks.subject if self.marks.subject in view.rooms else view.room
            draw_overlay(surface, self.stage, self.seat.host.site, source, self.app.unit)
        if view.alarm or view.watch:
            self.stage.draw_alarm(surface)
        surface.set_clip(None)
        self.draw_panels(surface, [self.panels.rect(name) for name in ("strip", "side")])
