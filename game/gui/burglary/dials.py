"""The meters: noise, suspicion, and the watch's approach. Each also says its value in words."""

from __future__ import annotations

from pygame import FRect

from game.gui import colours
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.rules.burglary.rulebook import Level, NoiseRules

LEVELS: tuple[Level, ...] = ("clear", "wary", "alarmed", "hostile")
HEADROOM = 1.15


def noise_colour(total: int, rules: NoiseRules) -> Colour:
    if total > rules.wakes_above + rules.muffling:
        return colours.RED
    return colours.AMBER if total > rules.wakes_above else colours.MOON


def noise_meter(pen: Pen, width: float, total: int, coming: int, rules: NoiseRules) -> None:
    """A bar 14 high, with its three thresholds named beneath. `coming` is the forecast level."""
    top = rules.alarm_above * HEADROOM

    def reach(level: float) -> float:
        return width * min(1, level / top)

    pen.fill(colours.INK, (0, 0, width, 14), 3)
    if coming > total:
        colour = noise_colour(coming, rules)
        pen.fill(colours.mix(colours.INK, colour, 0.35), (0, 0, reach(coming), 14), 3)
        for x in range(int(reach(total)) + 2, int(reach(coming)), 5):
            pen.fill(colour, (x, 2, 2, 10))
    if total:
        pen.fill(noise_colour(total, rules), (0, 0, reach(total), 14), 3)
    pen.frame(colours.SLATE, (0, 0, width, 14), radius=3)
    marks = {
        rules.wakes_above: "wakes above",
        rules.wakes_above + rules.muffling: "next door",
        rules.alarm_above: "alarm",
    }
    for level, meaning in marks.items():
        colour = colours.RED if max(total, coming) > level else colours.MUTED
        pen.fill(colours.CREAM, (reach(level), -2, 1.5, 18))
        pen.text(str(level), reach(level), 25, 13, colour, "bold", "center")
        pen.text(meaning, reach(level), 38, 12, colour, anchor="center")


def suspicion_dial(pen: Pen, level: Level) -> None:
    """Four rising bars and the word, ending at the pen's corner."""
    suspicion_bars(pen, level)
    pen.text(level, -33, 0, 13, colours.SUSPICION[level], anchor="midright")


def suspicion_bars(pen: Pen, level: Level, scale: float = 1) -> None:
    for step in range(len(LEVELS)):
        colour = colours.SUSPICION[level] if step <= LEVELS.index(level) else colours.SLATE
        height = 5 + 3 * step
        pen.fill(colour, FRect([side * scale for side in (-27 + 7 * step, 6 - height, 5, height)]))


def patrol_meter(pen: Pen, width: float, turn: int, coming: int, due: int, colour: Colour) -> None:
    """A notch for each turn until the watch enters. `coming` is the turn after the forecast."""
    notches = min(due, 40)
    pitch = width / notches
    for notch in range(notches):
        at = notch * due / notches
        shade = colour if at < turn else colours.CREAM if at < coming else colours.SLATE
        pen.fill(shade, (notch * pitch, -7, max(1, pitch - 2), 14))
