"""Every event and hint has sentences, and they format."""

import itertools
import random
import re
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from game.content import catalogue
from game.core.command import Command
from game.core.events import Event
from game.play.glossary import glossary
from game.rules.burglary import events
from game.seats.opening import seat_at
from game.text.burglary import hints, narrator
from game.text.burglary.hint import Lesson
from game.text.words import fill, prose, report
from tests.helpers import villa_session
from tools.rigging import console_at

EVENTS = [kind for kind in Event.__subclasses__() if kind in vars(events).values()]
UNTOLD = {"began", "rolled", "noise_made", "spent"}
"""The dials, the dice and the kit show these."""
LOST = ("caught", "aborted")
"""Outcomes that never come of walking out."""
SAMPLES = {
    "verb": ("sneak", "walk", "climb", "slip_through"),
    "condition": ("awake", "asleep", "down", "dead"),
    "holds": ("empty", "asleep", "awake"),
    "person": ("butler",),
    "room": ("study",),
    "item": ("correspondence",),
}


def examples(kind):
    def values(field):
        if (kind, field.name) == (events.Handled, "verb"):
            return [v for v, row in catalogue.rulebook().verbs.items() if "handled" in row.words]
        if field.name in SAMPLES:
            return SAMPLES[field.name]
        plain = {str: ("painting",), int: (2,), int | None: (2, None), bool: (True, False)}
        return plain.get(field.type) or get_args(field.type)

    every = itertools.product(*map(values, msgspec.structs.fields(kind)))
    return [kind(*fields) for fields in every]


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.__name__)
def test_every_event_is_told(kind):
    session = villa_session(kit=("wedge",))
    seat = seat_at(session)
    for event in examples(kind):
        if event.kind == "job_ended" and event.cause == "left" and event.outcome in LOST:
            continue
        no_news = event.kind == "seen" and event.again
        told = narrator.narrate(seat, [event], glossary(session.game, seat.view, [event]))
        assert not told if no_news else told or event.kind in UNTOLD, event


def test_every_sentence_belongs_to_an_event_and_uses_only_its_fields():
    fields = {kind.__struct_config__.tag: set(kind.__struct_fields__) for kind in EVENTS}
    fields["watch_due"] = {"turns"}
    fields["examined"] |= {"text"}
    fields["found"] |= {"things"}
    fields["evidence_gained"] |= {"secret", "secret_of"}
    own = [pair for row in catalogue.rulebook().verbs.values() for pair in row.words.items()]
    for key, choices in (*prose().lines.items(), *own):
        known = fields[key.partition(".")[0]]
        known = known | ({"in_room", "into_room"} if "room" in known else set())
        assert set(re.findall(r"{(.*?)}", " ".join(choices))) <= known, key
    for key in itertools.chain(prose().barks, *prose().tones.values()):
        assert key.partition(".")[0] in fields


def test_every_hint_is_worded_for_window_and_terminal():
    seat = seat_at(villa_session())
    for key, typed in itertools.product(prose().hints, (True, False)):
        for lesson in (None, *(Lesson(why, "study", "key") for why in prose().lessons)):
            hint = hints.Hint(key, "study", Command("wait"), "butler", 2, lesson)
            assert not re.search("[{}]|None", hints.word(seat, hint, typed=typed))


@pytest.mark.parametrize("thief", ["rogue", "mage", "warrior", "bard"])
def test_any_open_option_can_be_typed_and_is_told_in_whole_sentences(thief):
    dice = random.Random(thief)
    console = console_at(villa_session(thief=thief, night="fri"))
    console.submit("sneak scullery")
    while not console.seat.view.over:
        moves = [str(option.command) for option in console.seat.options if not option.blocked]
        move = dice.choice([move for move in moves if move != "/heist abort"])
        for line in (f"forecast {move}", move, "hint", "status", "look"):
            reply = console.submit(line)
            assert reply.ok, line
            assert reply.text
            assert not re.search(r"[{}]|  | \.|\.\.|None", reply.text), reply.text


def test_a_noun_is_counted_and_other_formats_are_as_usual():
    assert fill("{a:#more day}, {b:#day}, {b:+}", a=1, b=3) == "1 more day, 3 days, +3"


def test_a_report_has_only_the_lines_that_apply():
    target = SimpleNamespace(robberies=0, restocks_in=1)
    lines = report("campaign.target", target=target, night="Friday")
    assert [line.text for line in lines] == ["Its best night is Friday.", "It restocks in 1 day."]
