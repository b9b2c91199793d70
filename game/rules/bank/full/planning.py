"""Before the heist: each seat reads its secrets, and the crew spends its budget."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.bank import components as c
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.cards import WAY_IN, Plan
from game.rules.bank.offering import BankOffer, card, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import PASS, READY


def deal_secrets(table: BankState) -> None:
    levers, seats = table.levers, len(table.seats)
    agendas = table.dice.stream("agendas").shuffled(table.cards.agendas)
    # Twice as many role cards as seats, so the traitor is in half of all games.
    traitor = table.dice.stream("roles").below(2 * seats) if levers.traitor else None
    for seat, id in enumerate(table.seats):
        agenda = agendas[seat] if levers.agendas else ""
        table.world.put(id, f.SecretCards(agenda, traitor=seat == traitor))


def briefing_offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    yield card(table, seat, READY, _ready)


def _ready(table: BankState, seat: int, command: Command) -> None:
    table.tell(e.Briefed(seat))
    table.stop_waiting_for(seat)


def _on_sale(table: BankState) -> Iterator[tuple[str, Reason | None]]:
    """Each card that these rules use, with the reason if it cannot be bought."""
    plans, bought, left = table.cards.plans, table.plans, table.budget_left
    way_in = any(plans[id].kind == WAY_IN for id in bought)
    for id, plan in table.cards.plans_under(table.levers).items():
        if id in bought:
            yield id, reason("bought")
        elif plan.kind == WAY_IN and way_in:
            yield id, reason("way_in")
        else:
            yield id, reason("budget", cost=plan.cost, left=left) if plan.cost > left else None


def can_buy(table: BankState) -> bool:
    return any(why is None for _, why in _on_sale(table))


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    for id, why in _on_sale(table):
        yield card(table, seat, Command("buy", id), _buy, why)
    yield card(table, seat, PASS, _pass)


def _pass(table: BankState, seat: int, command: Command) -> None:
    table.tell(e.Passed(seat))
    table.stop_waiting_for(seat)


def _buy(table: BankState, seat: int, command: Command) -> None:
    """A purchase gives everyone another say."""
    table.world.put(TABLE, f.BoughtPlans((*table.plans, command.object)))
    table.follow_plans()
    table.tell(e.PlanBought(seat, command.object))
    seats = len(table.seats)
    again = tuple((seat + n) % seats for n in range(1, seats + 1))
    table.world.change(TABLE, f.Act, waiting=again if can_buy(table) else ())


def carry_out(table: BankState) -> None:
    """As the heist begins."""
    for plan in (table.cards.plans[id] for id in table.plans):
        for room in list(table.building.hops(table.layout.vault))[: plan.reveals]:
            table.reveal(room)
        if (room := _way_in(table, plan)) != table.layout.entrance:
            table.reveal(room)
            for id in table.seats:
                table.world.change(id, c.Robber, room=room)
        police.add_tension(table, min(plan.tension, table.top - 1 - table.track.tension))


def _way_in(table: BankState, plan: Plan) -> str:
    layout = table.layout
    if plan.starts == "deep":
        return table.building.towards(layout.vault, layout.entrance)
    near_the_vault = table.building.hops(layout.vault) if plan.starts == "exit" else ()
    exits = (id for id in near_the_vault if layout.laid[id].tile.exit and id != layout.entrance)
    return next(exits, layout.entrance)
