"""The actions that the `full` rules add to a turn."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.offers import first_reason
from game.rules.bank import effects, police
from game.rules.bank.components import TABLE
from game.rules.bank.full import components as f
from game.rules.bank.full import events as e
from game.rules.bank.full import form
from game.rules.bank.state import BankState

REWIRE = Command("rewire")
VERBS = ("rewire", "patch", "hand", "accuse")
SELF_PATCH = 2


def offers(table: BankState, seat: int) -> Iterator[tuple[Command, str | None]]:
    robber, ability, levers = table.robber(seat), table.ability(seat), table.levers
    cuffed = robber.held and "You are in handcuffs."
    if ability and ability.rewires:
        wait = -table.turn.round % ability.rewire_every
        yield (
            REWIRE,
            first_reason(
                cuffed,
                "rewire" in table.form(seat).used and "You can rewire once a turn.",
                table.track.countdown is not None and "The alarm is already ringing.",
                wait > 0 and f"Not before round {table.turn.round + wait}.",
                not table.track.tension and "The track is empty.",
            ),
        )
    for other in table.inside():
        name = table.setup.seats[other].character
        if table.robber(other).room == robber.room:
            if "hurt" in table.form(other).ailments:
                short = other == seat and table.turn.action_points < SELF_PATCH
                why = short and f"Patching yourself up takes {SELF_PATCH} action points."
                yield Command("patch", name), first_reason(cuffed, why)
            if other != seat and table.is_laden(seat):
                yield Command("hand", name), first_reason(cuffed)
    doubts = table.doubts
    if levers.traitor and doubts.turned is None and doubts.accusations < levers.accusations:
        early = not doubts.huddles and "Nobody can be accused before the first huddle."
        for other, who in enumerate(table.setup.seats):
            if other != seat and other not in doubts.cleared:
                yield Command("accuse", who.character), first_reason(early)


def seat_of(table: BankState, character: str) -> int:
    return [seat.character for seat in table.setup.seats].index(character)


def cost(table: BankState, seat: int, command: Command) -> int:
    return SELF_PATCH if command == ("patch", table.setup.seats[seat].character) else 1


def perform(table: BankState, seat: int, command: Command) -> None:
    """They are silent, so no guard rolls. Like any action, they end hiding."""
    ability = table.ability(seat)
    table.change_robber(seat, hidden=False)
    if command == REWIRE and ability:
        table.use_ability(seat, "rewire")
        table.tell(e.Rewired(seat))
        police.add_tension(table, -ability.rewires)
    elif command.verb == "patch":
        form.cure(table, seat_of(table, command.object), "hurt")
    elif command.verb == "hand":
        friend, half = seat_of(table, command.object), table.robber(seat).loot // 2
        table.change_robber(seat, loot=table.robber(seat).loot - half)
        table.change_robber(friend, loot=table.robber(friend).loot + half)
        table.tell(e.Handed(seat, friend, half))
    else:
        _accuse(table, seat, seat_of(table, command.object))


def _accuse(table: BankState, seat: int, accused: int) -> None:
    """A traitor who is found out is turned: they call off their friends, and are crew from now."""
    guilty, levers = table.secret(accused).traitor, table.levers
    table.tell(e.Accused(seat, accused, guilty))
    if guilty:
        table.world.change(TABLE, f.Doubts, turned=accused)
        police.add_tension(table, -levers.unmasked_calm * (table.track.countdown is None))
        return
    table.world.change(TABLE, f.Doubts, cleared=(*table.doubts.cleared, accused))
    if accused in table.inside():
        form.afflict(table, accused, "rattled")
    alarm = table.track.countdown is not None
    effects.hasten(effects.Encounter(table, seat), 1 if alarm else levers.quarrel)
