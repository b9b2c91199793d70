"""The actions that the `full` rules add to a turn."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.command import Command
from game.core.reasons import Reason
from game.rules.bank import police
from game.rules.bank.full import accusing, form, frisking, roles
from game.rules.bank.full import events as e
from game.rules.bank.offering import BankOffer, action, cost, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import REWIRE, SELF_PATCH, command_for


def offers(table: BankState, seat: int, cuffed: Reason | None) -> Iterator[BankOffer]:
    ability, levers = table.abilities[seat], table.levers
    if ability and ability.rewires:
        why = cuffed or _cannot_rewire(table, seat, ability.rewire_every)
        yield action(table, seat, REWIRE, _perform, why)
    here, laden = table.robber(seat).room, table.is_laden(seat)
    for other, robber in enumerate(table.robbers()):
        if robber.room == here and robber.status == "inside":
            name = table.characters[other]
            if "hurt" in table.form(other).ailments:
                short = other == seat and table.turn.action_points < SELF_PATCH
                why = reason("self_patch", points=SELF_PATCH) if short else None
                yield action(table, seat, command_for("patch", name), _perform, cuffed or why)
            if other != seat and laden:
                yield action(table, seat, command_for("hand", name), _perform, cuffed)
    if roles.at_large(table):
        if levers.votes:
            yield from frisking.offers(table, seat, cuffed)
        yield from accusing.offers(table, seat)


def _cannot_rewire(table: BankState, seat: int, every: int) -> Reason | None:
    if "rewire" in table.form(seat).used:
        return reason("rewired")
    if table.track.countdown is not None:
        return reason("ringing")
    if wait := -table.turn.round % every:
        return reason("resting", round=table.turn.round + wait)
    return None if table.track.tension else reason("no_tension")


def _perform(table: BankState, seat: int, command: Command) -> None:
    """They are silent, so no guard rolls."""
    ability = table.abilities[seat]
    table.begin_action(seat, cost(table, seat, command))
    if command == REWIRE and ability:
        table.use_ability(seat, "rewire")
        table.tell(e.Rewired(seat))
        police.add_tension(table, -ability.rewires)
    elif command.verb == "patch":
        form.cure(table, table.characters.index(command.object), "hurt")
    else:
        friend, half = table.characters.index(command.object), table.robber(seat).loot // 2
        table.change_robber(seat, loot=table.robber(seat).loot - half)
        table.change_robber(friend, loot=table.robber(friend).loot + half)
        table.tell(e.Handed(seat, friend, half))
