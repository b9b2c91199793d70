"""Who must move, in which act. Without the `full` rules, the heist is the only act."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.rules.bank import actions, police, rounds
from game.rules.bank import components as c
from game.rules.bank import events as heist
from game.rules.bank.components import TABLE
from game.rules.bank.finale import advantages
from game.rules.bank.full import (
    accusing,
    conduct,
    form,
    getaway,
    huddles,
    minutes,
    planning,
    reckoning,
    roles,
)
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.view import SECRET_ACTS
from game.rules.bank.offering import BankOffer
from game.rules.bank.state import BankState


def begin(table: BankState) -> None:
    planning.deal_secrets(table)
    if table.levers.secret_cards:
        table.begin_act("briefing", tuple(range(len(table.seats))))
    else:
        _after_briefing(table)


def waiting(table: BankState) -> tuple[int, ...]:
    if now := table.act:
        return now.waiting if now.name in SECRET_ACTS else now.waiting[:1]
    if facing := table.world.find(TABLE, c.Facing):
        return (facing.seat,)
    return () if table.over else (table.turn.seat,)


def moves_late(table: BankState, seat: int) -> int:
    """How many moves later the seat is playing than it would in seat order. Below 0 if sooner."""
    if (now := table.act) is None or now.name not in SECRET_ACTS:
        return 0
    taking_part: Iterable[int] = range(len(table.seats))
    if now.name == "vote":
        taking_part = accusing.voters(table)
    elif now.name != "briefing":
        huddle = now.name == "huddle"
        taking_part = table.doubts.huddles[-1].seats if huddle else table.seats_with("escaped")
    return sum(other > seat for other in taking_part) - (len(now.waiting) - 1)


def offers(table: BankState, seat: int) -> Iterable[BankOffer]:
    now = table.act
    return _OFFERS[now.name](table, seat) if now else actions.offers(table, seat)


def play(table: BankState, first: int, offer: BankOffer) -> None:
    """Plays on until someone has a choice to make. `first` is the first seat waited on."""
    if not table.full:
        offer.play()
        if table.finale:
            advantages.turn_the_key(table)
        rounds.advance(table)
    elif table.minuted:
        round, margin = table.turn.round, minutes.margin(table)
        _play_in_full(table, first, offer)
        minutes.follow(table, round, margin)
    else:
        _play_in_full(table, first, offer)


def _play_in_full(table: BankState, first: int, offer: BankOffer) -> None:
    if now := table.act:
        offer.play()
        if not waiting(table):
            table.world.remove(TABLE, f.Act)
            _AFTER[now.name](table)
    else:
        laden, robber = table.laden(), table.robber(first)
        offer.play()
        if table.minuted:
            conduct.follow(table, first, table.events, robber)
        form.follow(table, first, list(table.events), laden)
        if not table.act:
            _go_on(table)


def _after_briefing(table: BankState) -> None:
    if planning.can_buy(table):
        table.begin_act("planning", planning.speakers(table))
    else:
        _after_planning(table)


def _after_planning(table: BankState) -> None:
    table.tell(e.ActBegan("heist", ()))
    planning.carry_out(table)
    rounds.begin_turn(table, 1, 0)


def _after_huddle(table: BankState) -> None:
    laden = table.laden()
    huddles.turn_out(table)
    form.weigh(table, laden)
    _go_on(table)


def _after_vote(table: BankState) -> None:
    accusing.count_the_votes(table)
    _go_on(table)


def _go_on(table: BankState) -> None:
    rounds.advance(table)
    if not table.over:
        return
    roles.close(table)
    if table.levers.getaway and police.won(table):
        getaway.begin(table)
    else:
        _after_getaway(table)


def _after_getaway(table: BankState) -> None:
    car = table.seats_with("escaped")
    if table.levers.split and police.won(table) and len(car) > 1:
        table.begin_act("split", tuple(car))
    else:
        _after_split(table)


def _after_split(table: BankState) -> None:
    table.world.put(TABLE, f.Act("over"))
    table.tell(heist.GameEnded(police.won(table), table.by_police, police.loot_out(table)))


_OFFERS: dict[str, Callable[[BankState, int], Iterable[BankOffer]]] = {
    "briefing": planning.briefing_offers,
    "planning": planning.offers,
    "huddle": huddles.offers,
    "vote": accusing.vote_offers,
    "getaway": getaway.offers,
    "split": reckoning.offers,
}
_AFTER = {
    "briefing": _after_briefing,
    "planning": _after_planning,
    "huddle": _after_huddle,
    "vote": _after_vote,
    "getaway": _after_getaway,
    "split": _after_split,
}
