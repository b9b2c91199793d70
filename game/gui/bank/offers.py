"""The acting seat's options as buttons: actions below the board, and choices in the tray."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from game.gui import colours
from game.gui.bank import tray
from game.gui.pen import Pen
from game.gui.tables import table
from game.gui.widgets.button import Button, Style, button, custom
from game.rules.bank.forecast import Forecast
from game.rules.bank.view import View
from game.saves.format import Line
from game.seats.bank import BankMove, BankSeat
from game.text.bank import describe
from game.text.words import capital, counted, percent

ICONS = table("bank", "actions", str)
TIP, ROOM_FOR_AN_ICON, ROOM_FOR_WORDS = tray.WIDTH, 100, 114
ROOM = 72
"""What a choice's words may grow to."""
Choose = Callable[[BankMove], None]


def in_the_bar(seat: BankSeat) -> list[BankMove]:
    """The same buttons in the same places every turn; only the cuffs come and go, at the end."""
    actions = [move for move in seat.options if move.command.verb in ICONS]
    return sorted(actions, key=lambda move: bool(move.command.object))


def in_the_tray(seat: BankSeat) -> list[BankMove]:
    return [move for move in seat.options if move.command.verb in ("push", "keep", "choose")]


def _price(view: View, forecast: Forecast, *, wide: bool) -> str:
    counts = view.countdown is None or view.levers.countdown_per_tension or view.noise_max
    tension = f"+{forecast.tension}" if forecast.tension and counts else ""
    if not forecast.action_points:
        return "free"
    if forecast.odds == 1:
        return f"{tension} tension" if tension else "no tension"
    return percent(forecast.odds) + (f", {tension}{' tension' * wide}" if tension else "")


def action_buttons(
    pen: Pen, width: float, seat: BankSeat, moves: Sequence[BankMove], choose: Choose
) -> list[Button]:
    pitch, buttons = (width - 10) / max(1, len(moves)), []
    for number, move in enumerate(moves):
        (verb, cuffs), forecast = move.command, move.forecast
        urged = verb == ("escape" if describe.time_to_go(seat.view) else "loot")
        style: Style = "grey" if forecast is None else "primary" if urged else "plain"
        named = cuffs or verb == "end"
        label = describe.action_name(seat, move.command) if named else capital(verb)
        box, play = (8 + number * pitch, 5, pitch - 6, 50), partial(choose, move)
        icon = ICONS[verb] if pitch > ROOM_FOR_AN_ICON else ""
        key = str(number + 1) if number < 9 and not cuffs else ""
        wide = pitch > ROOM_FOR_WORDS
        note = _price(seat.view, forecast, wide=wide) if forecast and verb != "end" else ""
        if forecast and verb == "hide" and seat.view.can_lie_low and seat.view.tension:
            note = "eases tension"
        buttons.append(button(pen, label, box, play, style, icon=icon, key=key, note=note, size=15))
    return buttons


def _lines(seat: BankSeat, move: BankMove) -> tuple[str, str]:
    view, forecast = seat.view, move.forecast
    name = describe.action_name(seat, move.command)
    if view.card:
        return name, f"{describe.action_help(seat, move.command)} {move.blocked or ''}".strip()
    hand = view.looting.hand if view.looting else 0
    if move.command.verb == "keep":
        if not hand:
            return "Stop", "Leave it there."
        worth = hand * view.rooms[view.me.room].worth
        return f"Keep {counted(hand, 'chip')}", f"Worth {worth} loot."
    if forecast is None:
        return "Push your luck", move.blocked or ""
    risk = "A bust draws a complication." * bool(forecast.bust)
    told = describe.consequences(seat, move.command, forecast)
    return "Push your luck", " ".join([*(line.text for line in told), risk]).strip()


def choice_height(pen: Pen, seat: BankSeat, move: BankMove) -> float:
    text = pen.wrapped(_lines(seat, move)[1], tray.WIDTH - 46, 14, colours.CREAM, room=ROOM)
    return 38 + text.get_height() / pen.unit


def choice_buttons(
    pen: Pen, seat: BankSeat, moves: Sequence[BankMove], choose: Choose
) -> list[Button]:
    """Stacked down from the pen's corner."""
    buttons, y = [], 0.0
    for number, move in enumerate(moves):
        label, text = _lines(seat, move)
        box = (0, y, tray.WIDTH, choice_height(pen, seat, move))
        paint = partial(_paint_choice, number + 1, label, text, move.blocked is not None)
        buttons.append(custom(pen, label, box, partial(choose, move), paint))
        y += box[3] + 5
    return buttons


def _paint_choice(number: int, label: str, text: str, grey: bool, pen: Pen, focused: bool) -> None:
    paper = colours.mix(colours.RAISED, colours.AMBER, 0.1 * focused)
    edge, title, ink = colours.BRASS, colours.AMBER, colours.CREAM
    if grey:
        paper, edge, title, ink = colours.LEATHER, colours.SLATE, colours.MUTED, colours.MUTED
    pen.plate(paper, colours.CREAM if focused else edge, pen.whole, 1 + focused, 5)
    pen.text(str(number), 17, 17, 14, colours.MUTED, anchor="center")
    pen.text(label, 34, 16, 17, title, "bold", width=pen.width - 46)
    pen.paragraph(text, 34, 29, tray.WIDTH - 46, 14, ink, room=ROOM)


def tip(seat: BankSeat, move: BankMove, unit: float) -> Surface:
    """What an action is, and what it would risk."""
    lines = [Line(describe.action_help(seat, move.command))]
    if move.forecast:
        lines += describe.consequences(seat, move.command, move.forecast)
    else:
        lines.append(Line(move.blocked or "", "warning"))
    ruler = Pen.blank(1, 1, unit)
    size = ruler.fitting([line.text for line in lines], TIP - 24, 14, 300, 0)
    words = [ruler.wrapped(line.text, TIP - 24, size, colours.ON_DARK[line.tone]) for line in lines]
    height = sum(row.get_height() for row in words) / unit + 44
    pen = Pen.blank(TIP, height, unit)
    pen.leather((0, 0, TIP, height))
    pen.fill(colours.PAPER, (0, 0, TIP, 28))
    name = describe.action_name(seat, move.command)
    pen.text(name, 12, 14, 17, colours.PEN, "heading", width=TIP - 24)
    pen.column(words, 12, 34)
    pen.frame(colours.BRASS, (0, 0, TIP, height))
    return pen.surface
