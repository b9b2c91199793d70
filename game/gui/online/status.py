"""In a few words, what an online table is waiting for."""

from __future__ import annotations

from typing import NamedTuple

from game.gui import colours
from game.gui.colours import Colour
from game.gui.online.visit import Visit
from game.gui.online.words import plain, say
from game.text.online import wording


class Status(NamedTuple):
    text: str
    icon: str = "timer_sand"
    colour: Colour = colours.CREAM


def is_my_turn(visit: Visit) -> bool:
    """As the server has it, however far behind the screen is."""
    latest = visit.sitting.latest
    return bool(latest and latest.update and latest.update.acting is not None)


def status(visit: Visit, *, slow: bool = True) -> Status:
    """A move is said to be on its way only once it is `slow`, or every move would flicker."""
    sitting, game = visit.sitting, visit.game
    moving = bool(game and game.feed.moving)
    if not sitting.linked and game and game.console.seat.view.over:
        return Status(say("over_unlinked"), "wifi_off")
    if not sitting.linked:
        return Status(say("link_down_moving" if moving else "link_down"), "wifi_off", colours.RED)
    if sitting.in_lobby and sitting.is_host and not wording.empty_seats(sitting):
        return Status(say("can_begin"), "check_bold", colours.GREEN)
    if game is None or sitting.seat is None:
        return Status(wording.waiting(sitting))
    view, shown = sitting.seat.view, game.console.seat.view
    if view.over:
        whose = "over_host" if sitting.is_host else "over_guest"
        return Status(say(whose if shown.over else "ending"), "flag_checkered")
    if moving and slow:
        return Status(say("moving"), "send", colours.MOON)
    if sitting.me.seat in sitting.company.covered:
        return Status(say("covered"), "robot_outline", colours.AMBER)
    if not is_my_turn(visit):
        return Status(plain(wording.waiting(sitting)).removesuffix("."))
    briefing = view.full and view.full.act == "briefing"
    task = "your_briefing" if briefing else "your_card" if view.face_down else "your_turn"
    behind = shown.seat != view.seat
    return Status(say("catching_up" if behind else task), "bell_ring", colours.AMBER)


def clock_face(seconds: int) -> str:
    if seconds >= 3600:
        return f"{seconds // 3600} h {seconds // 60 % 60:02}"
    return f"{seconds // 60}:{seconds % 60:02}"
