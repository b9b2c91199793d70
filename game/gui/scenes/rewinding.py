"""Taking back a move. The window names it by its labels, where a terminal gives what was typed."""

from __future__ import annotations

from game.core.errors import Refused
from game.gui.tables import table
from game.play.orders import UNLIMITED
from game.saves.format import Line
from game.seats.scene import SceneSeat
from game.text.console import Reply, refusal
from game.text.scenes import parser, wording
from game.text.words import fill

WORDS = table("burglary", "rewinding", str)


def asks_to_rewind(seat: SceneSeat, line: str) -> bool:
    try:
        return parser.split(seat, line)[0] == "rewind"
    except Refused:
        return False


def rewind(seat: SceneSeat) -> Reply:
    try:
        move = wording.move_label(seat, seat.rewind())
    except Refused as reason:
        return refusal(reason)
    left = seat.update.rewinds
    told = fill(WORDS["unlimited" if left == UNLIMITED else "counted"], move=move, left=left)
    seat.story.append(line := Line(told, "note"))
    return Reply([line])
