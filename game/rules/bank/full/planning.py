"""Before the heist: each seat reads its secrets, and the crew spends its budget."""

from __future__ import annotations

from game.core.command import Command
from game.core.offers import first_reason
from game.rules.bank import components as c
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.cards import WAY_IN, Plan
from game.rules.bank.state import BankState

READY, PASS = Command("ready"), Command("pass")


def deal_secrets(table: BankState) -> None:
    levers, seats = table.levers, len(table.seats)
    agendas = table.dice.stream("agendas").shuffled(table.evening.agendas)
    # Twice as many role cards as seats, so the traitor is in half of all games.
    traitor = table.dice.stream("roles").below(2 * seats) if levers.traitor else None
    for seat, id in enumerate(table.seats):
        agenda = agendas[seat] if levers.agendas else ""
        table.world.put(id, f.SecretCards(agenda, traitor=seat == traitor))


def budget_left(table: BankState) -> int:
    return table.levers.budget - sum(table.evening.plans[id].cost for id in table.plans)


def on_sale(table: BankState) -> dict[str, str | None]:
    """Each card that these rules use, with the reason if it cannot be bought."""
    plans, left = table.evening.plans, budget_left(table)
    way_in = any(plans[id].kind == WAY_IN for id in table.plans)
    return {
        id: first_reason(
            id in table.plans and "The crew has that.",
            plan.kind == WAY_IN and way_in and "The crew has chosen its way in.",
            plan.cost > left and f"It costs {plan.cost}, and the budget has {left} left.",
        )
        for id, plan in plans.items()
        if not plan.needs or getattr(table.levers, plan.needs)
    }


def offers(table: BankState) -> list[tuple[Command, str | None]]:
    return [*((Command("buy", id), why) for id, why in on_sale(table).items()), (PASS, None)]


def perform(table: BankState, seat: int, command: Command) -> tuple[int, ...]:
    """Returns who is yet to act. A purchase gives everyone another say."""
    if command == PASS:
        table.tell(e.Passed(seat))
        return table.world.get(TABLE, f.Act).waiting[1:]
    table.world.put(TABLE, f.BoughtPlans((*table.plans, command.object)))
    table.tell(e.PlanBought(seat, command.object))
    seats = len(table.seats)
    going_on = not all(on_sale(table).values())
    return tuple((seat + n) % seats for n in range(1, seats + 1)) if going_on else ()


def carry_out(table: BankState) -> None:
    """As the heist begins."""
    for plan in (table.evening.plans[id] for id in table.plans):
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
