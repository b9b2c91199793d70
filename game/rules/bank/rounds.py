"""Whose turn it is, and what happens between rounds."""

from __future__ import annotations

import esper

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank import guards, police
from game.rules.bank.components import TABLE
from game.rules.bank.full import huddles
from game.rules.bank.full.components import Form
from game.rules.bank.state import BankState


def systems() -> list[esper.Processor]:
    """In the order that they run as a round ends."""
    track = [police.Countdown(), police.LyingLow(), police.LateHours()]
    return [*track, guards.Hunting(), guards.GuardsRecovering()]


def advance(table: BankState) -> None:
    """Run the game on until someone has a choice to make."""
    while not (table.over or table.world.has(TABLE, c.Looting) or guards.deal_next_meeting(table)):
        turn = table.turn
        if turn.action_points and table.robber(turn.seat).status == "inside":
            return
        inside = table.inside()
        if not inside:
            police.finish(table, police=False)
        elif table.full and inside[-1] <= turn.seat and huddles.call(table):
            return
        else:
            _pass_on(table, turn, inside)


def _pass_on(table: BankState, turn: c.Turn, inside: list[int]) -> None:
    round, seat = turn.round, next((seat for seat in inside if seat > turn.seat), None)
    if seat is None:
        table.tell(e.RoundEnded(round, round >= table.levers.late_round))
        table.world.process(table)
        round, seat = round + 1, inside[0]
    if not table.over:
        begin_turn(table, round, seat)


def begin_turn(table: BankState, round: int, seat: int) -> None:
    # A debt never costs more than one turn.
    owed = table.robber(seat).owed
    points = max(0, table.levers_of(seat).action_points - owed)
    if owed:
        table.change_robber(seat, owed=0)
    table.world.put(TABLE, c.Turn(round, seat, points))
    table.tell(e.TurnBegan(round, seat, points))
    if ability := table.abilities[seat]:
        if table.form(seat).used:
            table.world.change(table.seats[seat], Form, used=())
        if ability.sees:
            table.reveal_around(seat)
