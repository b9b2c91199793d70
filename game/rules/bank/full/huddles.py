"""The huddle: some of the crew each put a card in the hat, with one from the deck for cover."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import roles
from game.rules.bank.levers import Levers
from game.rules.bank.offering import BankOffer, card, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import RAT, SKIM, SNOOP, STEADY

FEWEST = 2


def cover_cards(levers: Levers) -> list[f.HatCard]:
    """The deck from which one card joins each hat, so that no card in it proves anything."""
    cards: list[f.HatCard] = ["steady"] * levers.cover_steady
    if levers.traitor:
        cards.append("rat")
    if levers.agendas:
        cards.append("skim")
    if "cop" in levers.hidden_roles:
        cards.append("snoop")
    return cards


def call(table: BankState) -> bool:
    """As a round ends. Returns whether there is a huddle to play first."""
    levers, round, inside = table.levers, table.turn.round, table.inside()
    held = any(huddle.round == round for huddle in table.doubts.huddles)
    needed = levers.agendas or roles.at_large(table)
    if held or not needed or round % levers.huddle_every or len(inside) < FEWEST:
        return False
    drawn = table.dice.stream("huddle", round).shuffled(inside)
    seats = tuple(sorted(drawn[: max(FEWEST, (len(inside) + 1) // 2)]))
    huddles = (*table.doubts.huddles, f.Huddle(round, seats))
    table.world.change(TABLE, f.Doubts, huddles=huddles)
    table.begin_act("huddle", seats)
    return True


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    yield card(table, seat, STEADY, _put_in)
    if table.levers.agendas:
        yield card(table, seat, SKIM, _put_in)
    if table.levers.traitor:
        active = table.secret(seat).traitor and table.doubts.turned is None
        yield card(table, seat, RAT, _put_in, None if active else reason("not_traitor"))
    if "cop" in table.levers.hidden_roles:
        yield card(
            table, seat, SNOOP, _put_in, None if table.cover(seat).cop else reason("not_cop")
        )


def _put_in(table: BankState, seat: int, command: Command) -> None:
    table.world.change(table.seats[seat], f.SecretCards, in_the_hat=command.verb)
    table.tell(e.PlayedFaceDown(seat, command.verb))
    table.stop_waiting_for(seat)


def turn_out(table: BankState) -> None:
    levers, (*earlier, huddle) = table.levers, table.doubts.huddles
    played = {seat: table.secret(seat).in_the_hat or "steady" for seat in huddle.seats}
    cover = table.dice.stream("cover", huddle.round).pick(cover_cards(levers))
    if table.unmasked is not None and cover != "skim":
        cover = "steady"
    hat = f.HatRecord(huddle.round, huddle.seats, tuple(played.values()), cover)
    rats, skims = hat.count("rat"), hat.count("skim")
    if minutes := table.world.find(TABLE, f.Minutes):
        table.world.change(TABLE, f.Minutes, hats=(*minutes.hats, hat))
    # What a skim takes, and from whom, must not depend on who played it.
    pile = sum(table.robber(seat).loot for seat in table.inside())
    each = min(levers.skim, pile // skims) if skims else 0
    take_from_the_richest(table, table.inside(), each * skims)
    for seat, face in played.items():
        pocket = table.secret(seat).pocket + each * (face == "skim")
        table.world.change(table.seats[seat], f.SecretCards, in_the_hat=None, pocket=pocket)
        if face == "snoop":
            roles.gather(table, seat, huddle.seats)
    huddles = (*earlier, f.Huddle(huddle.round, huddle.seats, rats, skims))
    table.world.change(TABLE, f.Doubts, huddles=huddles)
    table.tell(e.HatTurnedOut(huddle.seats, rats, skims, each * skims, hat.count("snoop")))
    if table.track.countdown is None:
        police.add_tension(table, rats * levers.rat)
    else:
        police.count_down(table, min(1, rats))


def take_from_the_richest(table: BankState, seats: list[int], loot: int) -> None:
    """A point at a time."""
    for _ in range(loot):
        richest = max(seats, key=lambda seat: table.robber(seat).loot)
        table.change_robber(richest, loot=table.robber(richest).loot - 1)
