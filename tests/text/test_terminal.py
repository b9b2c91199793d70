"""The prompt, driven by keys."""

import asyncio
import sys

import pytest
from prompt_toolkit import PromptSession
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from game.cli import main
from game.play import keeping
from game.play.orders import Orders
from game.saves import shelf
from game.text.prompt import MoveCompleter
from game.text.terminal import wrapped
from tests.cli.driving import VILLA
from tests.helpers import villa_session
from tools.rigging import console_at

UP, TAB, ENTER, CTRL_C, CTRL_D = "\x1b[A", "\t", "\r", "\x03", "\x04"


@pytest.fixture
def press(monkeypatch, capsys):
    """Takes the keys for each prompt in turn."""
    prompt = PromptSession.prompt

    def press(*keys):
        waiting = iter(keys)

        def type_soon():
            # A prompt loads its history only once it is running.
            asyncio.get_running_loop().call_later(0.01, pipe.send_text, next(waiting, CTRL_D))

        monkeypatch.setattr(PromptSession, "prompt", lambda self: prompt(self, pre_run=type_soon))
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        monkeypatch.setattr(sys, "stdin", sys.stdout)
        with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
            assert main([*VILLA, "--text"]) == 0
        return capsys.readouterr().out

    return press


@pytest.mark.parametrize("stop", [CTRL_C, CTRL_D, "quit" + ENTER])
def test_tab_completes_and_leaving_says_how_to_go_on(press, stop):
    out = press(ENTER, f"sneak stu{TAB}{ENTER}", stop)
    (save,) = shelf.newest_first()
    assert keeping.load(save).view.room == "study"
    assert keeping.load_command(save) in out


def test_up_recalls_the_last_line(press):
    assert "Turn 2." in press("wait" + ENTER, UP + ENTER)


def test_no_color_is_honoured(press, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in press(CTRL_D)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in press(CTRL_D)


def test_completion_offers_only_open_moves():
    def offered(console, typed):
        return [
            c.text for c in MoveCompleter(console).get_completions(Document(typed), CompleteEvent())
        ]

    on_a_job = console_at(villa_session())
    assert offered(on_a_job, "Sneak servant e") == ["sneak servant_entrance"]
    assert offered(on_a_job, "magic") == []
    assert "/heist start ashworth_villa" in offered(console_at(Orders()), "/h")


def test_a_command_is_not_split_across_lines():
    assert wrapped("Now try `sneak the study` again.", 20) == "Now try\n`sneak the study`\nagain."
