"""The effects of favours and knacks. None throws a die, so a forecast can try them out."""

from __future__ import annotations

from collections.abc import Iterable

from game.rules.bank import components as c
from game.rules.bank import events as e
from game.rules.bank.box import Effect
from game.rules.bank.components import TABLE
from game.rules.bank.effects import EFFECTS, Doing, Encounter
from game.rules.bank.finale.advantages import richest_face_down

BOONS: dict[str, Doing] = {
    kind: EFFECTS[kind] for kind in ("tension", "calm", "gain", "hidden", "reveal")
}


def _boon(doing: Doing) -> Doing:
    BOONS[doing.__name__] = doing
    return doing


def resolve(scene: Encounter, effects: Iterable[Effect]) -> None:
    for effect in effects:
        if not scene.table.over:
            BOONS[effect.kind](scene, effect.amount)


@_boon
def hurry(scene: Encounter, points: int) -> None:
    scene.table.spend(scene.seat, -points)


@_boon
def hurry_crew(scene: Encounter, points: int) -> None:
    for seat in scene.table.inside():
        scene.table.spend(seat, -points)


@_boon
def delay(scene: Encounter, rounds: int) -> None:
    table = scene.table
    if (left := table.track.countdown) is not None:
        table.world.change(TABLE, c.Track, countdown=left + rounds)
        table.tell(e.CountdownChanged(rounds, left + rounds))


@_boon
def lower_goal(scene: Encounter, loot: int) -> None:
    table = scene.table
    table.world.change(TABLE, c.Favours, goal_cut=table.favours.goal_cut + min(loot, table.goal))


@_boon
def spoil_dye(scene: Encounter, _: int) -> None:
    if scene.table.track.countdown is None:
        scene.table.world.change(TABLE, c.Favours, no_dye=True)
        scene.table.follow_plans()


@_boon
def unlock(scene: Encounter, _: int) -> None:
    scene.table.world.change(scene.robber.room, c.Revealed, lock="none")


@_boon
def unlock_all(scene: Encounter, _: int) -> None:
    for id, _room in scene.table.world.each(c.Revealed):
        scene.table.world.change(id, c.Revealed, lock="none")


@_boon
def scoop(scene: Encounter, chips: int) -> None:
    table, robber = scene.table, scene.robber
    room = table.room(robber.room)
    if room.lock == "none" and not robber.held and (chips := min(chips, room.chips)):
        table.world.change(robber.room, c.Revealed, chips=room.chips - chips)
        loot, vault = chips * room.worth, robber.from_vault or robber.room == table.layout.vault
        table.change_robber(scene.seat, loot=robber.loot + loot, from_vault=vault)
        table.tell(e.Kept(scene.seat, chips, loot))


@_boon
def appraise(scene: Encounter, loot: int) -> None:
    if (room := scene.table.room(scene.robber.room)).chips:
        scene.table.world.change(scene.robber.room, c.Revealed, worth=room.worth + loot)


@_boon
def restock(scene: Encounter, chips: int) -> None:
    room = scene.table.room(scene.robber.room)
    if scene.table.box.tiles[room.tile].chips:
        scene.table.world.change(scene.robber.room, c.Revealed, chips=room.chips + chips)


@_boon
def reveal_riches(scene: Encounter, rooms: int) -> None:
    for room in richest_face_down(scene.table)[:rooms]:
        scene.table.reveal(room)


@_boon
def open_exit(scene: Encounter, _: int) -> None:
    scene.table.world.change(scene.robber.room, c.Revealed, exit=True, barred=False)


@_boon
def whisk(scene: Encounter, _: int) -> None:
    scene.table.change_robber(scene.seat, status="escaped", held=False, hidden=False)
    scene.table.tell(e.Escaped(scene.seat, scene.robber.loot))


@_boon
def free_crew(scene: Encounter, _: int) -> None:
    for seat in scene.table.inside():
        scene.table.change_robber(seat, held=False)


@_boon
def hide_crew(scene: Encounter, _: int) -> None:
    for seat in scene.table.inside():
        scene.table.change_robber(seat, hidden=not scene.table.robber(seat).held)


@_boon
def guards_sleep(scene: Encounter, _: int) -> None:
    for id, _guard in scene.table.world.each(c.Guard):
        scene.table.world.change(id, c.Guard, awake=False, distracted=True)


@_boon
def guards_stall(scene: Encounter, _: int) -> None:
    for id, _guard in scene.table.world.each(c.Guard):
        scene.table.world.change(id, c.Guard, distracted=True)


@_boon
def dismiss(scene: Encounter, guards: int) -> None:
    table, hops = scene.table, scene.table.building.hops(scene.robber.room)
    nearest = sorted((hops[one.room], not one.awake, id) for id, one in table.guards.items())
    for *_, id in nearest[:guards]:
        table.world.delete(id)


@_boon
def knock_out(scene: Encounter, _: int) -> None:
    for id, guard in scene.table.world.each(c.Guard):
        if guard.room == scene.robber.room:
            scene.table.world.delete(id)
