"""The huddle: some of the crew each put a card in the hat, with one from the deck for cover."""

from __future__ import annotations

from game.core.command import Command
from game.core.offers import first_reason
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.levers import Levers
from game.rules.bank.state import BankState

STEADY, SKIM, RAT = map(Command, ("steady", "skim", "rat"))
FEWEST = 2


def cover_cards(levers: Levers) -> list[f.HatCard]:
    """The deck from which one card joins each hat, so that no card in it proves anything."""
    cards: list[f.HatCard] = ["steady"] * levers.cover_steady
    cards += ["rat"] * levers.traitor
    cards += ["skim"] * levers.agendas
    return cards


def call(table: BankState) -> bool:
    """As a round ends. Returns whether there is a huddle to play first."""
    levers, round, inside = table.levers, table.turn.round, table.inside()
    held = any(huddle.round == round for huddle in table.doubts.huddles)
    reason = levers.agendas or (levers.traitor and table.doubts.turned is None)
    if held or not reason or round % levers.huddle_every or len(inside) < FEWEST:
        return False
    drawn = table.dice.stream("huddle", round).shuffled(inside)
    seats = tuple(sorted(drawn[: max(FEWEST, (len(inside) + 1) // 2)]))
    huddles = (*table.doubts.huddles, f.Huddle(round, seats))
    table.world.change(TABLE, f.Doubts, huddles=huddles)
    table.world.put(TABLE, f.Act("huddle", seats))
    table.tell(e.ActBegan("huddle", seats))
    return True


def offers(table: BankState, seat: int) -> list[tuple[Command, str | None]]:
    levers, active = table.levers, table.secret(seat).traitor and table.doubts.turned is None
    cards: list[tuple[Command, str | None]] = [(STEADY, None)]
    if levers.agendas:
        cards.append((SKIM, None))
    if levers.traitor:
        cards.append((RAT, first_reason(not active and "Only a traitor can play this.")))
    return cards


def put_in(table: BankState, seat: int, command: Command) -> None:
    table.world.change(table.seats[seat], f.SecretCards, in_the_hat=command.verb)
    table.tell(e.PlayedFaceDown(seat))


def turn_out(table: BankState) -> None:
    levers, (*earlier, huddle) = table.levers, table.doubts.huddles
    played = {seat: table.secret(seat).in_the_hat for seat in huddle.seats}
    cards = [*played.values(), table.dice.stream("cover", huddle.round).pick(cover_cards(levers))]
    rats, skims = cards.count("rat"), cards.count("skim")
    # What a skim takes, and from whom, must not depend on who played it.
    pile = sum(table.robber(seat).loot for seat in table.inside())
    each = min(levers.skim, pile // skims) if skims else 0
    take_from_the_richest(table, table.inside(), each * skims)
    for seat, card in played.items():
        pocket = table.secret(seat).pocket + each * (card == "skim")
        table.world.change(table.seats[seat], f.SecretCards, in_the_hat=None, pocket=pocket)
    huddles = (*earlier, f.Huddle(huddle.round, huddle.seats, rats, skims))
    table.world.change(TABLE, f.Doubts, huddles=huddles)
    table.tell(e.HatTurnedOut(huddle.seats, rats, skims, each * skims))
    if table.track.countdown is None:
        police.add_tension(table, rats * levers.rat)
    else:
        police.count_down(table, min(1, rats))


def take_from_the_richest(table: BankState, seats: list[int], loot: int) -> None:
    """A point at a time."""
    for _ in range(loot):
        richest = max(seats, key=lambda seat: table.robber(seat).loot)
        table.change_robber(richest, loot=table.robber(richest).loot - 1)
