"""The chase: a few cards between the bank and home, and a lead to lose."""

from __future__ import annotations

from game.core.command import Command
from game.rules.bank import police
from game.rules.bank.actions import CHOICES
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full.cards import Swerve
from game.rules.bank.full.huddles import take_from_the_richest
from game.rules.bank.state import BankState


def in_the_car(table: BankState) -> list[int]:
    return [seat for seat, robber in enumerate(table.robbers()) if robber.status == "escaped"]


def begin(table: BankState) -> tuple[int, ...]:
    """Returns who chooses on each leg. Leaving with time in hand is a longer lead."""
    levers, car, countdown = table.levers, in_the_car(table), table.track.countdown
    spare = levers.chase_spare if countdown is None else min(levers.chase_spare, countdown // 2)
    ailments = {ailment for seat in car for ailment in table.ailments(seat)}
    drag = sum(table.evening.conditions[ailment].lead for ailment in ailments)
    table.world.put(TABLE, f.Chase(max(1, levers.chase_lead + spare - drag), levers.chase_legs))
    return tuple(car[leg % len(car)] for leg in range(levers.chase_legs))


def draw(table: BankState, seat: int) -> None:
    card = table.draw("chase", list(table.evening.chase))
    table.world.change(TABLE, f.Chase, card=card)
    table.tell(e.ChaseCardDrawn(seat, card, table.world.get(TABLE, f.Chase).lead))


def choices(table: BankState) -> tuple[Swerve, ...]:
    return table.evening.chase[table.world.get(TABLE, f.Chase).card].choices


def offers(table: BankState) -> list[tuple[Command, str | None]]:
    """Only loot over the goal may go, or a traitor at the wheel could end the job at will."""
    spare = police.loot_out(table) - table.goal
    short = f"You have only {spare} loot to spare."
    return [
        (command, short if swerve.dump > spare else None)
        for command, swerve in zip(CHOICES, choices(table), strict=False)
    ]


def swerve(table: BankState, seat: int, command: Command) -> bool:
    """Returns whether the chase goes on."""
    chase, index = table.world.get(TABLE, f.Chase), CHOICES.index(command)
    choice = choices(table)[index]
    die = table.throw("chase")[0] if choice.roll else None
    passed = die is None or die >= (choice.roll or 0)
    lead = max(0, chase.lead + (choice.passed if passed else choice.failed))
    take_from_the_richest(table, in_the_car(table), choice.dump)
    table.world.put(TABLE, f.Chase(lead, chase.legs_left - 1))
    table.tell(e.Swerved(seat, chase.card, index + 1, die, passed, lead))
    if not lead:
        for caught in in_the_car(table):
            table.change_robber(caught, status="arrested", loot=0)
    if not (lead and chase.legs_left > 1):
        table.tell(e.ChaseEnded(caught=not lead))
        return False
    return True
