"""What a seat may do, why not, and doing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from game.core.command import Command
from game.rules.bank import components as c
from game.rules.bank import effects, guards, looting, police
from game.rules.bank import events as e
from game.rules.bank.box import Choice
from game.rules.bank.components import TABLE
from game.rules.bank.full import extras
from game.rules.bank.state import BankState

CUFFS = "cuffs"
OPENS = {"pick": "mechanical", "hack": "electric"}
LOOT, PICK, HACK, FORCE, DISTRACT, HIDE, ESCAPE, END, PUSH, KEEP = map(
    Command, ("loot", "pick", "hack", "force", "distract", "hide", "escape", "end", "push", "keep")
)
CHOICES = tuple(Command("choose", str(number)) for number in (1, 2, 3))
Offer = tuple[Command, str | None]


def offers(table: BankState, seat: int) -> list[Offer]:
    """Every move of the seat that must act, each with the reason if it is blocked."""
    robber = table.robber(seat)
    if facing := table.world.find(TABLE, c.Facing):
        choices = table.box.guard_cards[facing.card].choices
        return [(CHOICES[n], _ruled_out(table, robber, choice)) for n, choice in enumerate(choices)]
    if table.world.has(TABLE, c.Looting):
        short = table.turn.action_points < table.levers.push_action_points
        return [
            (PUSH, "You have too few action points." if short else _unnerved(table, seat)),
            (KEEP, None),
        ]
    cuffed = "You are in handcuffs." if robber.held else None
    listed = [(command, cuffed or why) for command, why in _actions(table, robber)]
    if held_here(table, seat) is not None:
        listed += [
            (Command("pick", CUFFS), None),
            (Command("force", CUFFS), cuffed and "Only a friend can."),
        ]
    return [*listed, *(extras.offers(table, seat) if table.full else ()), (END, None)]


def _unnerved(table: BankState, seat: int) -> str | None:
    cards = [table.evening.conditions[id] for id in table.ailments(seat)] if table.full else []
    return next((f"You are {card.title.lower()}." for card in cards if card.stops == "push"), None)


def _ruled_out(table: BankState, robber: c.Robber, choice: Choice) -> str | None:
    """A choice whose price cannot be paid would otherwise be free."""
    if table.room(robber.room).exit and any(effect.kind == "retreat" for effect in choice.effects):
        return "You are at an exit, with nowhere to fall back to."
    price = sum(effect.amount for effect in choice.effects if effect.kind == "pay")
    return f"It takes {price} loot, and you have {robber.loot}." if price > robber.loot else None


def _actions(table: BankState, robber: c.Robber) -> Iterator[Offer]:
    room = table.room(robber.room)
    for step in table.building.steps_from(robber.room):
        yield Command("move", step.end), None
    empty = None if room.chips else "There is nothing here to take."
    unlocked = empty or ("Nothing here is locked." if room.lock == "none" else None)
    yield LOOT, empty or (None if room.lock == "none" else "It is locked.")
    yield PICK, unlocked or (None if room.lock == OPENS["pick"] else "An electric lock is hacked.")
    yield HACK, unlocked or (None if room.lock == OPENS["hack"] else "A mechanical lock is picked.")
    yield FORCE, unlocked
    yield DISTRACT, None if _in_earshot(table, robber.room) else "No guard here or next door."
    watched = any(guard.awake for _, guard in guards.on_duty(table, robber.room))
    seen = "A guard is looking right at you." if watched else None
    yield HIDE, "You are hidden already." if robber.hidden else seen
    if room.exit:
        yield ESCAPE, "The exit is barred until the round ends." if room.barred else None
    else:
        yield ESCAPE, "There is no exit here."


def held_here(table: BankState, seat: int) -> int | None:
    """Whose cuffs a seat would work on: its own first."""
    robbers = table.robbers()
    for other in (seat, *range(len(robbers))):
        if robbers[other].held and robbers[other].room == robbers[seat].room:
            return other
    return None


def _in_earshot(table: BankState, room: str) -> list[str]:
    hops = table.building.hops(room)
    return [id for id, guard in table.guards() if hops[guard.room] <= 1 and not guard.distracted]


def cost(table: BankState, command: Command) -> int:
    """In action points."""
    if command.verb == "push":
        return table.levers.push_action_points
    if command.verb in ("keep", "choose", "end") or _is_free(table, command):
        return 0
    return extras.cost(table, table.turn.seat, command) if table.full else 1


def _is_free(table: BankState, command: Command) -> bool:
    ability = table.ability(seat := table.turn.seat)
    return bool(
        ability and ability.free == command.verb and command.verb not in table.form(seat).used
    )


def needs(table: BankState, seat: int, verb: str) -> int:
    """The least that a die must show to open a lock this way."""
    levers = table.levers_of(seat)
    return {"pick": levers.pick_on, "hack": levers.hack_on}.get(verb, 0)


def card_needs(table: BankState, seat: int, choice: Choice) -> int:
    """The least that a die must show on a guard card, or 0 if there is no roll."""
    return choice.needs(table.levers_of(seat).card_bonus)


def perform(table: BankState, seat: int, command: Command) -> None:
    """The command must be an open offer."""
    table.spend(seat, cost(table, command))
    if _is_free(table, command):
        table.use_ability(seat, command.verb)
    tension = table.levers_of(seat).tension_of(command.verb)
    if command.verb in ("loot", "push"):
        table.change_robber(seat, hidden=False)
        looting.roll(table, seat, tension)
    elif command.verb == "keep":
        looting.keep(table, seat)
    elif command.verb == "choose":
        _choose(table, CHOICES.index(command))
    elif command.verb == "end":
        table.spend(seat, table.turn.action_points)
    else:
        table.change_robber(seat, hidden=False)
        _ACTIONS[command.verb](table, seat, command)
        police.add_tension(table, tension)
        guards.stir(table, seat, tension, arriving=command.verb == "move")


def _move(table: BankState, seat: int, command: Command) -> None:
    table.move(seat, command.object)


def _open(table: BankState, seat: int, command: Command) -> None:
    least, cuffs = needs(table, seat, command.verb), command.object == CUFFS
    die = table.throw("locks")[0] if least else None
    opened = die is None or die >= least
    table.tell(e.LockTried(seat, command.verb, cuffs, die, least, opened))
    if opened and cuffs and (friend := held_here(table, seat)) is not None:
        table.change_robber(friend, held=False)
    elif opened:
        table.world.change(table.robber(seat).room, c.Revealed, lock="none")


def _distract(table: BankState, seat: int, command: Command) -> None:
    near = _in_earshot(table, table.robber(seat).room)
    for guard in near:
        table.world.change(guard, c.Guard, distracted=True)
    table.tell(e.Distracted(seat, tuple(near)))


def _hide(table: BankState, seat: int, command: Command) -> None:
    table.change_robber(seat, hidden=True)
    table.tell(e.Hid(seat))


def _escape(table: BankState, seat: int, command: Command) -> None:
    table.change_robber(seat, status="escaped")
    table.tell(e.Escaped(seat, table.robber(seat).loot))


def _choose(table: BankState, index: int) -> None:
    facing = table.world.get(TABLE, c.Facing)
    choice = table.box.guard_cards[facing.card].choices[index]
    table.world.remove(TABLE, c.Facing)
    table.change_robber(facing.seat, hidden=False)
    die = table.throw("guard rolls")[0] if choice.roll else None
    least = card_needs(table, facing.seat, choice)
    passed, moved = die is None or die >= least, least != (choice.roll or 0)
    table.tell(e.Chose(facing.seat, facing.card, index + 1, die, passed, least if moved else None))
    outcome = choice.passed if passed else choice.failed
    effects.resolve(
        effects.Encounter(table, facing.seat, facing.guard), (*choice.effects, *outcome)
    )


_ACTIONS: dict[str, Callable[[BankState, int, Command], None]] = {
    "move": _move,
    "pick": _open,
    "hack": _open,
    "force": _open,
    "distract": _distract,
    "hide": _hide,
    "escape": _escape,
}
