"""Says where a command works, when it is typed in another mode."""

from __future__ import annotations

from functools import cache

from game.content.data import read_toml
from game.core.files import asset
from game.core.schema import Schema
from game.text.reading import Words
from game.text.words import listed


class Places(Schema, frozen=True):
    sentence: str
    modes: dict[str, str]


@cache
def _phrases() -> dict[str, set[Words]]:
    from game.text.bank import parser as bank
    from game.text.burglary import parser as burglary
    from game.text.campaign import parser as campaign

    verbs = {
        "burglary": burglary.verbs(),
        "bank": bank.verbs(full=True),
        "campaign": campaign.verbs(),
    }
    return {mode: set(known.phrases) for mode, known in verbs.items()}


def where_it_works(mode: str, phrase: Words) -> str | None:
    """For a phrase that `mode` does not know."""
    homes = [other for other, known in _phrases().items() if phrase in known and other != mode]
    if not homes:
        return None
    places = read_toml(asset("data", "elsewhere.toml"), Places)
    verb = "/" * (phrase[0] == "heist") + " ".join(phrase)
    return places.sentence.format(verb=verb, where=listed([places.modes[home] for home in homes]))
