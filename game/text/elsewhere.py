"""Says where a command works, when it is typed in another mode."""

from __future__ import annotations

from game import modes
from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.text.words import listed


class Places(Schema, frozen=True):
    sentence: str
    modes: dict[str, str]


def where_it_works(mode: str, phrase: tuple[str, ...]) -> str | None:
    """For a phrase that `mode` does not know."""
    others = (other for other in modes.MODES if other != mode)
    homes = [other for other in others if phrase in modes.part(other, "verbs")().phrases]
    if not homes:
        return None
    places = read_toml(asset("data", "elsewhere.toml"), Places)
    verb = "/" * (phrase[0] == "heist") + " ".join(phrase)
    return places.sentence.format(verb=verb, where=listed([places.modes[home] for home in homes]))
