"""What the window does on a dropped file, and on a fault in an installed pack."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path

from game.content import installed
from game.core.errors import FileFault
from game.core.reasons import Reason
from game.gui.app import App
from game.gui.packs.installer import Installer
from game.gui.packs.screen import PacksScreen
from game.gui.requests import ToTitle
from game.gui.screens.dialog import Dialog
from game.play import pack_store

SHOWN = 600


def dropped(app: App, file: str) -> None:
    source = Path(os.path.abspath(file))  # noqa: PTH100 (it never raises)
    source = source.parent if source.name.lower() == "pack.toml" else source
    Installer.of(app).install(source)
    if isinstance(app.screen, PacksScreen):
        app.screen.build()
    elif app.screen.between_games:
        app.push(PacksScreen(app))
    else:
        app.notify(Reason("installing.checking_file", file=source.name[:60]))


def set_aside(app: App, fault: FileFault) -> None:
    """Goes on from the title without the pack at fault. A game is saved after every move."""
    pack, installer = installed.blamed(str(fault)), Installer.of(app)
    assert pack
    installer.faulted[pack.id] = told = str(fault).replace(f"{pack.root}{os.sep}", "")
    installer.take_up()
    app.surface.set_clip(None)
    app.ask(ToTitle())
    shown = "\n".join(told[:SHOWN].splitlines()[:4])
    text = Reason("installing.faulted", title=pack.manifest.title, fault=shown, id=pack.id)
    answers = {"Switch it off": partial(_switch_off, app, pack.id), "Not now": None}
    app.push(Dialog(app, "A pack has a fault", text, answers))
    app.gate.appeared()


def _switch_off(app: App, id: str) -> None:
    try:
        pack_store.switch(id, on=False)
    except FileFault as fault:
        app.notify(str(fault))
