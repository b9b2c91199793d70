"""The city's data files agree with each other and with the rules."""

import importlib
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter
from typing import get_args

import msgspec
import pytest

from game.core.events import Event
from game.core.files import asset
from game.rules.city import components as c
from game.rules.city import voices
from game.rules.city.book import ANYONE, Occasion, Secret, Voice
from game.text.campaign.prose import prose
from tests.campaign.rig import BOOK, LADY, RULES, begin

ROOT = Path(__file__).parents[2]
ELSEWHERE = {"chose:quiet", "chose:loud", "hot", "pressed", "bank_failed", "recruited"}
ELSEWHERE |= {
    "chosen:quiet",
    "chosen:loud",
    "yours",
    "was_yours",
    "rival",
    "seated",
    "sour",
    "leaking",
}
ELSEWHERE |= {f"recalls:{mark}" for mark in voices.MEMORIES}
TARGETS = {*BOOK.houses, "pikes_pawnshop", "dugan_manse", "temple_vault", "strake_hall"}
REMEMBERED = {"jailed", "met", "leaned", "struck", "cold", "dead"}
HOWS = {
    "waited": ("whole", "cut_short"),
    "rolled": ("passed", "failed"),
    "fact_learned": ("casing", "ready"),
    "yielded": ("money", "fact", "key", "guard", "pardon", "seat"),
    "struck_back": tuple(RULES.leaning.revenge),
    "packed": ("in", "out"),
    "paid": ("bounty", "charge", "bribe"),
    "arrested": ("caught", "hunted"),
    "released": ("served", "bribed", "pardoned"),
    "came_back": ("clean", "seen", "fled", "caught", "aborted"),
}


def entries():
    return [(id, x) for id, voice in BOOK.voices.items() for x in (*voice.lines, *voice.topics)]


def marks_of_the_moment():
    """All that hold at one extreme of a career or the other."""
    high = begin(cash=9999, bounty=9, notoriety=99, guild=99, charges=("butler",))
    high.holding("correspondence").change(LADY, c.Regard, trust=100, suspicion=100)
    high.change(LADY, c.Pressure, level=9).change(c.BOSS, c.Clock, hours=23)
    high.city.world.put(c.BOSS, c.Jailed(1))
    low = begin(cash=0).change(LADY, c.Regard, trust=0)
    return voices.marks(high.city, LADY) | voices.marks(low.city, LADY)


def test_every_mark_that_a_voice_waits_for_can_come_about():
    wares = {*BOOK.proves, *(id for house in BOOK.houses.values() for id in house.stock)}
    evidence = {id for h in BOOK.houses.values() for id, ware in h.stock.items() if ware.evidence}
    known = marks_of_the_moment() | REMEMBERED | ELSEWHERE | {x.sets for _, x in entries()}
    known |= {
        f"{how}:{id}" for how in ("robbed", "noticed", "traceless", "ready") for id in TARGETS
    }
    known |= {f"cased:{id}:{fact}" for id, house in BOOK.houses.items() for fact in house.leads}
    known |= {f"has:{id}" for id in wares}
    showing = {"own", *(f"showing:{id}" for id in (*BOOK.proves, *evidence))}
    unknown = [
        (id, mark)
        for id, entry in entries()
        for mark in (mark.removeprefix("!") for mark in entry.when)
        if mark not in known and not (getattr(entry, "on", "") == "shown" and mark in showing)
    ]
    assert unknown == []
    assert {secret.needs for secret in BOOK.secrets.values()} - {""} <= known


def test_anyone_has_a_line_for_every_occasion():
    always = {line.on for line in BOOK.voices[ANYONE].lines if not line.when and not line.once}
    assert always == set(get_args(Occasion))


@pytest.mark.parametrize("person", BOOK.voices)
def test_no_line_is_hidden_by_an_earlier_one_and_no_topic_repeats(person):
    voice = BOOK.voices[person]
    for number, line in enumerate(voice.lines):
        earlier = [x for x in voice.lines[:number] if x.on == line.on]
        assert line.says
        assert not [x for x in earlier if not x.once and set(x.when) <= set(line.when)], line
        assert not [x for x in earlier if x.once and line.once and x.when == line.when], line
    assert len({topic.id for topic in voice.topics}) == len(voice.topics)


@pytest.mark.parametrize("package", ["city", "outfit", "campaign"])
def test_every_event_has_a_sentence_made_of_its_own_fields(package):
    module = importlib.import_module(f"game.rules.{package}.events")
    kinds = [x for x in vars(module).values() if isinstance(x, type) and issubclass(x, Event)]
    for event in (x for x in kinds if x.__name__ not in ("Event", "News")):
        kind, lines = event.__struct_config__.tag, prose().lines
        sentences = [text for key, text in lines.items() if key.partition(".")[0] == kind]
        assert sentences, kind
        assert kind in lines or all(f"{kind}.{how}" in lines for how in HOWS.get(kind, ())), kind
        used = {name for text in sentences for _, name, _, _ in Formatter().parse(text) if name}
        assert used <= {*event.__struct_fields__, "span", "place", "news"}, kind


def test_every_person_has_a_portrait_and_every_place_a_picture():
    wanted = [("portraits", look) for look in map(begin().career.look, BOOK.people)]
    wanted += [("places", id) for id in (*BOOK.directory.places, "cell", "alley")]
    assert [x for x in wanted if not asset("art", x[0], f"{x[1]}.png").is_file()] == []
    assert {person.place for person in BOOK.people.values()} - {""} <= BOOK.directory.places.keys()


def test_only_the_pin_shown_to_tom_sets_his_past():
    (setter,) = [(id, x.on, x.when) for id, x in entries() if x.sets == "tom_past"]
    assert setter == ("beggar_tom", "shown", ("showing:officer_pin",))


def test_only_the_pin_proves_two_secrets():
    counts = Counter(secret.evidence for secret in BOOK.secrets.values())
    assert {id: count for id, count in counts.items() if count > 1} == {"officer_pin": 2}
    assert {secret.weight for secret in BOOK.secrets.values()} <= {3, 4, 5}


def test_no_evidence_lies_in_two_houses():
    placed = [id for h in BOOK.houses.values() for id, ware in h.stock.items() if ware.evidence]
    assert len(placed) == len(set(placed))


def test_the_manual_names_the_marks_and_occasions_and_its_examples_are_sound():
    page = (ROOT / "docs" / "campaign.md").read_text("utf-8")
    plain = {mark for mark in marks_of_the_moment() if ":" not in mark}
    assert [x for x in (*plain, *REMEMBERED, *get_args(Occasion)) if f"`{x}`" not in page] == []
    voice, secrets = map(tomllib.loads, re.findall("```toml\n(.*?)```", page, re.DOTALL))
    assert msgspec.convert(voice, Voice) and msgspec.convert(secrets, dict[str, Secret])
