"""In a burglary, a designer's person says the lines that their map gives them."""

from dataclasses import replace

import pytest

from game.content.lines import read_lines
from game.rules.burglary import events as e
from game.scene.speech import spoken
from game.testing import house, play, resident, sleeper, start
from tests.cli.driving import fault, heist

LINES = (("overheard", "Under the clock."), ("asleep", "Maud."), ("woke", "Who?"), ("seen", "You!"))


def speech(person, *moves):
    game = start(house(replace(person, lines=LINES)))
    return [x for x in play(game, *moves) if isinstance(x, e.HeardSpeech | e.CalledOut)]


def test_listening_hears_the_waking_or_the_sleeping_line_without_naming_anyone():
    moves = ("sneak hall", "listen study")
    assert speech(resident("cook", "study"), *moves) == [e.HeardSpeech("study", "Under the clock.")]
    assert speech(sleeper("study"), *moves) == [e.HeardSpeech("study", "Maud.")]


def test_they_call_out_on_seeing_the_thief_and_on_being_woken():
    assert speech(resident("cook", "hall"), "walk hall") == [e.CalledOut("cook", "You!")]
    din = ("sneak hall", *["caterwaul"] * 5)
    assert speech(sleeper("hall"), *din)[0] == e.CalledOut("sleeper", "Who?")


def test_lines_read_the_same_however_they_were_typed():
    typed = "\r\n  Seen :  Stop: thief!  \r\n\r\nSEEN: Again?\n"
    assert read_lines(typed, {"seen": ()}) == {"seen": ("Stop: thief!", "Again?")}


def test_every_faulty_line_is_named():
    with pytest.raises(ValueError, match="Did you mean seen") as error:
        read_lines("sen: Oi\nno colon\nseen: {who}", {"seen": ()})
    assert len(error.value.args) == 3


def test_a_line_from_a_map_is_never_a_format_string():
    assert spoken("{who.__class__} {0} {who} {", {"who": "Bram"}) == "{who.__class__} {0} Bram {"


def test_the_starters_lines_are_heard_in_play_and_need_format_3(tmp_path):
    heist("new-map", tmp_path / "house")
    file, moves = tmp_path / "house" / "house.tmx", ["sneak kitchen", "listen bedroom"]
    text = file.read_text(encoding="utf-8")
    assert "A voice: “" in heist("burglary", file, "--dice", "best", "--text", typed=moves).out
    file.write_text(text.replace("asleep: ", "aslep: "), encoding="utf-8")
    assert "Did you mean asleep?" in fault("burglary", file)
    older = text.replace('"format" type="int" value="3"', '"format" type="int" value="2"')
    file.write_text(older, encoding="utf-8")
    assert "A voice" not in heist("burglary", file, "--dice", "best", "--text", typed=moves).out
