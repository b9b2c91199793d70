"""The strip above the stage: where, when, which phase, and how long until the watch."""

from __future__ import annotations

from typing import get_args

from game.gui import colours
from game.gui.burglary.dials import patrol_meter
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.tip import Zone
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import Phase
from game.seats.burglary import BurglarySeat
from game.text.burglary import describe
from game.text.words import capital, counted, fill

HEIGHT = 46
METER, PHASES = 120, 284
SECURITY = table("burglary", "security", str)


def paint_top_bar(pen: Pen, seat: BurglarySeat, forecast: Forecast | None) -> Zone:
    """Returns where the security level is."""
    view, y = seat.view, HEIGHT / 2 - 1
    pen.leather((0, 0, pen.width, HEIGHT))
    pen.fill(colours.OLD_BRASS, (0, HEIGHT - 1, pen.width, 1))
    x = 14 + pen.text(seat.fixed.title, 14, y, 21, colours.AMBER, "heading", width=230)
    x += 40 + pen.text(describe.clock(seat), x + 14, y + 2, 15, colours.MUTED)
    security = _security(pen.at(x - 8, y), seat)
    x += security.rect.width / pen.unit + 4
    # The phases give way to a long title.
    alone = _watch(pen, seat, forecast, y) - x < PHASES
    for phase in (view.phase,) if alone else get_args(Phase):
        now, width = phase == view.phase, pen.measure(capital(phase), 15, "bold") + 18
        if now:
            pen.fill(colours.BRASS, (x, y - 11, width, 24), 4)
        pen.text(capital(phase), x + 9, y + 1, 15, colours.INK if now else colours.MUTED, "bold")
        x += width + 8
        if phase != "escape" and not alone:
            pen.icon("chevron_right", x - 4, y + 2, 14, colours.OLD_BRASS)

    return security


def _watch(pen: Pen, seat: BurglarySeat, forecast: Forecast | None, y: float) -> float:
    """Returns its left edge."""
    view = seat.view
    right, left = pen.width - 62, (view.watch_due or 0) - view.turn
    urgent = view.alarm or view.watch or (view.watch_due is not None and left <= 6)
    colour = colours.RED if urgent else colours.MOON
    if view.watch_due is not None:
        right -= METER
        coming = view.turn + (forecast.best.turns if forecast else 0)
        patrol_meter(pen.at(right, y + 1), METER, view.turn, coming, view.watch_due, colour)
        words = f"{'Alarm! ' * view.alarm}Watch in {counted(left, 'turn')}"
    elif view.watch:
        words = f"The watch is in the house: sweep {view.sweep}"
    else:
        words = f"Turn {view.turn}. The watch could come at any time"
    used = pen.text(words, right - 10, y, 17, colour, "bold", "midright")
    pen.icon("police_badge", right - used - 26, y + 1, 20, colour)
    return right - used - 38


def _security(pen: Pen, seat: BurglarySeat) -> Zone:
    levels, level = seat.fixed.rulebook.security, seat.view.security
    rules, colour = levels[level - 1], (colours.MOON, colours.AMBER, colours.RED)[min(level, 3) - 1]
    for step in range(len(levels)):
        icon, ink = ("shield", colour) if step < level else ("shield_outline", colours.MUTED)
        pen.icon(icon, 8 + 14 * step, 2, 15, ink)
    x = 14 * len(levels) + 6
    width = x + pen.text(rules.name, x, 1, 15, colour, "bold") + 10
    title = fill(SECURITY["level"], level=level, name=rules.name)
    tip = " ".join(filter(None, [f"{title}.", rules.says, seat.fixed.twists]))
    return Zone(pen.rect((0, -14, width, 30)), tip=tip)
