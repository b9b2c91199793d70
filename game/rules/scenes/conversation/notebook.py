"""What the player has written down, and afterwards how the answer could have been known."""

from collections.abc import Iterator

from msgspec.structs import asdict

from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import logic
from game.rules.scenes.conversation.state import Party
from game.rules.scenes.view import Note, Value
from game.scene.components import SCENE


def _clue(state: Party, clue: logic.Clue, prefix: str = "", **more: Value) -> Note:
    key, words = state.clue_words(clue)
    return Note(prefix + key, {**clue._asdict(), "words": words, **more})


def _row(state: Party, guest: str, traits: dict[str, bool]) -> dict[str, Value]:
    """A trait that is not known is its label with a question mark."""
    cells = tuple(
        (row.has if traits[id] else row.lacks) if id in traits else f"{state.label(id)}?"
        for id, row in state.script.traits.items()
    )
    return {"guest": guest, "cells": cells, "words": " · ".join(cells)}


def notes(state: Party) -> Iterator[Note]:
    script, clues = state.script, state.soiree.clues
    if (short := state.numbers["clues_to_accuse"] - len(clues)) > 0:
        yield Note("too_few", {"clues": short})
    # Clues about one trait go together, since the inference is between them.
    for clue in sorted(clues, key=lambda clue: (clue.trait, clue.form == "pair")):
        yield _clue(state, clue)
    for id, lead in state.leads().items():
        wanting = lead.way != "meeting" and not state.knows(script.rumour_of[lead.other])
        source = state.noted(id).source if wanting else ""
        values = {**asdict(lead), "guest": id, "source": source, "matter": f"@{lead.form}"}
        spent = lead.way in ("trade", "force") and state.noted(lead.other).stale
        yield Note(lead.way + "_wanting" * wanting + "_spent" * spent, values, about=id)
    for table in script.tables:
        yield Note("table", {"table": table})
        for id in (id for id, at in state.world.each(c.Noted) if at.table == table):
            known, sells, sold = (
                state.noted(id).traits,
                *(state.could_be(x, id) for x in logic.ROLES),
            )
            key = ("neither", "not_seller", "not_victim", "guest")[2 * sells + sold]
            values = {**_row(state, id, known), "table": table, "aside": f"@{key}"}
            values |= {"has": tuple(x for x in known if known[x]), "known": tuple(known)}
            yield Note(key, values, "struck" if key == "neither" else "open", id)
    for id, rumour in script.rumours.items():
        if state.knows(id):
            guest = rumour.about
            values = {"rumour": id, "guest": guest, "vanity": script.guests[guest].vanity}
            yield Note("rumour", values, "open" if state.has_rumour(guest) else "struck", guest)


def truth(state: Party) -> Iterator[Note]:
    """The answer, and a short chain of clues that leads to it, with the player's own first."""
    world, pair, left = state.world, state.world.get(SCENE, c.Sale).pair, state.pairs()
    traits = {id: nature.traits for id, nature in world.each(c.Nature)}
    yield Note("answer", {"seller": pair[0], "victim": pair[1], "pairs": len(left)})
    for id in pair:
        yield Note("true_guest", _row(state, id, traits[id]), about=id)
    kept = {id: logic.true_clue(x.form, x.trait, pair, traits) for id, x in world.each(c.Keeps)}
    while len(left) > 1:
        after = {id: list(logic.fitting(left, clue, traits)) for id, clue in kept.items()}
        useful = [id for id in kept if len(after[id]) < len(left)]
        id = min(useful, key=lambda id: (not state.noted(id).told, len(after[id])))
        uncleared = [pair for pair in left if pair[0] not in state.soiree.cleared]
        if not state.noted(id).told and len(uncleared) < len(left):
            left = uncleared
            yield Note("true_fright", {"pairs": len(left)})
            continue
        left, had = after[id], "@had" if state.noted(id).told else "@missed"
        yield _clue(state, kept[id], "true_", guest=id, had=had, pairs=len(left))
