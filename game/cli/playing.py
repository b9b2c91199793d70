"""What the playing commands share: a choice of window, text or JSON, and a net under all three."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from game import modes
from game.core.errors import FileFault
from game.core.spelling import advice
from game.saves.settings import load_settings

if TYPE_CHECKING:
    from pathlib import Path

    from game.gui.app import App
    from game.saves.settings import Settings
    from game.seats.seat import AnySeat
    from game.text.console import Console

Run = Callable[[argparse.Namespace], int]
CRASHED = 70


class WrongUsage(Exception):
    pass


def require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise WrongUsage(f"there is no {what} {name!r}. {advice(name, known)}")


def add_clients(parser: argparse.ArgumentParser) -> None:
    """Left unset unless given, so that they work on either side of the subcommand."""
    unset = argparse.SUPPRESS
    clients = parser.add_mutually_exclusive_group()
    for name, help in (("text", "play by typing"), ("json", "print one JSON object for each line")):
        clients.add_argument(
            f"--{name}", dest="client", action="store_const", const=name, default=unset, help=help
        )
    parser.add_argument(
        "--seed", metavar="TEXT", type=_text, default=unset, help="the same seed, the same dice"
    )


def add_thief(parser: argparse.ArgumentParser, *, rank: bool = False) -> None:
    help = "default: rogue"
    parser.add_argument("--class", dest="thief", metavar="NAME", type=str.lower, help=help)
    if rank:
        parser.add_argument(
            "--rank", metavar="N", type=int, help="in each of the class's own skills"
        )


def rank(args: argparse.Namespace) -> int | None:
    from game.content import catalogue

    given: int | None = getattr(args, "rank", None)
    top = catalogue.rulebook().rolls.top_rank
    if given is not None and not 0 <= given <= top:
        raise WrongUsage(f"--rank must be from 0 to {top}, not {given}.")
    return given


def thief(args: argparse.Namespace) -> str:
    from game.content import catalogue
    from game.play.orders import Orders

    name, classes = getattr(args, "thief", None), catalogue.rulebook().classes
    if name is not None:
        require("class", name, classes)
    return name or Orders().thief


def add_luck(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--dice", type=str.lower, choices=("best", "worst"), help="fix every roll")
    add("--difficulty", type=str.lower, choices=("easy", "normal", "hard"), help="default: yours")


def _text(argument: str) -> str:
    """Bytes that are not UTF-8 reach us as lone surrogates, which no file can store."""
    return argument.encode(errors="backslashreplace").decode()


def typed(args: argparse.Namespace) -> bool:
    return hasattr(args, "client")


def play(
    args: argparse.Namespace,
    seat: AnySeat,
    instead: str,
    loaded: tuple[Settings, str] | None = None,
) -> int:
    """In the client that the flags ask for. With no display, it suggests `instead`."""
    if typed(args):
        tell(loaded[1] if loaded else "", seat.host.notice)
        return in_terminal(args, modes.part(seat.mode, "console")(seat))
    from game.gui import router

    settings, notice = loaded or load_settings()
    return in_window(settings, notice, lambda app: router.resume(app, seat), instead)


def tell(*notices: str) -> None:
    for notice in filter(None, notices):
        print(notice, file=sys.stderr)


def in_terminal(args: argparse.Namespace, console: Console) -> int:
    from game.text import json_lines, terminal

    play = json_lines.play if args.client == "json" else terminal.play
    return _guarded(lambda: play(console), lambda: console)


def in_window(
    settings: Settings, notice: str, open_on: Callable[[App], None], instead: str = "heist burglary"
) -> int:
    from game.gui.app import App, NoDisplay

    try:
        app = App(settings)
    except NoDisplay as error:
        advice = f"To play in this terminal, run `{instead} --text`."
        print(
            f"heist: there is no display to open a window on ({error}). {advice}", file=sys.stderr
        )
        return 1

    def play() -> None:
        open_on(app)
        app.notify(notice)
        app.run()

    try:
        return _guarded(play, lambda: app.console)
    finally:
        app.close()


def _guarded(play: Callable[[], None], console: Callable[[], Console | None]) -> int:
    try:
        play()
    except (FileFault, BrokenPipeError):
        raise
    except Exception as error:
        playing = console()
        return crashed(error, playing.save if playing and playing.seat else None)
    return 0


def crashed(error: Exception, save: Callable[[Path], object] | None) -> int:
    from game.play.crashes import report

    print(report(error, save), file=sys.stderr)
    return CRASHED
