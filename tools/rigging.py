"""Lets tests and tools reach past a seat to its game, which no client may do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from game import modes
from game.bots import BOTS
from game.core.command import Command
from game.play.orders import Orders
from game.play.players import ask
from game.play.running import AnyGame
from game.rules.bank.verbs import SAY
from game.seats.opening import seat_at
from game.seats.seat import AnySeat
from game.text.burglary.console import BurglaryConsole

if TYPE_CHECKING:
    from game.gui.app import App


def live(seat: AnySeat | None) -> Any:
    """The running game. After changing it, call `show_changes`."""
    return seat and seat.host._game


def show_changes(seat: AnySeat) -> None:
    running = live(seat)
    running.game.restore(running.game.snapshot())
    running._refresh()
    seat.refresh()


def bots_move(seat: AnySeat, bot: str = "careful") -> Command:
    """What a bot would do for whoever acts at the bank. What it would say first is said."""
    match = live(seat)
    while (move := ask(BOTS[bot], match.game, seat.view.seat, match.moves_made)).verb == SAY:
        match.play(move, seat.view.seat)
        seat.refresh()
    return move


def console_at(game: AnyGame | Orders, *, watched: bool = False, **how: Any) -> Any:
    if isinstance(game, Orders):
        return BurglaryConsole(None, game, **how)
    return modes.part(game.mode, "console")(seat_at(game, watched=watched), **how)


def resume(app: App, game: AnyGame | Orders) -> None:
    """Shows it in the window."""
    from game.gui import router

    router.resume(app, game if isinstance(game, Orders) else seat_at(game))
