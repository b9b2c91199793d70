"""What a screen can ask for in any mode. `gui.router` decides what to show for each."""

from __future__ import annotations

from functools import singledispatch
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from game.core.errors import FileFault
    from game.text.console import Console


@singledispatch
def route(request: object, app: Any) -> None:
    """Loads whoever answers: the router or, for a mode's own request, that mode's `routes`."""
    package = type(request).__module__.removesuffix(".requests")
    import_module(f"{package}.router" if package == __package__ else f"{package}.routes")
    answer = route.dispatch(type(request))
    assert answer is not route.dispatch(object), f"nothing answers {request!r}"
    answer(request, app)


class ToTitle(NamedTuple):
    seed: str | None = None


class NewGame(NamedTuple):
    mode: str
    seed: str | None = None
    browse: bool = False
    """From a list of all that the mode has, rather than what a newcomer should play first."""


class Load(NamedTuple):
    file: Path


class Watch(NamedTuple):
    recording: Path


class Play(NamedTuple):
    console: Console
    focus: str = ""
    """What to offer first, such as a way in."""


class ShowEnd(NamedTuple):
    console: Console


class LeaveJob(NamedTuple):
    """Its result has been read."""

    console: Console


class ShowHelp(NamedTuple):
    page: str = "burglary"


class ShowSettings(NamedTuple):
    pass


class ShowSaves(NamedTuple):
    pass


class ShowPacks(NamedTuple):
    pass


class InstallPack(NamedTuple):
    """It was dropped on the window."""

    file: str


class SetPackAside(NamedTuple):
    fault: FileFault
