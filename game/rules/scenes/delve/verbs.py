"""A delve's verbs."""

from functools import partial

from game.core.reasons import Reason
from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import doorways
from game.rules.scenes.delve import events as e
from game.rules.scenes.delve.state import DelveState
from game.rules.scenes.verbs import open_routes, shared_verbs
from game.scene import components as c
from game.scene.actor import Actor, Attempt
from game.scene.components import PLAYER
from game.scene.state import Unlisted, refuse

Delver = Actor[DelveState]
functions = shared_verbs()
plays, lists = functions.plays, functions.lists
functions.listers["within_reach"] = lambda player, verb: player.state.within_reach()


@lists
def rooms_near(player: Delver, verb: str) -> list[str]:
    reach, routes = player.state.book.verbs[verb].costs["reach"], open_routes(player.state)
    home = player.state.setting.start if verb == "go" else ""
    return [id for id, way in routes.items() if way and (len(way) <= reach or id == home)]


def _require(player: Delver, verb: str, id: str, fits: bool, *, light: bool = True) -> None:
    player.require_here(id)
    if not fits:
        raise Unlisted(Reason("scene.wrong_object", verb=verb, thing=player.state.label(id)))
    if light and not player.state.lit:
        raise refuse("delve.dark")


@plays("go", "creep")
def go(player: Delver, verb: str, id: str) -> Attempt:
    state = player.state
    id = player.step_to(id).end if id in state.building.doorways else id
    direct = tuple(s for s in player.known_steps() if s.end == id and state.can_pass(s))[:1]
    if not (route := direct or doorways.route_to(state, id)):
        raise refuse("delve.here" if id == player.room else "scene.no_way", room=state.label(id))
    doors = [step.doorway.id for step in route if step.doorway.kind != "stairs"]
    unread = {
        tell: None for tell in map(state.seen_tell, doors) if tell and not state.known_trap(tell)
    }
    warnings = [Reason("delve.unread_tell", tell=state.label(tell)) for tell in unread]
    if not all(state.world.has(door, d.Noticed) for door in doors):
        warnings.append(Reason("delve.unseen_tells"))
    return Attempt(id, route=route, about=player.doors_to(id), warnings=tuple(warnings))


@plays("take")
def take(player: Delver, verb: str, id: str) -> Attempt:
    state, world = player.state, player.state.world
    full = state.says(id, "use") == "cache" and not world.has(id, d.Spent)
    _require(player, verb, id, full, light=not world.has(id, d.Noticed))

    def empty() -> None:
        stock, pack = world.get(id, d.Stocked), state.pack
        world.put(id, d.Spent())
        if stock.find == "oil":
            state.add_oil(stock.amount)
        elif stock.find == "plate":
            world.change(PLAYER, d.Pack, plate=tuple(sorted((*pack.plate, stock.amount))))
        else:
            world.change(PLAYER, d.Pack, **{stock.find: getattr(pack, stock.find) + stock.amount})
        state.tell(e.Befell(f"took_{stock.find}", stock.amount))
        if state.pack.coin // state.numbers.clink > pack.coin // state.numbers.clink:
            state.tell(e.Befell("clinks", doorways.noise(state, "go")))

    return Attempt(id, empty)


@plays("read")
def read(player: Delver, verb: str, id: str) -> Attempt:
    state, tell = player.state, player.state.seen_tell(id)
    _require(player, verb, id, bool(tell) and not state.known_trap(tell))
    return Attempt(id, lambda: doorways.learn_tell(state, tell, "read"))


@plays("spring")
def spring(player: Delver, verb: str, id: str) -> Attempt:
    state, tell = player.state, player.state.seen_tell(id)
    _require(player, verb, id, bool(tell) and state.known_trap(tell) != "trap_dead", light=False)
    beyond = state.building.doorways[id].beyond(player.room)
    unread = () if state.known_trap(tell) else (Reason("delve.unread_spring"),)
    sprung = partial(doorways.set_off, state, id, beyond, underfoot=False)
    return Attempt(id, sprung, lands_in=beyond, warnings=unread)


@plays("break")
def break_(player: Delver, verb: str, id: str) -> Attempt:
    state = player.state
    sluice = state.says(id, "use") == "sluice" and not state.world.has(id, d.Spent)
    _require(player, verb, id, sluice or state.is_shut(id), light=False)

    def broken() -> None:
        if sluice:
            state.world.put(id, d.Spent())
            state.raise_tide(-state.numbers.drained)
            state.tell(e.Befell("drained", state.numbers.drained))
        else:
            state.world.remove(id, c.Fastening)
            state.world.change(PLAYER, d.Pack, stones=state.numbers.stones)
            state.tell(e.Befell("breached"))

    return Attempt(id, broken)


@plays("mark")
def mark(player: Delver, verb: str, id: str) -> Attempt:
    state = player.state
    _require(player, verb, id, state.says(id, "use") == "vault_wall" and state.cuts_left > 0)

    def cut() -> None:
        state.world.change(PLAYER, d.Body, cuts=state.body.cuts + 1)
        state.tell(e.Befell("cut" if state.cuts_left else "marked", state.cuts_left))

    return Attempt(id, cut)


@plays("throw")
def throw(player: Delver, verb: str, id: str) -> Attempt:
    state, pack, price = player.state, player.state.pack, player.state.numbers.thrown_coin
    if id not in rooms_near(player, verb):
        raise refuse("delve.too_far")
    if not pack.stones and pack.coin < price:
        raise refuse("delve.nothing_to_throw")

    def thrown() -> None:
        left = {"stones": pack.stones - 1} if pack.stones else {"coin": pack.coin - price}
        state.world.change(PLAYER, d.Pack, **left)
        state.tell(e.Befell("threw_stone" if pack.stones else "threw_coin", price))

    return Attempt(id, thrown, lands_in=id)


@plays("drop")
def drop(player: Delver, verb: str, id: str) -> Attempt:
    if not (plate := player.state.pack.plate):
        raise Unlisted(Reason("delve.nothing_to_drop"))
    lighten = partial(player.state.world.change, PLAYER, d.Pack, plate=plate[1:])
    return Attempt(succeed=lighten, warnings=(Reason("delve.dropping", worth=plate[0]),))


@plays("shutter", "light")
def work_lamp(player: Delver, verb: str, id: str) -> Attempt:
    state, opening = player.state, verb == "light"
    if state.lit == opening:
        raise Unlisted(Reason(f"delve.{verb}_already"))
    oil = state.world.get(PLAYER, d.Lantern).oil - state.numbers.flare * opening
    if oil <= 0:
        raise refuse("delve.no_oil")
    return Attempt(succeed=lambda: state.world.put(PLAYER, d.Lantern(oil, opening)))


@plays("leave")
def leave(player: Delver, verb: str, id: str) -> Attempt:
    state, haul = player.state, player.state.pack.worth
    if player.room != state.setting.start:
        raise Unlisted(Reason("delve.no_exit", where=state.where(state.setting.start)))
    outcome = "rich" if haul >= state.setting.says["wanted"] else "thin"
    if state.cuts_left:
        return Attempt(succeed=partial(state.end, outcome, haul, haul))
    score = haul + state.numbers.wall_score
    return Attempt(succeed=partial(state.end, "wall", score, haul, ("vault_wall",)))
