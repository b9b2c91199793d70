"""Push your luck: roll for chips, then keep them or roll again."""

from __future__ import annotations

from game.rules.bank import components as c
from game.rules.bank import effects, guards, police
from game.rules.bank import events as e
from game.rules.bank.components import TABLE
from game.rules.bank.state import BankState


def roll(table: BankState, seat: int, tension: int) -> None:
    levers, room = table.levers_of(seat), table.room(table.robber(seat).room)
    before = table.world.find(TABLE, c.Looting) or c.Looting(0, 0)
    dice = table.throw("loot", levers.loot_dice)
    bust = min(dice) <= levers.bust_on
    chips = 0 if bust and levers.bust_voids_roll else sum(die >= levers.chip_on for die in dice)
    caught = min(before.hand, table.catchable(seat)) if bust else 0
    lost = before.hand - caught if bust else 0
    hand = min(room.chips, chips + before.hand - lost)
    tension += lost * levers.chip_clatter
    table.world.put(TABLE, c.Looting(hand, before.tension + tension, dice))
    table.tell(e.LootRolled(seat, dice, chips, bust, lost, hand, caught))
    police.add_tension(table, tension)
    if not table.over and (bust or hand == room.chips):
        keep(table, seat, bust=bust)


def keep(table: BankState, seat: int, *, bust: bool = False) -> None:
    """End the attempt. It was one action, as loud as all its rolls together."""
    attempt, robber = table.world.get(TABLE, c.Looting), table.robber(seat)
    room = table.room(robber.room)
    table.world.remove(TABLE, c.Looting)
    table.world.change(robber.room, c.Revealed, chips=room.chips - attempt.hand)
    from_vault = robber.from_vault or (attempt.hand > 0 and robber.room == table.layout.vault)
    table.change_robber(seat, loot=robber.loot + attempt.hand * room.worth, from_vault=from_vault)
    table.tell(e.Kept(seat, attempt.hand, attempt.hand * room.worth))
    if bust:
        effects.complication(effects.Encounter(table, seat), 1)
    guards.stir(table, seat, attempt.tension)
