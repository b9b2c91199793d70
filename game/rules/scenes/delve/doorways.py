"""Doorways: their cost in time and noise, their traps, and the ways through them."""

from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import events as e
from game.rules.scenes.delve.state import DEEP, WADING, DelveState
from game.rules.scenes.verbs import open_routes
from game.scene.building import Route, Step
from game.scene.components import SCENE


def learn_tell(state: DelveState, tell: str, how: str) -> None:
    """The last tell follows from the others."""
    tells = state.world.get(SCENE, d.Tells)
    if state.supposing or tell in ("", *tells.learnt):
        return
    state.world.change(SCENE, d.Tells, learnt=(*tells.learnt, tell))
    state.tell(e.TellLearnt(how, tell, tells.means[tell]))
    if len(left := tells.means.keys() - {*tells.learnt, tell}) == 1:
        learn_tell(state, left.pop(), "deduced")


def trap_on(state: DelveState, door: str) -> str:
    rigged = state.world.find(door, d.Rigged)
    return state.world.get(SCENE, d.Tells).means.get(rigged.tell, "") if rigged else ""


def set_off(state: DelveState, door: str, noise_in: str, *, underfoot: bool) -> None:
    if not (trap := trap_on(state, door)):
        return
    tell, amount = state.seen_tell(door), state.numbers.traps[trap]
    state.world.remove(door, d.Rigged)
    if trap == "trap_bells":
        state.sound(noise_in, amount)
    elif trap == "trap_floodgate":
        state.raise_tide(amount)
    elif trap == "trap_blade" and underfoot:
        state.add_oil(-amount)
    state.tell(e.Befell("missed" if trap == "trap_blade" and not underfoot else trap, amount))
    learn_tell(state, tell, "sprung")


def is_live(state: DelveState, door: str) -> bool:
    """Whether the player knows that a working trap is there."""
    return state.known_trap(state.seen_tell(door)) not in ("", "trap_dead")


def lag(state: DelveState, step: Step, later: int = 0) -> int:
    """The turns that a doorway takes beyond the first."""
    wading = state.depth(step.end, later) >= WADING
    hauling = len(state.pack.plate) if wading or step.doorway.kind == "stairs" else 0
    return wading + hauling + (state.lit and is_live(state, step.doorway.id))


def noise(state: DelveState, verb: str, *, afoot: bool = True) -> int:
    row, numbers = state.book.verbs[verb], state.numbers
    own = row.costs.get("noise", 0) - state.terms.visitor.bonuses.get(row.skill, 0) // numbers.knack
    extra = (not state.lit) + (state.depth(state.here) > 0) + state.pack.coin // numbers.clink
    return max(0, int(own + extra * afoot))


def route_to(state: DelveState, room: str) -> Route:
    """The shortest known way, going round deep water if that is possible."""

    def is_dry(step: Step) -> bool:
        known = state.knows(step.doorway.id)
        return known and state.can_pass(step) and state.depth(step.end) < DEEP

    dry = state.building.routes(state.here, is_dry, state.risk)
    return dry.get(room) or open_routes(state).get(room, ())


def way_out(state: DelveState) -> tuple[int, int]:
    """The turns that it takes, and how many can be lost before some room on it is deep."""
    turns, spare = 0, state.until_deep(state.here) - 1
    for step in route_to(state, state.setting.start):
        turns += 1 + lag(state, step, turns + 1)
        spare = min(spare, state.until_deep(step.end) - turns - 1)
    return turns, spare
