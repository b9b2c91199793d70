"""What a seat may do, why not, and doing it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.bank import components as c
from game.rules.bank import effects, guards, looting, police
from game.rules.bank import events as e
from game.rules.bank import verbs as v
from game.rules.bank.box import Choice
from game.rules.bank.components import TABLE
from game.rules.bank.finale import advantages, favours
from game.rules.bank.full import extras, form
from game.rules.bank.offering import BankOffer, Perform, action, cost, is_free, needs, reason
from game.rules.bank.state import BankState


def offers(table: BankState, seat: int) -> Iterator[BankOffer]:
    """Every move of the seat that must act."""
    robber = table.robber(seat)
    if facing := table.world.find(TABLE, c.Facing):
        choices = table.box.guard_cards[facing.card].choices
        for command, choice in zip(v.CHOICES, choices, strict=True):
            yield action(table, seat, command, _choose, _ruled_out(table, robber, choice))
        return
    if table.world.find(TABLE, c.Looting):
        yield action(table, seat, v.PUSH, _loot, _cannot_push(table, seat))
        yield action(table, seat, v.KEEP, _keep)
        return
    cuffed = reason("cuffed") if robber.held else None
    for step in table.building.steps_from(robber.room):
        yield action(table, seat, v.command_for("move", step.end), _act, cuffed)
    room = table.room(robber.room)
    loot, pick, hack, force = _stash_reasons(room.lock, empty=not room.chips)
    distract, hide = _guard_reasons(table, robber)
    escape = (reason("barred") if room.barred else None) if room.exit else reason("no_exit")
    yield action(table, seat, v.LOOT, _loot, cuffed or loot)
    yield action(table, seat, v.PICK, _act, cuffed or pick)
    yield action(table, seat, v.HACK, _act, cuffed or hack)
    yield action(table, seat, v.FORCE, _act, cuffed or force)
    yield action(table, seat, v.DISTRACT, _act, cuffed or distract)
    yield action(table, seat, v.HIDE, _act, cuffed or hide)
    yield action(table, seat, v.ESCAPE, _act, cuffed or escape)
    if _held_here(table, seat) is not None:
        yield action(table, seat, v.PICK_CUFFS, _act)
        yield action(table, seat, v.FORCE_CUFFS, _act, reason("own_cuffs") if cuffed else None)
    if table.full:
        yield from extras.offers(table, seat, cuffed)
    yield action(table, seat, v.END, _end)
    if table.finale:
        yield from favours.offers(table, table.finale, seat)


@cache
def _stash_reasons(lock: str, *, empty: bool) -> tuple[Reason | None, ...]:
    """Why it cannot be looted, picked, hacked and forced."""
    if empty:
        return (reason("empty"),) * 4
    if lock == "none":
        return None, reason("unlocked"), reason("unlocked"), reason("unlocked")
    if lock == "electric":
        return reason("locked"), reason("electric"), None, None
    return reason("locked"), None, reason("mechanical"), None


def _guard_reasons(table: BankState, robber: c.Robber) -> tuple[Reason | None, Reason | None]:
    """Why the robber cannot distract, and why they cannot hide."""
    near = guards.in_earshot(table, robber.room)
    distract = None if near else reason("no_guard")
    if robber.hidden:
        return distract, reason("hidden")
    watched = near and any(guard.awake and guard.room == robber.room for guard in near.values())
    return distract, reason("watched") if watched else None


def _cannot_push(table: BankState, seat: int) -> Reason | None:
    if table.turn.action_points < table.levers.push_action_points:
        return reason("too_few_points")
    for ailment in table.ailments(seat) if table.full else ():
        if (card := table.cards.conditions[ailment]).stops == "push":
            return reason("condition", condition=card.title.lower())
    return None


def _ruled_out(table: BankState, robber: c.Robber, choice: Choice) -> Reason | None:
    """A choice whose price cannot be paid would otherwise be free."""
    if table.room(robber.room).exit and any(effect.kind == "retreat" for effect in choice.effects):
        return reason("no_retreat")
    price = sum(effect.amount for effect in choice.effects if effect.kind == "pay")
    return reason("price", price=price, loot=robber.loot) if price > robber.loot else None


def _held_here(table: BankState, seat: int) -> int | None:
    """Whose cuffs a seat would work on: its own first."""
    robbers = table.robbers()
    if (me := robbers[seat]).held:
        return seat
    for other, robber in enumerate(robbers):
        if robber.held and robber.room == me.room:
            return other
    return None


def _loot(table: BankState, seat: int, command: Command) -> None:
    table.begin_action(seat, cost(table, seat, command))
    looting.roll(table, seat, table.levers_of(seat).tension_of(command.verb))
    if table.full and command == v.PUSH:
        form.count(table, seat, "pushes")


def _keep(table: BankState, seat: int, command: Command) -> None:
    looting.keep(table, seat)


def _end(table: BankState, seat: int, command: Command) -> None:
    table.spend(seat, table.turn.action_points)


def _act(table: BankState, seat: int, command: Command) -> None:
    """Any of `_ACTIONS`, with its price before it and its noise after."""
    table.begin_action(seat, cost(table, seat, command))
    if is_free(table, seat, command.verb):
        table.use_ability(seat, command.verb)
    tension = table.levers_of(seat).tension_of(command.verb)
    _ACTIONS[command.verb](table, seat, command)
    police.add_tension(table, tension)
    guards.stir(table, seat, tension, arriving=command.verb == "move")


def _move(table: BankState, seat: int, command: Command) -> None:
    table.move(seat, command.object)


def _open(table: BankState, seat: int, command: Command) -> None:
    least, cuffs = needs(table, seat, command.verb), command.object == v.CUFFS
    die = table.throw("locks")[0] if least else None
    opened = die is None or die >= least
    table.tell(e.LockTried(seat, command.verb, cuffs, die, least, opened))
    if opened and cuffs and (friend := _held_here(table, seat)) is not None:
        table.change_robber(friend, held=False)
    elif opened:
        table.world.change(table.robber(seat).room, c.Revealed, lock="none")


def _distract(table: BankState, seat: int, command: Command) -> None:
    near = guards.in_earshot(table, table.robber(seat).room)
    for guard in near:
        table.world.change(guard, c.Guard, distracted=True)
    table.tell(e.Distracted(seat, tuple(near)))
    advantages.send_off(table, seat, near)


def _hide(table: BankState, seat: int, command: Command) -> None:
    table.change_robber(seat, hidden=True)
    table.tell(e.Hid(seat))


def _escape(table: BankState, seat: int, command: Command) -> None:
    table.change_robber(seat, status="escaped")
    table.tell(e.Escaped(seat, table.robber(seat).loot))


def _choose(table: BankState, seat: int, command: Command) -> None:
    facing, index = table.world.get(TABLE, c.Facing), v.CHOICES.index(command)
    choice = table.box.guard_cards[facing.card].choices[index]
    table.world.remove(TABLE, c.Facing)
    table.change_robber(seat, hidden=False)
    die = table.throw("guard rolls")[0] if choice.roll else None
    least = choice.needs(table.levers_of(seat).card_bonus)
    passed, moved = die is None or die >= least, least != (choice.roll or 0)
    table.tell(e.Chose(seat, facing.card, index + 1, die, passed, least if moved else None))
    effects.resolve(effects.Encounter(table, seat, facing.guard), choice.outcome(passed))


_ACTIONS: dict[str, Perform] = {
    "move": _move,
    "pick": _open,
    "hack": _open,
    "force": _open,
    "distract": _distract,
    "hide": _hide,
    "escape": _escape,
}
