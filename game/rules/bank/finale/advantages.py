"""What was brought from other scenes, and how it changes the board."""

from __future__ import annotations

from collections.abc import Mapping

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.box import BOSS
from game.rules.bank.state import BankState


def richest_face_down(table: BankState) -> list[str]:
    """Those with a stash, the vault first."""
    tiles = {id: laid.tile for id, laid in table.layout.laid.items()}
    unseen = [id for id in tiles if tiles[id].chips and not table.world.has(id, c.Revealed)]
    return sorted(unseen, key=lambda id: (id != table.layout.vault, -tiles[id].chips))


def lay_out(table: BankState) -> None:
    brought = table.finale.advantages.values() if table.finale else ()
    for room in richest_face_down(table)[: sum(one.reveals for one in brought)]:
        table.reveal(room)


def posts(table: BankState) -> tuple[str, ...]:
    if not (table.finale and table.finale.sends_off):
        return ()
    guarded = (id for id, laid in table.layout.laid.items() if laid.tile.guard)
    return tuple(id for id in guarded if not table.world.has(id, c.Revealed))


def turn_the_key(table: BankState) -> None:
    boss = table.robber(BOSS)
    if boss.status != "inside" or boss.held or not table.finale:
        return
    room = table.room(boss.room)
    if room.chips and table.finale.opens(room.lock):
        table.world.change(boss.room, c.Revealed, lock="none")
        table.tell(e.KeyTurned(BOSS, boss.room))


def send_off(table: BankState, seat: int, distracted: Mapping[str, c.Guard]) -> None:
    if table.finale and table.finale.sends_off:
        for id, guard in distracted.items():
            if guard.room == table.robber(seat).room:
                table.world.delete(id)
                table.tell(e.GuardSentOff(seat, id))
