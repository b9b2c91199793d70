"""The tension track, the alarm, the countdown, and the end of the game."""

from __future__ import annotations

import esper

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.components import TABLE
from game.rules.bank.full.events import HeistEnded
from game.rules.bank.state import BankState


def add_tension(table: BankState, by: int) -> None:
    """The track stops at its top. Past that, tension eats into the countdown."""
    if not by or table.over:
        return
    track, levers, past = table.track, table.levers, by
    if track.countdown is None:
        tension = max(0, min(table.top, track.tension + by))
        table.world.put(TABLE, c.Track(tension))
        if tension != track.tension:
            table.tell(e.TensionChanged(tension - track.tension, tension))
        if tension < table.top:
            return
        dice = table.throw("countdown", levers.countdown_dice)
        countdown = max(1, sum(dice) + levers.countdown_added(table.turn.round))
        table.world.put(TABLE, c.Track(tension, countdown, table.turn.round))
        table.tell(e.AlarmSounded(dice, countdown))
        _burst_dye(table)
        past = track.tension + by - table.top
    if past <= 0:
        return
    steps = hastened(table, past)
    if table.noise_max:
        noise = (table.track.noise + past) % table.noise_max
        table.world.change(TABLE, c.Track, noise=noise)
        table.tell(e.NoiseChanged(past, noise))
    count_down(table, steps)


def hastened(table: BankState, tension: int) -> int:
    """What so much tension takes off the countdown, after the alarm."""
    return table.levers.hastened(tension, table.track.noise, len(table.seats))


def _burst_dye(table: BankState) -> None:
    inside, dyed = table.inside(), table.levers.dyed
    lost = tuple(dyed(r.loot) * (seat in inside) for seat, r in enumerate(table.robbers()))
    if any(lost):
        for seat in inside:
            table.change_robber(seat, loot=table.robber(seat).loot - lost[seat])
        table.tell(e.DyeBurst(lost))


def count_down(table: BankState, by: int) -> None:
    left = table.track.countdown
    if left is None or not by or table.over:
        return
    table.world.change(TABLE, c.Track, countdown=max(0, left - by))
    table.tell(e.CountdownChanged(-min(left, by), max(0, left - by)))
    if left <= by:
        finish(table, police=True)


def finish(table: BankState, *, police: bool) -> None:
    for seat in table.inside():
        table.change_robber(seat, status="arrested", loot=0, hidden=False)
    table.world.remove(TABLE, c.Looting)
    table.world.remove(TABLE, c.Facing)
    table.world.put(TABLE, c.Finished(police))
    loot = loot_out(table)
    table.tell(HeistEnded(police, loot) if table.full else e.GameEnded(won(table), police, loot))


def loot_out(table: BankState) -> int:
    return sum(robber.loot for robber in table.robbers() if robber.status == "escaped")


def won(table: BankState) -> bool:
    out, mission = [r for r in table.robbers() if r.status == "escaped"], table.mission
    # The crew is let off whatever an unmasked seat could have held against it.
    let_off = [] if table.unmasked is None else [table.robber(table.unmasked)]
    return (
        bool(out)
        and table.inquiry.stung_by is None
        and loot_out(table) >= table.goal
        and (not mission.needs_vault or any(robber.from_vault for robber in out + let_off))
        and (not mission.needs_everyone or len(out + let_off) == len(table.seats))
    )


class Countdown(esper.Processor):
    def process(self, table: BankState) -> None:
        count_down(table, table.levers.countdown_per_round)


class LyingLow(esper.Processor):
    """It stops with the late hours, or a crew could hide for ever."""

    def process(self, table: BankState) -> None:
        levers, track = table.levers, table.track
        early = track.countdown is None and table.turn.round < levers.late_round
        if levers.hide_calm and early and track.tension:
            hidden = tuple(seat for seat in table.inside() if table.robber(seat).hidden)
            if hidden:
                table.tell(e.LayLow(hidden))
                add_tension(table, -levers.hide_calm * len(hidden))


class LateHours(esper.Processor):
    """So that no game lasts for ever."""

    def process(self, table: BankState) -> None:
        if table.turn.round >= table.levers.late_round:
            add_tension(table, table.levers.late_tension)
