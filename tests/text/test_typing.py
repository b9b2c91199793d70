"""Typing is forgiving, and gives nothing away."""

import json
import random

import pytest

from game.testing import play
from game.text.json_lines import report
from tests.cli.driving import IN_THE_STUDY
from tests.helpers import kinds, villa_session
from tools.rigging import console_at, live


def console_after(*lines, **orders):
    session = villa_session(**orders)
    play(session, *lines)
    return console_at(session)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  TAKE   The Ledger. ", "take ledger"),
        ("take corr", "take correspondence"),
        ("pick up the ledger from the drawer", "take ledger"),
        ("ｔａｋｅ ledger", "take ledger"),
        ("exam paint", "examine painting"),
        ("go to the servants’ entrance", "sneak servant_entrance"),
        ("put out the lamp", "douse study_lamp"),
        ("hide behind the curtains", "hide "),
        ("leave", "sneak street"),
    ],
)
def test_loose_typing(typed, meant):
    began = console_after(*IN_THE_STUDY).submit(typed).events[0]
    assert f"{began.verb} {began.object}" == meant


def test_pick_is_lockpick():
    assert "opened" in kinds(console_after("sneak study").submit("pick the desk drawer").events)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("tkae ledger", "`take`"),
        ("take legder", "`take ledger`"),
        ("take painting", "`examine painting`"),
        ("take", "Take what?"),
        ("take all", "One thing at a time"),
        ("take ledger and correspondence", "One thing at a time"),
        ("painting", "needs a verb"),
        ("open door", "`examine study_door`"),
        ("look at the painting", "`examine painting`"),
        ("draw curtains", "goes by itself"),
        ("s", "could be"),
        ("wait 5", "no number"),
        ("north", "no compass"),
        ("load game", "heist load"),
        ("help dance", "no help"),
        ("/hiest", "`/heist`"),
        ("12", "not a command"),
        ("# a note", "not a command"),
        ("😀", "not a command"),
        pytest.param("x" * 1001, "1,000", id="long"),
    ],
)
def test_a_near_miss_is_free(typed, said):
    console = console_after(*IN_THE_STUDY)
    before = live(console.seat).game.snapshot()
    reply = console.submit(typed)
    assert not reply.ok
    assert said in reply.text
    assert live(console.seat).game.snapshot() == before


FREE = ("help", "help pick", "look", "status", "inventory", "options", "hint", "/heist")


def test_free_commands_cost_nothing():
    console = console_after(*IN_THE_STUDY)
    before = live(console.seat).game.snapshot()
    for line in (*FREE, "save", "forecast take ledger", "forecast look"):
        reply = console.submit(line)
        assert reply.ok, line
        assert reply.text
    assert live(console.seat).game.snapshot() == before
    assert "free" in reply.text


@pytest.mark.parametrize("typed", ["dance", "juggle the candles", "sing", "xyzzy", "танцевать"])
def test_an_unknown_verb_is_acted_out(typed):
    console = console_after("sneak scullery")
    reply = console.submit(typed)
    assert reply.ok
    assert typed.split()[0] in reply.text
    assert (console.seat.view.turn, console.seat.view.noise["scullery"]) == (2, 10)


def test_nonsense_never_breaks_anything(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dice, console = random.Random(1), console_after(*IN_THE_STUDY, difficulty="easy")
    words = "take drop use look at the all on and / heist forecast help hide open leave study"
    junk = [*words.split(), "\0", "\x1b[2J", "{0}", "%s", "_", "'", "\u202e", "²", "ß", "<b>"]
    for _ in range(400):
        before = live(console.seat).game.snapshot()
        reply = console.submit(" ".join(dice.choices(junk, k=dice.randint(1, 4))))
        assert reply.text
        if reply.events:
            live(console.seat).rewind()
        assert live(console.seat).game.snapshot() == before


def test_uncased_nothing_tells_of_the_floorboard_or_the_cadence():
    console = console_after(cased=False, luck="best")
    told = [console.opening().text]
    probes = ("pry floorbord", "examine floo", "take pin", "take officer", "pry", "open")
    for move in ("sneak scullery", "sneak foyer", "sneak bedroom", "search wardrobe", "leave"):
        assert console.submit(move).ok
        replies = [console.submit(line) for line in (*FREE[2:], *probes)]
        shown = report(console, replies[0])
        assert shown["view"]["cadence"] is None
        told += [*(reply.text for reply in replies), *console.completions("")]
        told.append(json.dumps(shown))
    everything = " ".join(told).lower()
    for secret in ("floorboard", "officer", "watch comes in", "30 turns"):
        assert secret not in everything


def test_a_hidden_thing_is_refused_like_one_that_does_not_exist():
    console = console_after("sneak scullery", "sneak foyer", "sneak bedroom", cased=False)
    for verb in ("pry", "examine", "forecast pry", "look at", "open"):
        assert console.submit(f"{verb} floorboard") == console.submit(f"{verb} zeppelin")
