"""Deals the answer, the traits and the clues from the seed."""

from itertools import combinations, cycle, product
from typing import Any

from game.core.dice import Dice
from game.core.world import Component
from game.rules.scenes.conversation import components as c
from game.rules.scenes.conversation import logic
from game.rules.scenes.conversation.script import Script
from game.scene.components import SCENE


def dealt(script: Script, numbers: dict[str, Any], dice: Dice) -> list[tuple[str, Component]]:
    """No two guests have the same traits, and the clues give every trait of both of the pair."""
    guests, chance = list(script.guests), dice.stream("deal")
    tables = dict(zip(chance.shuffled(guests), cycle(script.tables), strict=False))
    pairs = logic.pairs_at(tables)
    facts = list(zip(cycle(logic.ROLES), chance.shuffled(script.traits)))
    facts += [("pair", id) for id in script.traits]
    for _ in range(numbers["deals"]):
        kinds = chance.shuffled(product((True, False), repeat=len(script.traits)))
        traits = {id: dict(zip(script.traits, kinds.pop(), strict=True)) for id in guests}
        sale = chance.pick(pairs)
        clues = [logic.true_clue(*fact, sale, traits) for fact in facts]
        left = [logic.fitting(pairs, clue, traits) for clue in clues]
        too_few = combinations(left, numbers["clues_needed"] - 1)
        if all(len(set(pairs).intersection(*some)) > 1 for some in too_few):
            break
    facts += [("list", id) for id, trait in script.traits.items() if not trait.plain]
    ring = chance.shuffled(guests)
    parts: list[tuple[str, Component]] = [(SCENE, c.Sale(sale))]
    for n, id in enumerate(ring):
        parts += [(id, c.Nature(traits[id], ring[n - 1])), (id, c.Noted(tables[id]))]
    keepers = chance.shuffled(guests)
    for id, fact, way in zip(keepers, chance.shuffled(facts), cycle(numbers["ways"])):
        # Nobody trades for the rumour that they repeat themselves.
        others = [one for one in ring if one not in (id, ring[ring.index(id) - 1])]
        other = chance.pick(others) if way in ("meeting", "trade") else id
        parts.append((id, c.Keeps(*fact, way, other)))
    return parts
