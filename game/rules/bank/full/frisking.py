"""Frisking: turn up one of the papers that came with a seat's role."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import roles
from game.rules.bank.offering import BankOffer, action, cost, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import command_for


def offers(table: BankState, seat: int, cuffed: Reason | None) -> Iterator[BankOffer]:
    """Each seat may frisk each other once, so proof takes more than one of the crew."""
    here, inquiry = table.robber(seat).room, table.inquiry
    early = None if table.doubts.huddles else reason("no_huddle_frisk")
    for other, robber in enumerate(table.robbers()):
        if other == seat or robber.room != here or robber.status != "inside":
            continue
        frisks = [frisk for frisk in inquiry.frisks if frisk.frisked == other]
        why = cuffed or early
        if any(frisk.seat == seat for frisk in frisks):
            why = reason("frisked")
        elif len(frisks) >= table.levers.papers:
            why = reason("no_papers")
        yield action(table, seat, command_for("frisk", table.characters[other]), _frisk, why)


def _frisk(table: BankState, seat: int, command: Command) -> None:
    other, levers, inquiry = table.characters.index(command.object), table.levers, table.inquiry
    tension = table.levers_of(seat).frisk_tension
    table.begin_action(seat, cost(table, seat, command))
    held = levers.shady_crew if table.role(other) == "crew" else levers.shady_role
    papers = table.dice.stream("papers", other).shuffled(range(levers.papers))
    shady = papers[len(inquiry.papers(other))] < held
    frisk = f.Frisk(table.turn.round, seat, other, shady)
    table.world.change(TABLE, f.Inquiry, frisks=(*inquiry.frisks, frisk))
    roles.gather(table, seat, (other,))
    table.tell(e.Frisked(seat, other, shady))
    police.add_tension(table, tension)
