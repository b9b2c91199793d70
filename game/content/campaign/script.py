"""Reads the story's data: matters, preparations, threads, notables and story.toml."""

from __future__ import annotations

from collections.abc import Collection

from game.content.data import Reader, read_data
from game.core import packs
from game.rules.campaign.script import Matter, Notable, Preparation, Script, StoryRules, Thread
from game.rules.city.book import Secret

PAPERS_WEIGHT = 3
"""The least that makes an item evidence, and so a house's prize."""


@packs.content_cache
def script() -> Script:
    """Raises `FileFault`."""
    return read_script(read_data)


def read_script(read: Reader) -> Script:
    return Script(
        read(StoryRules, "campaign", "story.toml"),
        read(dict[str, Matter], "campaign", "matters"),
        read(dict[str, Preparation], "campaign", "preparations.toml"),
        read(dict[str, Thread], "campaign", "threads.toml"),
        read(dict[str, Notable], "campaign", "notables.toml"),
    )


def papers(script: Script, people: Collection[str]) -> dict[str, Secret]:
    """What each preparation that is a burglary would steal from each person."""
    return {
        f"{id} {person}": Secret(
            person, row.prize, row.found or f"{row.term}.", PAPERS_WEIGHT, f"job_{id}", row.prize
        )
        for id, row in script.preparations.items()
        if row.sort == "burglary"
        for person in people
    }
