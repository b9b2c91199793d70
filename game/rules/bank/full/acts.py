"""The order of the evening, and each act's moves."""

from __future__ import annotations

from game.core.command import Command
from game.rules.bank import actions, police, rounds
from game.rules.bank import events as heist
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import extras, form, getaway, huddles, planning, reckoning
from game.rules.bank.state import BankState

SECRET_ACTS = ("briefing", "huddle", "split")
"""Only the seat that acts may look."""


def act(table: BankState) -> f.Act | None:
    return table.world.find(TABLE, f.Act) if table.full else None


def open_evening(table: BankState) -> None:
    planning.deal_secrets(table)
    if table.levers.agendas or table.levers.traitor:
        _begin(table, "briefing", tuple(range(len(table.seats))))
    else:
        _after_briefing(table)


def to_act(table: BankState) -> int | None:
    now = act(table)
    return rounds.to_act(table) if now is None else next(iter(now.waiting), None)


def offers(table: BankState, seat: int) -> list[actions.Offer]:
    now = act(table)
    if now is None:
        return actions.offers(table, seat)
    if now.name == "planning":
        return planning.offers(table)
    if now.name == "huddle":
        return huddles.offers(table, seat)
    if now.name == "getaway":
        return getaway.offers(table)
    commands = (planning.READY,) if now.name == "briefing" else (reckoning.SHARE, reckoning.CHEAT)
    return [(command, None) for command in commands]


def perform(table: BankState, seat: int, command: Command) -> None:
    """The command must be an open offer."""
    now = act(table)
    if now is None:
        _take_action(table, seat, command)
        return
    waiting = now.waiting[1:]
    if now.name == "briefing":
        table.tell(e.Briefed(seat))
    elif now.name == "planning":
        waiting = planning.perform(table, seat, command)
    elif now.name == "huddle":
        huddles.put_in(table, seat, command)
    elif now.name == "split":
        table.world.change(table.seats[seat], f.SecretCards, cheats=command == reckoning.CHEAT)
        table.tell(e.PlayedFaceDown(seat))
    elif getaway.swerve(table, seat, command):
        getaway.draw(table, waiting[0])
    else:
        waiting = ()
    table.world.put(TABLE, f.Act(now.name, waiting))
    if not waiting:
        table.world.remove(TABLE, f.Act)
        _AFTER[now.name](table)


def _take_action(table: BankState, seat: int, command: Command) -> None:
    laden = [table.is_laden(other) for other in range(len(table.seats))]
    if command.verb in extras.VERBS:
        table.spend(seat, actions.cost(table, command))
        extras.perform(table, seat, command)
    else:
        actions.perform(table, seat, command)
    if command == actions.PUSH:
        form.count(table, seat, "pushes")
    form.follow(table, seat, list(table.events), laden)
    _go_on(table)


def _begin(table: BankState, name: f.ActName, seats: tuple[int, ...]) -> None:
    table.world.put(TABLE, f.Act(name, seats))
    table.tell(e.ActBegan(name, seats))


def _after_briefing(table: BankState) -> None:
    if table.levers.planning and not all(planning.on_sale(table).values()):
        _begin(table, "planning", tuple(range(len(table.seats))))
    else:
        _after_planning(table)


def _after_planning(table: BankState) -> None:
    table.tell(e.ActBegan("heist", ()))
    planning.carry_out(table)
    rounds.begin_turn(table, 1, 0)


def _after_huddle(table: BankState) -> None:
    laden = [table.is_laden(seat) for seat in range(len(table.seats))]
    huddles.turn_out(table)
    form.weigh(table, laden)
    _go_on(table)


def _go_on(table: BankState) -> None:
    rounds.advance(table)
    if not table.over:
        return
    if table.levers.getaway and police.won(table):
        _begin(table, "getaway", drivers := getaway.begin(table))
        getaway.draw(table, drivers[0])
    else:
        _after_getaway(table)


def _after_getaway(table: BankState) -> None:
    car = getaway.in_the_car(table)
    if table.levers.split and police.won(table) and len(car) > 1:
        _begin(table, "split", tuple(car))
    else:
        _after_split(table)


def _after_split(table: BankState) -> None:
    table.world.put(TABLE, f.Act("over"))
    table.tell(heist.GameEnded(police.won(table), table.by_police, police.loot_out(table)))


_AFTER = {
    "briefing": _after_briefing,
    "planning": _after_planning,
    "huddle": _after_huddle,
    "getaway": _after_getaway,
    "split": _after_split,
}
