"""Traps: learning what a tell means, and setting one off."""

from game.rules.scenes.delve import components as d
from game.rules.scenes.delve import events as e
from game.rules.scenes.delve.state import DelveState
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
    tell, amount = state.tell_on(door), state.numbers.traps[trap]
    state.world.remove(door, d.Rigged)
    if trap == "trap_bells":
        state.sound(noise_in, amount)
    elif trap == "trap_floodgate":
        state.raise_tide(amount)
    elif trap == "trap_blade" and underfoot:
        state.add_oil(-amount)
    state.tell(e.Befell("missed" if trap == "trap_blade" and not underfoot else trap, amount))
    learn_tell(state, tell, "sprung")
