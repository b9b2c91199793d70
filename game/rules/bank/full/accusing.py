"""Accusing. Under `votes` it only opens a vote; otherwise one seat's word is enough."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.bank import effects, police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import form, roles
from game.rules.bank.levers import FEWEST_SEATS
from game.rules.bank.offering import BankOffer, action, card, cost, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import ACQUIT, CONVICT, command_for


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    levers, doubts = table.levers, table.doubts
    if doubts.accusations >= levers.accusations:
        return
    if levers.votes and table.inquiry.has_accused(seat):
        return
    for other, name in enumerate(table.characters):
        if other != seat and other not in doubts.cleared:
            yield action(table, seat, command_for("accuse", name), _accuse, _why_not(table, other))


def _why_not(table: BankState, accused: int) -> Reason | None:
    if not table.doubts.huddles:
        return reason("no_huddle")
    # A crew of two has nobody to second it.
    alone = table.levers.votes and len(table.seats) == FEWEST_SEATS
    return reason("no_second") if alone and not any(table.inquiry.papers(accused)) else None


def _accuse(table: BankState, seat: int, command: Command) -> None:
    accused = table.characters.index(command.object)
    table.begin_action(seat, cost(table, seat, command))
    if not table.levers.votes:
        _show_the_card(table, seat, accused)
        return
    vote = f.Vote(table.turn.round, seat, accused)
    table.world.change(TABLE, f.Inquiry, votes=(*table.inquiry.votes, vote))
    table.tell(e.VoteCalled(seat, accused))
    if jury := voters(table):
        table.begin_act("vote", jury)
    else:
        count_the_votes(table)


def voters(table: BankState) -> tuple[int, ...]:
    """Everyone but the two that it is between, inside or out."""
    vote = table.inquiry.votes[-1]
    return tuple(n for n in range(len(table.seats)) if n not in (vote.seat, vote.accused))


def vote_offers(table: BankState, seat: int) -> list[BankOffer]:
    return [card(table, seat, command, _vote) for command in (ACQUIT, CONVICT)]


def _vote(table: BankState, seat: int, command: Command) -> None:
    table.world.change(table.seats[seat], f.Cover, convicts=command == CONVICT)
    table.tell(e.PlayedFaceDown(seat, command.verb))
    table.stop_waiting_for(seat)


def count_the_votes(table: BankState) -> None:
    (*earlier, vote), jury = table.inquiry.votes, voters(table)
    acquit = tuple(seat for seat in jury if not table.cover(seat).convicts)
    convict = tuple(seat for seat in sorted((vote.seat, *jury)) if seat not in acquit)
    for seat in jury:
        table.world.change(table.seats[seat], f.Cover, convicts=None)
    vote = replace(vote, convict=convict, acquit=acquit)
    table.world.change(TABLE, f.Inquiry, votes=(*earlier, vote))
    table.tell(e.VotesShown(vote.accused, convict, acquit, vote.carried))
    if vote.carried:
        _show_the_card(table, vote.seat, vote.accused)


def _show_the_card(table: BankState, seat: int, accused: int) -> None:
    guilty, levers = table.role(accused) != "crew", table.levers
    alarm = table.track.countdown is not None
    table.tell(e.Accused(seat, accused, guilty))
    if guilty:
        if levers.votes:
            roles.unmask(table, accused, by_vote=True, carried=table.robber(accused).loot)
        else:
            table.world.change(TABLE, f.Doubts, turned=accused)
        police.add_tension(table, -levers.unmasked_calm * (not alarm))
        return
    table.world.change(TABLE, f.Doubts, cleared=(*table.doubts.cleared, accused))
    if accused in table.inside():
        form.afflict(table, accused, "rattled")
    if levers.votes:
        roles.move_goal(table, table.share(levers.amends))
    else:
        effects.hasten(effects.Encounter(table, seat), 1 if alarm else levers.quarrel)
