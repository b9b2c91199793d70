"""Restarts a job on a designer's map whenever it is saved."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from game.core.errors import FileFault
from game.gui.app import App
from game.gui.requests import Play
from game.gui.screens.dialog import Dialog
from game.text.console import Console

FAULTS_SHOWN = 6


def show_faults(app: App, title: str, fault: FileFault) -> None:
    text = "\n".join([*fault.faults[:FAULTS_SHOWN], "The last good version is still open."])
    app.push(Dialog(app, title, text, {"Back": None}))


def restart_when_saved(app: App, file: Path, restarted: Callable[[], Console | None]) -> None:
    """`restarted` gives None until then. If it raises `FileFault`, the job is left as it is."""

    def poll() -> None:
        try:
            if (console := restarted()) is None:
                return
        except FileFault as fault:
            if isinstance(app.screen, Dialog):
                app.pop()
            show_faults(app, f"{file.name} will not load", fault)
        else:
            app.ask(Play(console))
            app.notify(f"{file.name} was saved, so the job starts again.")
        app.frame([], 0)

    app.poll = poll
