"""The manuals name all that there is, and their examples work."""

import re
import tomllib
from pathlib import Path

import msgspec

from game.content.bank.box import check_cards, shipped_box
from game.content.bank.finale import finale_cards
from game.content.bank.rules_files import read_levers
from game.core.events import Event
from game.play.finale import finale_match
from game.rules.bank import events
from game.rules.bank.box import GuardCard
from game.rules.bank.effects import EFFECTS
from game.rules.bank.finale.boons import BOONS
from game.rules.bank.forecast import Gains
from game.rules.bank.full import events as full_events
from game.text.bank import parser
from tests.bank.rigging import FULL_LEVERS, Rig
from tools.rigging import console_at

DOCS = Path(__file__).parents[2] / "docs"
BANK, INTERFACE = ((DOCS / f"{name}.md").read_text("utf-8") for name in ("bank", "interface"))
FULL, FINALE = ((DOCS / f"{name}.md").read_text("utf-8") for name in ("full-game", "finale"))


def test_the_example_rules_and_card_are_sound(tmp_path):
    rules, cards = re.findall("```toml\n(.*?)```", BANK, re.DOTALL)
    (tmp_path / "mine.toml").write_text(rules)
    assert read_levers(str(tmp_path / "mine.toml")).loot_dice == 4
    deck = msgspec.convert(tomllib.loads(cards)["guard_cards"], dict[str, GuardCard])
    check_cards(msgspec.structs.replace(shipped_box(), guard_cards=deck), "bank.md")


def test_every_effect_is_listed():
    assert [kind for kind in EFFECTS if f"`{kind}`" not in BANK] == []


def test_every_key_and_event_is_listed():
    rig = Rig(agendas=True, getaway=True, chase_legs=1, goals={"payroll": [0] * 5}).briefed()
    rig.huddle().plays("steady", "steady")
    rig.escape(9, 9)
    options, view = console_at(rig.match).as_json()
    modules = (events.__name__, full_events.__name__)
    kinds = [x for x in Event.__subclasses__() if x.__module__ in modules]
    names = [*view, *view["crew"][0], *options[0]["forecast"]]
    names += [*view["secret"], *view["chase"], *view["huddles"][0]]
    rig.play("choose 1")
    names += console_at(rig.match).as_json()[1]["takes"][0]
    names += [name for x in kinds for name in (x.__struct_config__.tag, *x.__struct_fields__)]
    assert [name for name in names if f"`{name}`" not in INTERFACE + FINALE] == []


def test_the_finale_page_names_every_card_effect_and_key():
    cards, match = finale_cards(), finale_match(["vera"], "rogue", held=["bram"], seed="docs")
    names = [*BOONS, *cards.advantages, *Gains.__slots__, *console_at(match).as_json()[1]["finale"]]
    assert [name for name in names if f"`{name}`" not in FINALE] == []
    titles = [one.title for one in cards.favours.values()]
    titles += [one.ability.title for one in cards.knacks.values()]
    assert [title for title in titles if title not in FINALE] == []


def test_every_part_lever_and_verb_of_the_full_rules_is_listed():
    assert [name for name in FULL_LEVERS if f"`{name}`" not in FULL] == []
    verbs = (*parser.typing().full_moves, "cards")
    assert [verb for verb in verbs if f"`{verb}" not in INTERFACE] == []
