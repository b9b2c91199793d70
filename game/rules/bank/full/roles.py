"""The hidden role: how it is dealt, how it loses its cover, and the cop's sting."""

from __future__ import annotations

from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import minutes
from game.rules.bank.levers import Role
from game.rules.bank.state import BankState


def dealt(table: BankState) -> list[Role]:
    """By seat. Each hidden role is as likely as none at all."""
    levers, seats = table.levers, len(table.seats)
    roles: list[Role] = ["crew"] * seats
    if levers.traitor:
        dice = table.dice.stream("roles")
        loyal, seat = divmod(dice.below(2 * seats), seats)
        role: Role = "crew" if loyal else "traitor"
        if "cop" in levers.hidden_roles and not dice.below(3):
            role = "cop"
        fixed: dict[str, Role] = {"none": "crew", "traitor": "traitor", "cop": "cop"}
        roles[seat] = fixed.get(levers.role, role)
    return roles


def at_large(table: BankState) -> bool:
    """Whether, for all that the table knows, there may still be a hidden role."""
    return table.levers.traitor and table.doubts.turned is None and table.unmasked is None


def gather(table: BankState, seat: int, on: tuple[int, ...]) -> None:
    """If the seat is the cop, it now has evidence on these."""
    if (cover := table.cover(seat)).cop:
        evidence = tuple(sorted({*cover.evidence, *on} - {seat}))
        table.world.change(table.seats[seat], f.Cover, evidence=evidence)
        if len(cover.evidence) < table.levers.case(len(table.seats)) <= len(evidence):
            minutes.note(table, f.Moment(table.turn.round, "case", seat))


def move_goal(table: BankState, by: int) -> None:
    if by := max(by, -table.goal):
        table.world.change(TABLE, f.Inquiry, goal_change=table.inquiry.goal_change + by)
        table.tell(e.GoalChanged(by, table.goal))


def unmask(table: BankState, seat: int, *, by_vote: bool, carried: int) -> None:
    """They leave the game with their bag, and the crew is never the worse for it."""
    role = table.role(seat)
    table.world.change(TABLE, f.Inquiry, unmasked=f.Unmasking(seat, role, by_vote))
    if by_vote and role == "traitor":
        table.world.change(TABLE, f.Doubts, turned=seat)
    table.change_robber(seat, status="arrested", loot=0, hidden=False, held=False)
    table.tell(e.Unmasked(seat, role, by_vote))
    move_goal(table, -max(table.share(), carried))


def close(table: BankState) -> None:
    """As the heist ends. Whoever is not out with a fair part shows their role card."""
    if not (table.levers.deduction and at_large(table)):
        return
    for seat in range(len(table.seats)):
        if table.role(seat) == "crew":
            continue
        out = table.conduct(seat).left_with
        if out is None or out < table.share(table.levers.fair_part):
            unmask(table, seat, by_vote=False, carried=table.robber(seat).loot)
        elif len(_collared(table, seat)) >= table.levers.case(len(table.seats)):
            _sting(table, seat)


def _collared(table: BankState, seat: int) -> tuple[int, ...]:
    """Evidence on someone whom the police have already is worth nothing."""
    return tuple(n for n in table.cover(seat).evidence if table.robber(n).status == "escaped")


def _sting(table: BankState, cop: int) -> None:
    table.tell(e.Stung(cop, _collared(table, cop)))
    table.world.change(TABLE, f.Inquiry, stung_by=cop)
    for seat in table.seats_with("escaped"):
        table.change_robber(seat, status="escaped" if seat == cop else "arrested", loot=0)
