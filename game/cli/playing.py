"""What the playing commands share: common flags, the three clients, and crash reports."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from game import modes
from game.content import installed
from game.core.errors import FileFault
from game.core.names import is_reserved
from game.core.spelling import advice
from game.saves.settings import Settings, load_settings

if TYPE_CHECKING:
    from game.gui.app import App
    from game.rules.bank.levers import Part
    from game.seats.seat import AnySeat
    from game.text.console import Console

Run = Callable[[argparse.Namespace], int]
CRASHED = 70


class WrongUsage(Exception):
    pass


def require(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise WrongUsage(f"there is no {what} {name!r}. {advice(name, known)}")


def require_portable(file: Path, *more: str) -> None:
    """Raises `WrongUsage` if a name that is about to be made is one that Windows refuses."""
    made = (path.name for path in (file, *file.parents) if not os.path.isdir(path))  # noqa: PTH112
    if name := next(filter(is_reserved, (*more, *made)), None):
        raise WrongUsage(f"Windows keeps the name {name} for a device. Choose another.")


def without(args: argparse.Namespace) -> list[Part]:
    """The parts of the bank's full rules that are to be left out."""
    from game.rules.bank.levers import PARTS

    parts: list[Part] = args.without
    for part in parts:
        require("part", part, PARTS)
    return parts


def rank(args: argparse.Namespace) -> int | None:
    from game.content import catalogue

    given: int | None = getattr(args, "rank", None)
    top = catalogue.rulebook().rolls.top_rank
    if given is not None and not 0 <= given <= top:
        raise WrongUsage(f"--rank must be from 0 to {top}, not {given}.")
    return given


def kit(args: argparse.Namespace) -> tuple[str, ...]:
    from game.content import catalogue
    from game.content.pieces import as_id

    rules = catalogue.rulebook()
    ids = {as_id(gadget.name): id for id, gadget in rules.gadgets.items()}
    named = (as_id(name) for name in (getattr(args, "kit", None) or "").split(","))
    chosen = tuple(ids.get(name, name) for name in named if name)
    if fault := rules.kit_fault(chosen):
        raise WrongUsage(f"--kit: {fault}")
    return chosen


def thief(args: argparse.Namespace) -> str:
    from game.content import catalogue
    from game.play.orders import Orders

    name, classes = getattr(args, "thief", None), catalogue.rulebook().classes
    if name is not None:
        require("class", name, classes)
    return name or Orders().thief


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
        app.despite_packs(lambda: open_on(app))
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
    tell(installed.suspects())
    return CRASHED
