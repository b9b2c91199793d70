"""Whether a pack has made a job other than the one whose best scores are kept."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import msgspec

from game.content import catalogue
from game.content.scenes import books
from game.contracts.book import book
from game.core import packs
from game.play.contracts import SEEDED

WORDS = frozenset({"words", "aliases", "sounds"})
"""Tables and lists that change how a game is told, and not how it plays."""
TEXTS = frozenset({"name", "says", "told", "help", "pitch", "icon", "label", "title", "text"})


def in_a_burglary(target: str, kit: Sequence[str] = ()) -> bool:
    """A pack's own house may be robbed with that pack's gadgets."""
    if not packs.in_use():
        return False
    rules, own = catalogue.rulebook(), catalogue.pack_of(target)
    foreign = (id for id in kit if rules.original(id) != id)
    return (
        any(not (own and id.startswith(own.prefix)) for id in foreign)
        or (own is not None and target in catalogue.shipped_files())
        or _rules_differ()
        or (target.startswith(SEEDED) and _differs(lambda: (book().tiers, book().security.levels)))
    )


def in_a_scene(scene: str, kind: str) -> bool:
    if not packs.in_use():
        return False
    replaced = scene in books.shipped() and catalogue.pack_of(scene) is not None
    return replaced or _scene_rules_differ(kind)


@packs.content_cache
def _rules_differ() -> bool:
    def without_variants() -> object:
        rules = catalogue.rulebook()
        gadgets = {id: tool for id, tool in rules.gadgets.items() if not tool.like}
        return msgspec.structs.replace(rules, gadgets=gadgets)

    return _differs(without_variants)


@packs.content_cache
def _scene_rules_differ(kind: str) -> bool:
    def rules() -> object:
        thieves = catalogue.rulebook()
        return books.book(kind), thieves.classes, thieves.rolls

    return _differs(rules)


def _differs(read: Callable[[], object]) -> bool:
    with packs.aside():
        usual = read()
    return _played(msgspec.to_builtins(usual)) != _played(msgspec.to_builtins(read()))


def _played(value: object) -> object:
    """Without its wording."""
    if isinstance(value, dict):
        return {
            key: _played(item)
            for key, item in value.items()
            if key not in WORDS and not (key in TEXTS and isinstance(item, str))
        }
    return [_played(item) for item in value] if isinstance(value, list | tuple) else value
