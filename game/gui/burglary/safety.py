"""How safe a move is, at a glance. It only reads the rules' forecast."""

from __future__ import annotations

from game.core.command import Command
from game.gui import colours
from game.gui.colours import Colour
from game.gui.tables import table
from game.rules.burglary.forecast import Forecast
from game.rules.burglary.view import View
from game.seats.burglary import BurglaryMove, BurglarySeat
from game.text.burglary.forecasts import drawn
from game.text.words import percent

WORDS = table("burglary", "safety", str)
ASKING = table("burglary", "asking", str)


def short_of_sure(odds: float) -> str:
    """Rounding must not turn a chance into a certainty."""
    return percent(odds if odds in (0, 1) else min(max(odds, 0.01), 0.99))


def figure(view: View, forecast: Forecast) -> tuple[str, Colour]:
    """The chance of going unseen. It is green only if nothing known can go wrong."""
    odds, branches = forecast.unseen_odds, forecast.branches
    if forecast.sure_alarm:
        return WORDS["alarm"], colours.RED
    if odds < 1:
        return short_of_sure(odds), colours.AMBER if odds >= 0.5 else colours.RED
    if all(branch.watch for branch in branches):
        return WORDS["watch"], colours.RED
    untracked = any(not view.people[id].path for id in forecast.ahead)
    if untracked or any(branch.alarm or branch.watch or branch.unsure for branch in branches):
        return WORDS["unsure"], colours.AMBER
    if drawn(view, forecast):
        return WORDS["heard"], colours.AMBER
    return percent(odds), colours.GREEN


def question(view: View, verb: str, forecast: Forecast) -> str:
    """The title of what to ask before playing a move, if anything should be asked."""
    risk = "alarm" if forecast.sure_alarm else "seen" if _gives_away(view, forecast) else ""
    return ASKING.get(verb) or ASKING.get(risk, "")


def _gives_away(view: View, forecast: Forecast) -> bool:
    """It is sure to be seen, by someone who is not after the thief already."""
    seers = (view.people[m.person] for b in forecast.branches for m in b.meetings if m.odds < 1)
    after_you = all(person.in_view and person.suspicion == "hostile" for person in seers)
    return not (forecast.unseen_odds or view.thief.held_by or after_you)


def safest_way(seat: BurglarySeat, room: str) -> BurglaryMove | None:
    """Sneaking straight there, unless going round is safer. It may be blocked."""
    straight, around = (seat.moves.get(Command(verb, room)) for verb in ("sneak", "skirt"))
    if straight and straight.forecast and around and around.forecast:
        return max(straight, around, key=_safety)
    if straight and straight.blocked:
        # The rules never lead across a live beam unless the doorway itself is named.
        ways = (move for move in seat.options if move.command.verb == "sneak" and move.forecast)
        inward = (m for m in ways if m.forecast and m.forecast.route[-1].end == room)
        straight = next(inward, straight)
    return straight if straight and straight.listed else None


def _safety(move: BurglaryMove) -> tuple[bool, bool, float]:
    assert move.forecast
    forecast = move.forecast
    return not forecast.sure_alarm, not forecast.best.watch, forecast.unseen_odds
