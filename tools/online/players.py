"""Chooses an online seat's moves from what it has been sent. It runs no rules."""

from __future__ import annotations

from functools import partial
from typing import Any

from game.bots import BOTS
from game.core.command import Command
from game.hosts.bank import BankUpdate
from game.online import requests as asks
from game.play.players import dice_for
from game.play.seating import default_seats, set_up
from game.rules.bank.verbs import ACQUIT


def new_table(
    players: int = 2, bots: int = 0, rules: str = "full", seed: str | None = None, clock: int = 0
) -> asks.NewTable:
    """It starts when every person's seat is taken."""
    plan = asks.TablePlan.of(set_up(default_seats(players, bots), rules, None, ""), clock)
    return asks.NewTable(plan, starts_itself=True, seed=seed)


def advised(update: BankUpdate) -> Command:
    """What the careful bot would play."""

    def known(forecast: Any) -> Any:
        return forecast

    offered = {x.command: partial(known, x.forecast) for x in update.moves if not x.blocked}
    return BOTS["careful"](update.view, offered, partial(dice_for, "online", update.moves_made))


def eager_to_vote(update: BankUpdate) -> Command:
    """The same, but that one seat is accused in the third round, and acquitted."""
    view, moves = update.view, [move.command for move in update.moves if not move.blocked]
    accusations = [move for move in moves if move.verb == "accuse"]
    if accusations and view.round >= 3 and view.full and view.full.inquiry:
        return advised(update) if view.full.inquiry.votes else accusations[0]
    return ACQUIT if ACQUIT in moves else advised(update)
