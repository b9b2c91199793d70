"""What can be wrong with the map of an infiltration, or with a saved one."""

from collections.abc import Iterator
from typing import Any

from game.core.reasons import Reason
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.premises import Workplace, listed, stops
from game.rules.scenes.infiltration.state import Infiltration
from game.rules.scenes.setting import Setting
from game.scene.components import SCENE


def of_map(setting: Setting) -> Iterator[tuple[str, Reason]]:
    place, rooms = Workplace(setting), setting.building.hops(setting.start)
    needs = {
        "worn": len(place.worn) == 1 and place.worn[0] in place.outfits,
        "outfits": len(place.outfits) > 1,
        "exit": place.exits,
        "desk": place.desks,
        "plans": place.cabinets,
        "guard": place.guards,
        "sources": len(place.sources) >= c.CLUES * len(c.PRIZES),
    }
    yield from (("", Reason(f"infiltration.needs_{key}")) for key, met in needs.items() if not met)
    for id in setting.building.rooms:
        if id not in rooms:
            yield id, Reason("infiltration.cut_off")
    for id, one in setting.entries.items():
        says = one.says
        named = {key: listed(says.get(key, "")) for key in ("admits", "talks_to", "opens")}
        named["round"] = tuple(room for room, _ in stops(says.get("round", "")))
        for key, names in named.items():
            kind, known = (
                ("room", rooms) if key in ("opens", "round") else ("outfit", place.outfits)
            )
            for name in (name for name in names if name not in known):
                values = {"property": key, "name": name[:40], "known": ", ".join(known)}
                yield id, Reason(f"infiltration.no_such_{kind}", **values)
        if one.kind == "Item" and (id in place.outfits) == (id in place.errands):
            yield id, Reason("infiltration.item")
        if id in place.errands and says["carrier"] not in place.outfits:
            yield id, Reason("infiltration.carrier")


def require_possible(state: Infiltration) -> None:
    place, world, real = state.place, state.world, state.world.get(SCENE, c.BankSecrets)
    bearers: dict[Any, Any] = {c.Expected: place.errands, c.ClueSource: place.sources}
    bearers |= dict.fromkeys((c.KnowsFaces, c.FirstMet, c.Challenging), place.staff)
    bearers[c.Friendly] = world.by_id(c.FirstMet)
    steps = {id: round.step for id, round in world.each(c.OnRound)}
    if not (
        all(id in allowed for kind, allowed in bearers.items() for id in world.by_id(kind))
        and steps.keys() == state.rounds.keys()
        and all(0 <= step < len(state.rounds[id]) for id, step in steps.items())
        and {state.cover.outfit, real.trusts} <= place.outfits.keys()
        and real.holder in place.desks
        and real.cabinet in place.cabinets
        and real.guard in place.guards
    ):
        raise ValueError(Reason("infiltration.impossible"))
