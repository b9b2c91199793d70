"""Reads burglary.toml, where a gadget that a pack adds gives only how it differs from another."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import structs

from game.content.data import read_data, read_table
from game.content.flaws import Flaw, Spot, refuse
from game.content.pieces import as_id
from game.core import packs
from game.core.schema import Schema
from game.core.spelling import advice
from game.rules.burglary.rulebook import Rulebook, Tool

FILE = "burglary.toml"
SPANS = {
    "uses": (1, 20),
    "lasts": (0, 99),
    "reach": (0, 20),
    "amount": (0, 100),
    "noise": (0, 100),
    "turns": (1, 20),
}
NUMBER = re.compile(r"\{(uses|lasts|reach|amount|turns)\}")


class WrittenGadget(Schema, frozen=True):
    name: str
    like: str = ""
    says: str | None = None
    told: str = ""
    uses: int | None = None
    lasts: int | None = None
    reach: int | None = None
    amount: int | None = None
    noise: int | None = None
    turns: int | None = None


class WrittenRulebook(Rulebook, frozen=True):
    gadgets: dict[str, WrittenGadget]  # type: ignore[assignment]


def read_rulebook() -> Rulebook:
    """Raises `FileFault`."""
    written = read_data(WrittenRulebook, FILE)
    refuse(gadget_flaws(written))
    fields = structs.asdict(written)
    fields["gadgets"] = {id: _whole(id, written) for id in written.gadgets}
    return Rulebook(**fields)


def gadget_flaws(written: WrittenRulebook) -> Iterator[Flaw]:
    own = list(read_table(packs.layers("assets", "data", FILE)[0][1])["gadgets"])
    spot = Spot(FILE, ("gadgets",))
    for id in (id for id in own if id not in written.gadgets):
        yield spot.at(id).flaw("one of the game's gadgets cannot be taken out. Change it instead.")
    names = {as_id(power.name): id for id, power in written.powers.items()}
    for id, gadget in written.gadgets.items():
        yield from map(spot.at(id).flaw, _wrong_with(id, gadget, own))
        # Two packs may well choose one name, and neither could know. Their ids tell them apart.
        if (other := names.get(as_id(gadget.name))) is not None:
            yield spot.at(id).flaw(
                f"{other} is already called {gadget.name}. Give it another name."
            )
        names |= {as_id(gadget.name): id} if id in own else {}


def _wrong_with(id: str, gadget: WrittenGadget, own: list[str]) -> Iterator[str]:
    if id in own and gadget.like:
        yield "only a gadget that a pack adds is `like` another. Delete that line."
    if id not in own and not gadget.like:
        yield f'say which gadget it works like, as in `like = "wedge"`: {", ".join(own)}.'
    elif id not in own and gadget.like not in own:
        yield f"like: the game has no gadget called {gadget.like}. {advice(gadget.like, own)}"
    if not as_id(gadget.name) or "," in gadget.name:
        yield "its name must be a word or two, with no comma."
    if set("{}") & set(gadget.told.replace("{thing}", "")):
        yield "told: the only name that may be in braces is {thing}."
    for key, (least, most) in SPANS.items():
        if (number := getattr(gadget, key)) is not None and not least <= number <= most:
            yield f"{key} must be from {least} to {most}, not {number}."


def _whole(id: str, rules: WrittenRulebook) -> Tool:
    original = rules.gadgets[id].like or id
    said = {
        key: value
        for gadget in (rules.gadgets[original], rules.gadgets[id])
        for key, value in structs.asdict(gadget).items()
        if value is not None
    }
    tool = Tool(**said)
    usual = next((row.turns for row in rules.verbs.values() if row.tool == original), 1)
    numbers = structs.asdict(tool) | {"turns": tool.turns or usual}
    return structs.replace(tool, says=NUMBER.sub(lambda key: str(numbers[key[1]]), tool.says))
