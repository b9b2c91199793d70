"""What a guest gives away, and what a remark costs."""

from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import events as e
from game.rules.scenes.conversation import logic
from game.rules.scenes.conversation.state import Party
from game.rules.scenes.events import Studied
from game.scene.components import SCENE


def overhear(state: Party, guest: str) -> None:
    subject, script = state.world.get(guest, c.Nature).talks_of, state.script
    state.world.change(guest, c.Noted, heard=True)
    state.learn(rumour := script.rumour_of[subject])
    state.say(guest, "overheard", subject=subject)
    state.tell(Studied(rumour, script.rumours[rumour].text))
    state.tell(e.Reacted("vain", subject, script.guests[subject].vanity))
    draw_out(state, guest, "")


def draw_out(state: Party, guest: str, way: str) -> None:
    """They tell their clue if this is its way out, or is force. If not, its way shows."""
    keeps, noted = state.world.find(guest, c.Keeps), state.noted(guest)
    if keeps and way in (keeps.way, "force") and not noted.told:
        _disclose(state, guest, keeps)
    elif not noted.sounded and not state.supposing:
        wanted = keeps.other if keeps and keeps.way != "meeting" else ""
        source = next((id for id, x in state.world.each(c.Nature) if x.talks_of == wanted), "")
        state.world.change(guest, c.Noted, sounded=True, source=source)
        state.tell(e.Reacted(keeps.way, guest, keeps.other) if keeps else e.Reacted("blank", guest))


def _disclose(state: Party, guest: str, keeps: c.Keeps) -> None:
    world = state.world
    world.change(guest, c.Noted, sounded=True, told=True)
    state.tell(e.Reacted("tells", guest))
    if state.supposing:
        return
    traits = {id: nature.traits for id, nature in world.each(c.Nature)}
    clue = logic.true_clue(keeps.form, keeps.trait, world.get(SCENE, c.Sale).pair, traits)
    world.change(SCENE, c.Soiree, clues=(*state.soiree.clues, clue))
    for id in traits if clue.form == "list" else ():
        state.note_traits(id, clue.trait)
    key, words = state.clue_words(clue)
    state.tell(e.Reacted(key, guest, words))


def remark(state: Party, guest: str, talk: int, *, pointed: bool = False) -> None:
    """Something said to a guest, which everyone else in the room hears. Friends keep it quiet."""
    world, earshot = state.world, state.earshot(guest)
    if talkers := tuple(id for id in earshot if state.noted(id).mood != "warm"):
        state.tell(e.Stirred("overheard", talkers))
    state.add_talk(talk + len(talkers) * state.numbers["earshot"])
    for id in talkers:
        if gossips := world.find(id, c.Gossips):
            world.change(id, c.Gossips, tale=gossips.tale + state.numbers["tale"])
            state.tell(e.Stirred("tale", (id,), state.numbers["tale"]))
    if doubtful := tuple(id for id in earshot if pointed and state.could_be("seller", id)):
        for id in doubtful:
            world.put(id, c.Startled(state.numbers["fright_shows"]))
        state.tell(e.Stirred("pointed", doubtful, state.numbers["fright"]))
