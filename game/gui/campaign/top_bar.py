"""The strip above every page: the clock, cash, standing and the rival's grip."""

from __future__ import annotations

from functools import partial

from game.gui import colours
from game.gui.campaign.controls import Controls
from game.gui.campaign.parts import meter
from game.gui.colours import Colour
from game.gui.pen import Pen
from game.gui.widgets.button import Button, custom
from game.rules.city.book import DAYS
from game.text.campaign import reports, story
from game.text.words import capital, counted

HEIGHT, GRIP, MATTERS = 46, 158, 84


def paint(pen: Pen, controls: Controls) -> list[Button]:
    """Each figure is shown once it has mattered, and takes the focus to explain itself."""
    seat = controls.seat
    city, tips = seat.view.city, reports.explained(seat)
    standing, chair = city.standing, seat.view.desk.chair
    pen.leather((0, 0, pen.width, HEIGHT))
    pen.fill(colours.OLD_BRASS, (0, HEIGHT - 1, pen.width, 1))
    when = f"{capital(DAYS[city.weekday])} {city.hour:02}:00"
    pen.text(when, 56, 14, 18, colours.AMBER, "heading")
    pen.text(f"Day {city.day} · {story.act(seat, titled=False)}", 56, 35, 13, colours.MUTED)
    dials = [
        ("Cash", "cash", standing.cash, colours.AMBER),
        ("Respect", "crown", chair.respect, colours.CREAM),
        ("Nerve", "heart_pulse", chair.nerve, colours.CREAM),
        ("Heat", "fire", chair.heat, _alarm(chair.heat)),
        ("Bounty", "police_badge", standing.bounty, _alarm(standing.bounty or city.hunted)),
        ("Notoriety", "skull", standing.notoriety, _alarm(standing.notoriety)),
        ("Guild", "key_variant", standing.guild, colours.CREAM),
        ("Guard", "shield_half_full", standing.guard, _alarm(standing.guard)),
    ]
    shown, matters = seat.view.story.meters, len(seat.view.story.matters)
    dials = [dial for dial in dials if dial[0] in shown]
    left, right = 212, pen.width - GRIP - 58
    pitch = min(112, (right - left - MATTERS) / len(dials))
    buttons = []
    for n, (label, icon, amount, colour) in enumerate(dials):
        box = (left + n * pitch, 2, pitch - 2, 41)
        face = partial(_dial, label, icon, amount, colour)
        buttons.append(custom(pen, label, box, lambda: None, face, tips[label]))
    if matters:
        area, face = (right - MATTERS, 5, MATTERS - 4, 36), partial(_matters, matters)
        buttons.append(custom(pen, "Matters", area, controls.open_matter, face, tips["matters"]))
    if "Grip" in shown:
        grip, plan = partial(_grip, seat.view.grip), partial(controls.turn_to, "intrigue")
        buttons.append(custom(pen, "Grip", (right, 2, GRIP, 41), plan, grip, tips["Grip"]))
    return buttons


def _matters(count: int, pen: Pen, focused: bool) -> None:
    pen.plate(
        colours.OXBLOOD, colours.CREAM if focused else colours.AMBER, pen.whole, 1 + focused, 5
    )
    pen.text(counted(count, "matter"), pen.width / 2, 17, 14, colours.CREAM, "bold", "center")


def _alarm(amount: int) -> Colour:
    return colours.RED if amount else colours.CREAM


def _dial(label: str, icon: str, amount: int, colour: Colour, pen: Pen, focused: bool) -> None:
    pen.icon(icon, 13, 28, 16, colours.BRASS)
    pen.text(label.upper(), 5, 11, 12, colours.MUTED, "bold")
    pen.text(str(amount), 25, 28, 17, colour, "bold", width=pen.width - 26)
    if focused:
        pen.frame(colours.CREAM, pen.whole, 1, 4)


def _grip(grip: int, pen: Pen, focused: bool) -> None:
    pen.text("DIGGERS' GRIP", 8, 12, 12, colours.MUTED, "bold")
    pen.text(f"{grip}/100", pen.width - 8, 12, 13, colours.RED, "bold", "midright")
    meter(pen, (8, 24, pen.width - 16, 9), grip / 100, colours.RED)
    if focused:
        pen.frame(colours.CREAM, pen.whole, 1, 4)
