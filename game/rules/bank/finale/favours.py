"""Calling in a favour, and using the boss's knack. Each is forecast by playing it on a copy."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.core.command import Command
from game.core.offers import Offer
from game.core.reasons import Reason
from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank import police
from game.rules.bank.box import BOSS, Effect, Finale
from game.rules.bank.components import TABLE
from game.rules.bank.effects import Encounter
from game.rules.bank.finale import boons
from game.rules.bank.forecast import Forecast, Gains
from game.rules.bank.offering import BankOffer, Perform, reason
from game.rules.bank.state import BankState
from game.rules.bank.verbs import FAVOUR, KNACK

Effects = tuple[Effect, ...]


def offers(table: BankState, finale: Finale, seat: int) -> Iterator[BankOffer]:
    used, knack, tried = table.favours, finale.knack, dict[Effects, Forecast]()

    def offer(command: Command, effects: Effects, do: Perform, why: Reason | None) -> BankOffer:
        play = partial(do, table, seat, command)
        if why:
            return Offer(command, play, why)
        if effects not in tried:
            tried[effects] = _forecast(table, seat, effects)
        if tried[effects].gains == Gains():
            return Offer(command, play, reason("no_use"))
        return Offer(command, play, None, tried[effects])

    if seat == BOSS:
        why = reason("cuffed") if table.robber(seat).held else None
        spent = (
            reason("no_tricks" if knack.uses else "always_on")
            if used.tricks >= knack.uses
            else None
        )
        yield offer(KNACK, knack.effects, partial(_use_knack, finale), spent or why)
    why = reason("one_a_round") if used.round == table.turn.round else None
    if len(used.called) >= finale.calls:
        why = reason("no_calls", calls=finale.calls)
    for person, favour in finale.favours.items():
        spent = reason("called", name=favour.name) if person in used.called else None
        yield offer(Command(FAVOUR, person), favour.effects, partial(_call, finale), spent or why)


def _use_knack(finale: Finale, table: BankState, seat: int, _: Command) -> None:
    table.world.change(TABLE, c.Favours, tricks=table.favours.tricks + 1)
    table.tell(e.KnackUsed(seat))
    boons.resolve(Encounter(table, seat), finale.knack.effects)


def _call(finale: Finale, table: BankState, seat: int, command: Command) -> None:
    called = (*table.favours.called, command.object)
    table.world.change(TABLE, c.Favours, called=called, round=table.turn.round)
    table.tell(e.FavourCalled(seat, command.object))
    boons.resolve(Encounter(table, seat), finale.favours[command.object].effects)


def _forecast(table: BankState, seat: int, effects: Effects) -> Forecast:
    """Its tension is told apart from its gains, since an alarm would throw a die."""
    after, track = table.copy(), table.track
    boons.resolve(Encounter(after, seat), (one for one in effects if one.kind != "tension"))
    tension = sum(one.amount for one in effects if one.kind == "tension")
    return Forecast(
        *(0, tension, 1.0, 0.0, 0, 0.0, 0.0),
        stopped=False,
        unknown=False,
        alarm=track.countdown is None and after.track.tension + tension >= table.top,
        police=0 < (after.track.countdown or 0) <= police.hastened(table, tension),
        gains=_gains(table, after, seat),
    )


def _gains(before: BankState, after: BankState, seat: int) -> Gains:
    """Only what was face up before is compared, so that it gives no tile away."""
    crew = list(zip(before.robbers(), after.robbers(), strict=True))
    rooms = {id: (room, after.room(id)) for id, room in before.world.each(c.Revealed)}
    guards = [(old, after.guards[id]) for id, old in before.guards.items() if id in after.guards]
    asleep = sum(old.awake and not new.awake for old, new in guards)
    doors = 0
    for old, _ in crew:
        if old.status == "inside":
            hops = before.building.hops(old.room)
            doors += min(hops[id] for id, (room, _) in rooms.items() if room.exit)
            doors -= min(hops[id] for id, (_, room) in rooms.items() if room.exit)
    return Gains(
        loot=sum(new.loot - old.loot for old, new in crew),
        goal=before.goal - after.goal,
        calm=before.track.tension - after.track.tension,
        rounds=(after.track.countdown or 0) - (before.track.countdown or 0),
        action_points=after.turn.action_points
        - before.turn.action_points
        + sum(old.owed - new.owed for old, new in crew),
        stash=sum(max(0, n.chips * n.worth - o.chips * o.worth) for o, n in rooms.values()),
        locks=sum(old.lock != new.lock and old.chips > 0 for old, new in rooms.values()),
        guards_gone=len(before.guards) - len(guards),
        guards_asleep=asleep,
        guards_stalled=sum(
            new.distracted > old.distracted and new.awake == old.awake for old, new in guards
        ),
        freed=sum(old.held and not new.held for old, new in crew),
        hidden=sum(new.hidden and not old.hidden for old, new in crew),
        rooms=len(after.world.by_id(c.Revealed)) - len(rooms),
        doors=doors,
        no_dye=after.favours.no_dye and not before.favours.no_dye,
        escapes=after.robber(seat).status == "escaped",
    )
