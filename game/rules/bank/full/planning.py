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
from game.rules.bank.full import roles
from game.rules.bank.full.cards import WAY_IN, Plan
from game.rules.bank.offering import BankOffer, card, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import PASS, READY


def deal_secrets(table: BankState) -> None:
    levers = table.levers
    agendas = table.dice.stream("agendas").shuffled(table.cards.agendas)
    for seat, role in enumerate(roles.dealt(table)):
        agenda = agendas[seat] if levers.agendas else ""
        table.world.put(table.seats[seat], f.SecretCards(agenda, traitor=role == "traitor"))
        if levers.deduction:
            table.world.put(table.seats[seat], f.Cover(cop=role == "cop"))


def briefing_offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    yield card(table, seat, READY, _ready)


def _ready(table: BankState, seat: int, command: Command) -> None:
    table.tell(e.Briefed(seat))
    table.stop_waiting_for(seat)


def speakers(table: BankState) -> tuple[int, ...]:
    """The seats in the order that they first speak. Under `own_coins`, once for each coin."""
    seats = len(table.seats)
    coins = table.budget if table.levers.own_coins else seats
    return tuple(coin % seats for coin in range(coins))


def _on_sale(table: BankState) -> Iterator[tuple[str, Reason | None]]:
    """Each card that these rules use, with the reason if it cannot be bought."""
    plans, bought, left = table.cards.plans, table.plans, table.budget_left
    way_in = any(plans[id].kind == WAY_IN for id in bought)
    coins = table.world.find(TABLE, f.Coins) or f.Coins()
    for id, plan in table.cards.plans_under(table.levers).items():
        if id in bought:
            yield id, reason("bought")
        elif plan.kind == WAY_IN and way_in:
            yield id, reason("way_in")
        else:
            cost = plan.cost - coins.plans.count(id)
            yield id, reason("budget", cost=cost, left=left) if cost > left else None


def can_buy(table: BankState) -> bool:
    return any(why is None for _, why in _on_sale(table))


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    own_coins = table.levers.own_coins
    for id, why in _on_sale(table):
        yield card(table, seat, Command("buy", id), _chip_in if own_coins else _buy, why)
    yield card(table, seat, PASS, _pass)


def _pass(table: BankState, seat: int, command: Command) -> None:
    """Under `own_coins` it gives up every coin that the seat has."""
    table.tell(e.Passed(seat))
    waiting = table.world.get(TABLE, f.Act).waiting
    table.world.change(TABLE, f.Act, waiting=tuple(other for other in waiting if other != seat))


def _chip_in(table: BankState, seat: int, command: Command) -> None:
    """A card is bought once it holds its cost."""
    id, coins = command.object, table.world.get(TABLE, f.Coins)
    table.world.put(TABLE, f.Coins((*coins.seats, seat), (*coins.plans, id)))
    if short := table.cards.plans[id].cost - coins.plans.count(id) - 1:
        table.tell(e.CoinPut(seat, id, short))
    else:
        _take(table, seat, id)
    table.stop_waiting_for(seat)


def _take(table: BankState, seat: int, plan: str) -> None:
    table.world.put(TABLE, f.BoughtPlans((*table.plans, plan)))
    table.follow_plans()
    table.tell(e.PlanBought(seat, plan))


def _buy(table: BankState, seat: int, command: Command) -> None:
    """A purchase gives everyone another say."""
    _take(table, seat, command.object)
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
