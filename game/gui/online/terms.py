"""The lobby's mission, rules and turn clock. Only the host's are buttons."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.gui import colours
from game.gui.app import App
from game.gui.bank import choices
from game.gui.bank.full.parts import PartsPanel, lit
from game.gui.bank.setting_up import RULES
from game.gui.online.status import clock_face
from game.gui.online.visit import Visit
from game.gui.online.words import plain_name, say
from game.gui.pen import Box, Pen
from game.gui.screens.chooser import Chooser, cut_to_fit
from game.gui.tables import table
from game.gui.widgets.button import Button, button
from game.online.requests import Arrange, TablePlan
from game.rules.bank.levers import Part
from game.text.online import wording
from game.text.words import capital, listed

CLOCKS = table("online", "clocks", int)
RULES_TOP, CLOCK_TOP = 274, 400
MISSIONS_SHOWN, ALL_WIDTH = 4, 150


class OnlineParts(PartsPanel):
    """The table hears of the changes when it is closed."""

    def __init__(self, app: App, visit: Visit) -> None:
        self._full = visit.sitting.choices.rules["full"]
        parts = self._full.parts
        super().__init__(app, parts, {*parts} - {*visit.plan.levers.parts})
        self.visit = visit

    def back(self) -> None:
        off: dict[Part, bool] = dict.fromkeys(self.without, False)
        arrange(self.visit, levers=replace(self._full, **off))
        super().back()


def arrange(visit: Visit, **changes: object) -> None:
    if (plan := replace(visit.plan, **changes)) != visit.plan:
        visit.sitting.ask(Arrange(plan))


def _goal(plan: TablePlan, mission: str) -> str:
    return f"Get out with {plan.levers.goal(mission, len(plan.seats))} loot"


def paint_terms(pen: Pen, app: App, visit: Visit, width: float) -> list[Button]:
    plan, offered = visit.plan, visit.sitting.choices
    for title, y, more in (
        ("The mission", 0, len(offered.missions) > MISSIONS_SHOWN),
        ("The rules", RULES_TOP, len(offered.rules) > len(RULES)),
        ("The turn clock", CLOCK_TOP, False),
    ):
        pen.heading(title, 0, y, width - (ALL_WIDTH + 8) * (more and visit.sitting.is_host))
    about = say("clock_about" if plan.clock else "no_clock")
    pen.text(about, 0, CLOCK_TOP + 64, 14, colours.MUTED, width=width)
    if visit.sitting.is_host:
        return _choices(pen, app, visit, width) + _whole_lists(pen, app, visit, width)
    # A server with an edited box may have a mission that this copy lacks.
    mission = offered.missions.get(plan.mission)
    title = mission.title if mission else capital(plain_name(plan.mission))
    pen.text(title, 0, 36, 26, colours.AMBER, "heading", width=width)
    if mission:
        pen.text(_goal(plan, plan.mission), 0, 68, 17, face="bold")
        text = cut_to_fit(pen, mission.text, width, 100, 16)
        pen.paragraph(text, 0, 88, width, 16, colours.CREAM, "serif", room=100)
    if visit.sitting.company.seeded:
        pen.paragraph(wording.say("seeded"), 0, 200, width, 15, colours.AMBER, room=60)
    name, kind = plain_name(choices.rules_label(plan.rules)), "as the host has set them"
    if plan.levers == offered.rules.get(plan.rules):
        kind = RULES.get(plan.rules, "").lower() or choices.table_rules_note(plan.rules)
    pen.text(f"{name}: {kind}", 0, RULES_TOP + 28, 20, face="heading", width=width)
    if plan.rules in offered.rules.keys() - RULES.keys():
        told = cut_to_fit(pen, choices.differences(plan.levers, offered.rules), width, 66, 15)
        pen.paragraph(told, 0, RULES_TOP + 46, width, 15, room=66)
    elif parts := plan.levers.parts:
        pen.paragraph(f"Parts: {listed(parts)}.", 0, RULES_TOP + 46, width, 15, room=66)
    clock = f"{clock_face(plan.clock)} for each move" if plan.clock else "Off"
    pen.text(clock, 0, CLOCK_TOP + 32, 20, face="heading", width=width)
    return []


def _use_rules(visit: Visit, name: str) -> None:
    arrange(visit, rules=name, levers=visit.sitting.choices.rules[name])


def _whole_lists(pen: Pen, app: App, visit: Visit, width: float) -> list[Button]:
    """For when the table's packs have brought more than have buttons."""
    plan, offered = visit.plan, visit.sitting.choices

    def missions() -> None:
        options = choices.mission_options(offered.missions, plan.levers, len(plan.seats))
        choose: Callable[[str], None] = lambda id: arrange(visit, mission=id)  # noqa: E731
        app.push(Chooser(app, "Which mission?", options, plan.mission, choose))

    def rules() -> None:
        options = choices.table_rules_options(offered.rules)
        app.push(Chooser(app, "Which rules?", options, plan.rules, partial(_use_rules, visit)))

    lists = (
        ("missions", len(offered.missions), MISSIONS_SHOWN, 0, missions),
        ("rules", len(offered.rules), len(RULES), RULES_TOP, rules),
    )
    return [
        button(
            pen,
            f"All {count} {things}",
            (width - ALL_WIDTH, y - 15, ALL_WIDTH, 26),
            show,
            icon="view_grid",
            size=14,
        )
        for things, count, shown, y, show in lists
        if count > shown
    ]


def _choices(pen: Pen, app: App, visit: Visit, width: float) -> list[Button]:
    plan, offered, buttons = visit.plan, visit.sitting.choices, []
    box: Box

    def setting(**changes: object) -> Callable[[], None]:
        return partial(arrange, visit, **changes)

    shown = choices.first_few(offered.missions, plan.mission, MISSIONS_SHOWN)
    for row, id in enumerate(filter(offered.missions.__contains__, shown)):
        mission = offered.missions[id]
        box, style = (0, 14 + row * 51, width, 48), lit(id == plan.mission)
        choose, note = setting(mission=id), _goal(plan, id)
        buttons.append(button(pen, mission.title, box, choose, style, note=note, size=16))
    if chosen := offered.missions.get(plan.mission):
        text = cut_to_fit(pen, chosen.text, width, 44, 14)
        pen.paragraph(text, 0, 218, width, 14, face="serif", room=44)
    pitch = (width + 4) / len(RULES)
    for column, (name, note) in enumerate(RULES.items()):
        box = (column * pitch, RULES_TOP + 14, pitch - 4, 50)
        choose = partial(_use_rules, visit, name)
        buttons.append(button(pen, capital(name), box, choose, lit(name == plan.rules), note=note))
    if plan.rules == "full":
        label = f"Parts: {len(plan.levers.parts)} of {len(offered.rules['full'].parts)} on"
        box, show = (0, RULES_TOP + 70, width, 36), lambda: app.push(OnlineParts(app, visit))
        buttons.append(button(pen, label, box, show, icon="tune", size=15))
    elif plan.rules in offered.rules.keys() - RULES.keys():
        box, again = (0, RULES_TOP + 70, width, 36), partial(_use_rules, visit, plan.rules)
        label = plain_name(choices.rules_label(plan.rules))
        buttons.append(button(pen, label, box, again, lit(True), size=15))
    elif plan.rules not in RULES:
        pen.text(f"Your file: {plain_name(plan.rules)}", 0, RULES_TOP + 86, 15, width=width)
    pitch = (width + 4) / len(CLOCKS)
    for column, (label, seconds) in enumerate(CLOCKS.items()):
        box, style = (column * pitch, CLOCK_TOP + 14, pitch - 4, 36), lit(seconds == plan.clock)
        buttons.append(button(pen, label, box, setting(clock=seconds), style, size=15))
    return buttons
