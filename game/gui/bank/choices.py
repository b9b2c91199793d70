"""The characters, missions and rules on offer, for a `Chooser`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import PurePath

from msgspec.structs import asdict

from game.content.bank.rules_files import pack_rules, read_levers, rules_title
from game.core import packs
from game.core.errors import FileFault
from game.gui.screens.chooser import Pick
from game.rules.bank.box import Character, Mission
from game.rules.bank.levers import Levers
from game.text.words import capital

RULES = {"standard": "Tuned", "classic": "The original", "full": "With a traitor"}
ABOUT = {
    "standard": "The whole crew wins or loses together. Its numbers are tuned by playtest.",
    "classic": "The first rules: a shorter track, leaner dice, and no talk between seats.",
    "full": "Plans, abilities, secret agendas, a traitor or a cop, a getaway and the split.",
}
MOST_CHANGES = 4


def first_few(ids: Iterable[str], chosen: str, most: int) -> list[str]:
    """Those that get buttons of their own. The chosen one is always among them."""
    shown = list(ids)[:most]
    return shown if chosen in shown else [*shown[: most - 1], chosen]


def character_options(characters: Mapping[str, Character], taken: Mapping[str, str]) -> list[Pick]:
    """`taken` has a word or two for each who has a seat already."""

    def option(id: str, one: Character) -> Pick:
        note = _joined(capital(one.trade), taken.get(id) or _source(id))
        return Pick(id, one.name, note, one.pitch, id, id in taken)

    return [option(id, one) for id, one in characters.items()]


def goal_note(levers: Levers, mission: str, seats: int) -> str:
    return f"Get out with {levers.goal(mission, seats)} loot"


def mission_options(missions: Mapping[str, Mission], levers: Levers, seats: int) -> list[Pick]:
    return [
        Pick(id, one.title, _joined(goal_note(levers, id, seats), _source(id)), one.text)
        for id, one in missions.items()
        if id in levers.goals
    ]


def rules_label(name: str) -> str:
    return capital(PurePath(rules_title(name)).stem)


def rules_note(name: str) -> str:
    return RULES.get(name) or (name in pack_rules() and _source(name)) or "Your file"


def rules_options(*more: str) -> list[Pick]:
    """The game's, those of the packs in use, and any `more`."""
    names = dict.fromkeys((*RULES, *pack_rules(), *more))
    return [Pick(name, rules_label(name), rules_note(name), _summary(name)) for name in names]


def table_rules_options(rules: Mapping[str, Levers]) -> list[Pick]:
    """Those of an online table, the game's among them."""

    def option(name: str) -> Pick:
        about = ABOUT.get(name) or differences(rules[name], rules)
        return Pick(name, rules_label(name), table_rules_note(name), about)

    return list(map(option, rules))


def table_rules_note(name: str) -> str:
    return RULES.get(name) or _source(name)


@packs.content_cache
def _named_levers(name: str) -> Levers:
    return read_levers(name)


def _summary(name: str) -> str:
    if name not in pack_rules():
        return ABOUT.get(name, "")
    try:
        return differences(_named_levers(name), {x: _named_levers(x) for x in RULES})
    except FileFault:
        return "These rules cannot be read."


def differences(rules: Levers, games: Mapping[str, Levers]) -> str:
    """How a pack's rules differ from the nearest of the game's."""
    levers = asdict(rules)
    changes = {x: [key for key in levers if levers[key] != getattr(games[x], key)] for x in RULES}
    base = min(changes, key=lambda x: len(changes[x]))
    told = [_lever(key, levers[key]) for key in changes[base][:MOST_CHANGES]]
    told += [f"and {len(changes[base]) - MOST_CHANGES} more"] * (len(changes[base]) > MOST_CHANGES)
    return f"As {capital(base)}, but with {', '.join(told)}." if told else f"As {capital(base)}."


def _lever(key: str, value: object) -> str:
    if key == "goals":
        return "other goals"
    return f"{key.replace('_', ' ')} {('off', 'on')[value] if isinstance(value, bool) else value}"


def _source(id: str) -> str:
    return pack.manifest.title if (pack := packs.owner(id)) else ""


def _joined(*notes: str | None) -> str:
    return " · ".join(filter(None, notes))
