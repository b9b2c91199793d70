"""A seat's row, in the lobby and on the table's sheet, and the watchers under the seats."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.gui import colours
from game.gui.app import App
from game.gui.online.visit import Visit
from game.gui.online.words import plain, plain_name, say
from game.gui.pen import Pen
from game.gui.screens.dialog import Dialog
from game.gui.widgets.button import Button, button
from game.online.replies import MemberView
from game.rules.bank.box import Occupant
from game.text.online import wording
from game.text.words import capital

WATCHERS_SHOWN = 2


class RowAction(NamedTuple):
    label: str
    act: Callable[[], object]
    width: float = 84
    tip: str = ""


def _standing(visit: Visit, seat: int, who: Occupant) -> tuple[str, str, colours.Colour]:
    """An icon, a few words and a colour."""
    sitting = visit.sitting
    member = wording.holder(sitting, seat)
    if member is None:
        if who.bot:
            return "robot_outline", f"{capital(plain_name(who.bot))} bot", colours.MUTED
        return "email_open", "Open to a friend", colours.AMBER
    roles = ["host"] * (member.id == 0) + ["you"] * (member == sitting.me)
    if seat in sitting.company.covered:
        state = "here" if member.here else "away"
        return "robot_outline", capital(f"{state}, bot playing"), colours.AMBER
    if not member.here:
        return "wifi_off", ", ".join(["Away", *roles]), colours.RED
    if seat in wording.waited_on(sitting):
        return "timer_sand", ", ".join(["To move", *roles]), colours.AMBER
    return "check_circle", ", ".join(["Here", *roles]), colours.GREEN


def paint_seat(
    pen: Pen,
    visit: Visit,
    seat: int,
    who: Occupant,
    size: tuple[float, float],
    actions: list[RowAction],
    *,
    named: bool = True,
) -> list[Button]:
    """The buttons are at the right of its second line."""
    (width, height), member = size, wording.holder(visit.sitting, seat)
    # A server with an edited box may have a character that this copy lacks.
    character, side = visit.sitting.choices.characters.get(who.character), size[1] - 8
    pen.fill(colours.mix(colours.INK, colours.RAISED, 0.6), (0, 0, width, height), 5)
    if character:
        pen.portrait(who.character, (4, 4, side, side))
        pen.fill(character.colour, (side + 4, 4, 4, side))
    if not (member.here if member else who.bot):
        pen.shade((4, 4, side, side), 150)
    x, low = side + 18, height - 19
    name = plain_name(member.name if member else who.name if who.bot else "Nobody yet")
    role = capital(plain(character.trade, 20) if character else plain_name(who.character))
    trade = pen.text(role, width - 10, 18, 14, colours.MUTED, anchor="midright")
    if named:
        ink = colours.CREAM if member or who.bot else colours.MUTED
        pen.text(name, x, 18, 19, ink, "heading", width=width - x - trade - 18)
    buttons, right = list[Button](), width - 4
    for action in reversed(actions):
        box = (right - action.width, low - 15, action.width, 30)
        made = button(pen, action.label, box, action.act, size=14, tip=action.tip)
        made.label = f"{action.label}: seat {seat + 1}"
        buttons.insert(0, made)
        right -= action.width + 4
    icon, words, ink = _standing(visit, seat, who)
    pen.icon(icon, x + 8, low + 1, 15, ink)
    pen.text(words, x + 20, low, 15, ink, width=right - x - 22)
    return buttons


def removal(app: App, visit: Visit, member: MemberView) -> Callable[[], None]:
    def ask() -> None:
        name, playing = plain_name(member.name), visit.game and member.seat is not None
        text = say("remove_playing" if playing else "remove", name=name)
        answers = {"Keep them": None, "Remove": partial(visit.sitting.remove, member.id)}
        app.push(Dialog(app, f"Remove {name}?", text, answers))

    return ask


def paint_watchers(pen: Pen, app: App, visit: Visit, width: float) -> list[Button]:
    """On one line, 30 high. For the host each is a button that removes them."""
    watchers = [one for one in visit.sitting.company.members if one.seat is None]
    pen.icon("eye", 10, 15, 17, colours.MUTED)
    if not (watchers and visit.sitting.is_host):
        names = ", ".join(plain_name(one.name) for one in watchers)
        told = plain(f"Watching: {names}") if watchers else "Nobody is watching"
        pen.text(told, 26, 14, 15, colours.MUTED, width=width - 26)
        return []
    # The newest are shown, and removing one of them uncovers the one before.
    shown, more = watchers[-WATCHERS_SHOWN:], len(watchers) - WATCHERS_SHOWN
    if more > 0:
        width -= pen.text(f"+{more}", width, 14, 15, colours.MUTED, anchor="midright") + 4
    left = 34 + pen.text("Watching", 26, 14, 15, colours.MUTED)
    pitch, tip = min(170, (width - left) / len(shown)), "Remove this watcher."
    return [
        button(
            pen,
            f"Remove {plain_name(one.name)}",
            (left + n * pitch, 0, pitch - 4, 30),
            removal(app, visit, one),
            size=14,
            tip=tip,
        )
        for n, one in enumerate(shown)
    ]
