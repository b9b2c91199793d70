"""What the player is shown of a delve: dials, marks, notes and hints."""

from collections.abc import Iterator

from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import doorways
from game.rules.scenes.delve.state import DelveState
from game.rules.scenes.view import Note, Phrase, Reading, phrase
from game.scene.components import PLAYER, SCENE


def dials(state: DelveState) -> dict[str, Reading]:
    levels = tuple(state.drowns_at(n) for n in range(len(state.floors), 0, -1))
    return {
        "oil": Reading(state.world.get(PLAYER, d.Lantern).oil, state.numbers.oil),
        "water": Reading(min(state.tide, levels[-1]), levels[-1], levels[:-1]),
    }


def marks(state: DelveState, id: str) -> Iterator[Phrase]:
    world, use = state.world, state.says(id, "use")
    if id == PLAYER:
        yield from [] if state.lit else [phrase("shuttered")]
        yield from [phrase("mauled")] if state.body.maulings else []
        if under := state.body.turns_under:
            yield phrase("breath", turns=max(0, state.numbers.breath - under))
    elif id in state.building.rooms:
        yield from _room_marks(state, id)
    elif door := state.building.doorways.get(id):
        high, low = sorted(door.rooms, key=state.level)
        if state.level(low) > state.level(high):
            yield phrase("down" if state.level(low) > state.level(state.here) else "up", low=low)
        if state.says(id, "bricked"):
            yield phrase("bricked" if state.is_shut(id) else "breached")
        if tell := state.seen_tell(id):
            yield phrase(state.known_trap(tell) or "tell", tell=tell)
    elif world.has(id, d.Spent) or (use == "vault_wall" and not state.cuts_left):
        yield phrase(f"spent_{use}")
    elif world.has(id, d.Noticed) and (stock := world.find(id, d.Stocked)):
        yield phrase(stock.find, amount=stock.amount)
    elif use not in (None, "nothing"):
        yield phrase(use, cuts=state.cuts_left)


def _room_marks(state: DelveState, id: str) -> Iterator[Phrase]:
    if id == state.setting.start:
        yield phrase("exit")
    if depth := state.depth(id):
        yield phrase(f"water_{depth}", depth=depth, turns=state.until_deep(id))
    elif state.says(id, "sunken"):
        yield phrase("sunken")
    for hunter in (hunter for hunter, room in state.heard().items() if room == id):
        hunting, to = state.world.get(hunter, d.Hunting), state.next_room(hunter)
        yield phrase("held" if hunting.deaf else "hunter", person=hunter, turns=hunting.deaf)
        if to != id:
            key = "coming" if hunting.goal == state.here else "running"
            yield phrase(key if hunting.called else "prowling", to=to, turns=hunting.pause + 1)


def notes(state: DelveState) -> Iterator[Note]:
    pack, wanted, start = state.pack, state.setting.says["wanted"], state.setting.start
    level, (turns, spare), haul = state.level(state.here), doorways.way_out(state), pack.worth
    yield Note("wall", {"levels": len(state.floors)}, "open" if state.cuts_left else "done")
    yield Note("haul", {"haul": haul, "wanted": wanted}, "done" if haul >= wanted else "open")
    if state.over:
        return
    yield Note("level", {"level": level, "turns": max(0, state.drowns_at(level) - state.tide)})
    yield Note("way_out" if spare >= 0 else "swim", {"turns": turns, "spare": spare}, about=start)
    yield Note("steps", {verb: doorways.noise(state, verb) for verb in ("go", "creep")})
    yield Note("load", {"stones": pack.stones, "coin": pack.coin, "plate": len(pack.plate)})
    for tell in state.world.get(SCENE, d.Tells).learnt:
        yield Note(state.known_trap(tell), {"tell": tell})
    for id, stock, _ in state.world.each_with(d.Stocked, d.Noticed):
        if not state.world.has(id, d.Spent):
            yield Note(stock.find, {"amount": stock.amount, "room": state.room_of(id)}, about=id)


def hints(state: DelveState) -> Iterator[Phrase]:
    showing = {mark.key: id for id in state.within_reach() for mark in marks(state, id)}
    spare, oil = doorways.way_out(state)[1], state.world.get(PLAYER, d.Lantern).oil
    threats = {mark.key: id for id in state.heard().values() for mark in _room_marks(state, id)}
    if threats.get("hunter") == state.here:
        yield phrase("beside")
    yield from (phrase(key, about=threats[key]) for key in ("coming", "hunter") if key in threats)
    if state.here == state.setting.start:
        won = not state.cuts_left or state.pack.worth >= state.setting.says["wanted"]
        yield phrase("leave" if won else "start")
    elif not state.cuts_left or spare <= state.numbers.stage // 2:
        yield phrase("turn_back", about=state.setting.start)
    if state.lit and oil <= state.numbers.oil // 2 and "vault_wall" not in showing:
        yield phrase("oil")
    loud = () if threats else ("sluice", "bricked")  # never suggested within its hearing
    for key in ("vault_wall", "tell", "coin", "plate", "jewels", *loud):
        if key in showing and "coming" not in threats:
            yield phrase(key, about=showing[key])
