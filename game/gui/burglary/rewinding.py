"""Taking back a move. The window names it by its labels, where a terminal gives what was typed."""

from __future__ import annotations

from game.core.errors import Refused
from game.gui.tables import table
from game.play.orders import UNLIMITED
from game.saves.format import Line
from game.seats.burglary import BurglarySeat
from game.text.burglary import parser
from game.text.burglary.debrief import worded
from game.text.burglary.forecasts import same_dice
from game.text.console import Reply, refusal
from game.text.words import fill

WORDS = table("burglary", "rewinding", str)


def asks_to_rewind(line: str) -> bool:
    try:
        return parser.verbs().split(line)[0] == "rewind"
    except Refused:
        return False


def rewind(seat: BurglarySeat) -> Reply:
    # From before, since the move may have found the thing that it names.
    glossary = seat.update.glossary
    try:
        undone = seat.rewind()
    except Refused as reason:
        return refusal(str(reason))
    move, left = worded(glossary, undone), seat.update.rewinds
    told = fill(WORDS["unlimited" if left == UNLIMITED else "counted"], move=move, left=left)
    lines = [Line(told, "note"), *same_dice(seat, undone)]
    seat.story += lines
    return Reply(lines)
