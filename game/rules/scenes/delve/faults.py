"""Why a map cannot be played as a delve, and what a loaded save must hold to."""

from collections.abc import Iterator

from game.core.reasons import Reason
from game.rules.scenes.delve import components as d
from game.rules.scenes.delve.state import DelveState
from game.rules.scenes.setting import Setting
from game.scene.components import PLAYER, SCENE, Place


def faults(setting: Setting) -> Iterator[tuple[str, Reason]]:
    rooms, reached = setting.building.rooms, setting.building.hops(setting.start)
    yield from ((id, Reason("delve.cut_off")) for id in rooms if id not in reached)
    if any(room.floor > rooms[setting.start].floor for room in rooms.values()):
        yield setting.start, Reason("delve.start_not_on_top")
    spots = {id: setting.entries[id].says for id in setting.spots}
    if not any(says["use"] == "vault_wall" for says in spots.values()):
        yield "", Reason("delve.no_wall")
    for id, says in spots.items():
        if says["use"] != "cache" and (says["contents"] != "any" or says["richness"] > 1):
            yield id, Reason("delve.not_a_cache")


def check(state: DelveState) -> None:
    world, tells = state.world, state.world.get(SCENE, d.Tells)
    caches = {id for id in state.setting.spots if state.says(id, "use") == "cache"}
    if not (
        {*tells.learnt, *(one.tell for _, one in world.each(d.Rigged))} <= tells.means.keys()
        and world.by_id(d.Hunting).keys() == world.by_id(Place).keys() - {PLAYER}
        and world.by_id(d.Stocked).keys() == caches
    ):
        raise ValueError("its traps, caches or hunters do not fit its map")
