"""The chase: a few cards between the bank and home, and a lead to lose."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.rules.bank import police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.cards import Swerve
from game.rules.bank.full.huddles import take_from_the_richest
from game.rules.bank.offering import BankOffer, card, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import CHOICES


def begin(table: BankState) -> None:
    """Those in the car take turns to choose. Leaving with time in hand is a longer lead."""
    levers, car, countdown = table.levers, table.seats_with("escaped"), table.track.countdown
    if (found := table.inquiry.unmasked) and not found.by_vote:
        countdown = None  # Or a hidden role could run the lead down by staying inside.
    spare = levers.chase_spare if countdown is None else min(levers.chase_spare, countdown // 2)
    ailments = {ailment for seat in car for ailment in table.ailments(seat)}
    drag = sum(table.cards.conditions[ailment].lead for ailment in ailments)
    table.world.put(TABLE, f.Chase(max(1, levers.chase_lead + spare - drag), levers.chase_legs))
    table.begin_act("getaway", tuple(car[leg % len(car)] for leg in range(levers.chase_legs)))
    _draw(table)


def _draw(table: BankState) -> None:
    seat = table.world.get(TABLE, f.Act).waiting[0]
    drawn = table.draw("chase", list(table.cards.chase))
    table.world.change(TABLE, f.Chase, card=drawn)
    table.tell(e.ChaseCardDrawn(seat, drawn, table.world.get(TABLE, f.Chase).lead))


def _choices(table: BankState) -> tuple[Swerve, ...]:
    return table.cards.chase[table.world.get(TABLE, f.Chase).card].choices


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    """Only loot over the goal may go, or a traitor at the wheel could end the job at will."""
    spare = police.loot_out(table) - table.goal
    for command, swerve in zip(CHOICES, _choices(table), strict=False):
        why = reason("spare", spare=spare) if swerve.dump > spare else None
        yield card(table, seat, command, _swerve, why, swerve.roll)


def _swerve(table: BankState, seat: int, command: Command) -> None:
    chase, index = table.world.get(TABLE, f.Chase), CHOICES.index(command)
    choice = _choices(table)[index]
    die = table.throw("chase")[0] if choice.roll else None
    passed = die is None or die >= (choice.roll or 0)
    lead = max(0, chase.lead + (choice.passed if passed else choice.failed))
    take_from_the_richest(table, table.seats_with("escaped"), choice.dump)
    table.world.put(TABLE, f.Chase(lead, chase.legs_left - 1))
    table.tell(e.Swerved(seat, chase.card, index + 1, die, passed, lead))
    if not lead:
        for caught in table.seats_with("escaped"):
            table.change_robber(caught, status="arrested", loot=0)
    if lead and chase.legs_left > 1:
        table.stop_waiting_for(seat)
        _draw(table)
    else:
        table.world.change(TABLE, f.Act, waiting=())
        table.tell(e.ChaseEnded(caught=not lead))
