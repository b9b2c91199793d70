"""What can be wrong with the map of an infiltration, or with a saved one."""

from collections.abc import Iterator
from typing import Any

from game.core.reasons import Reason
from game.rules.scenes.infiltration import components as c
from game.rules.scenes.infiltration.premises import Workplace, listed, stops
from game.rules.scenes.infiltration.state import Infiltration
from game.rules.scenes.setting import Setting
from game.scene.components import SCENE


def _fault(key: str, /, **values: str) -> Reason:
    return Reason(f"infiltration.{key}", **values)


def of_map(setting: Setting) -> Iterator[tuple[str, Reason]]:
    place, rooms = Workplace(setting), setting.building.hops(setting.start)
    needs = {
        "worn": len(place.worn) == 1 and place.worn[0] in place.outfits,
        "outfits": len(place.outfits) > 1,
        "exit": place.exits,
        "desk": place.desks,
        "plans": place.cabinets,
        "guard": place.guards,
        "talkers": len(place.talkers) >= len(c.PRIZES),
        "papers": len(place.papers) >= len(c.PRIZES),
    }
    yield from (("", _fault(f"needs_{key}")) for key, met in needs.items() if not met)
    yield from ((id, _fault("cut_off")) for id in setting.building.rooms if id not in rooms)
    sent = {room for one in place.errands.values() for room in (one.to, *listed(one.opens))}
    for id, one in setting.entries.items():
        named = {key: listed(one.says.get(key, "")) for key in ("admits", "talks_to", "opens")}
        named["round"] = tuple(room for room, _ in stops(one.says.get("round", "")))
        for key, names in named.items():
            known = rooms if key in ("opens", "round") else place.outfits
            for name in (name[:40] for name in names if name not in known):
                why = "no_such_stop" if key == "round" else "no_such"
                yield id, _fault(why, property=key, name=name, known=", ".join(known))
        if place.admits.get(id) == () and id not in sent:
            yield id, _fault("closed")
        if one.kind == "Item" and (id in place.outfits) == (id in place.errands):
            yield id, _fault("item")
        if id in place.errands and one.says["carrier"] not in place.outfits:
            yield id, _fault("carrier")


def require_possible(state: Infiltration) -> None:
    place, world, real = state.place, state.world, state.world.get(SCENE, c.BankSecrets)
    bearers: dict[Any, Any] = {
        c.Expected: place.errands,
        c.ClueSource: place.talkers + place.papers,
    }
    bearers |= dict.fromkeys((c.KnowsFaces, c.MetIn, c.Objecting), place.staff)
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
        raise ValueError(_fault("impossible"))
